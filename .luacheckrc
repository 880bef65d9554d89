std = "lua51"
max_line_length = 120
-- A hook's arguments are worth naming even when one is not used.
unused_args = false

read_globals = {
  bit = { fields = {
    "arshift", "band", "bnot", "bor", "bswap", "bxor", "lshift", "rol", "ror", "rshift", "tobit", "tohex",
  } },
  table = { fields = { "pack", "unpack" } },
  utf8 = { fields = { "char", "charpattern", "codepoint", "codes", "len", "offset" } },
  ember = { other_fields = true, fields = { state = { read_only = false, other_fields = true } } },
}

-- Test data that is broken or odd on purpose.
exclude_files = {
  "scripting/vm/testdata/**",
  "scripting/vm/**/testdata/**",
  "**/testdata/**broken**",
  "tools/testdata/**",
}

files["**/tests/**/*.lua"] = { read_globals = { "test" } }

-- Editor definitions declare the globals, and give each description one line.
files["**/*.d.lua"] = {
  new_read_globals = {}, globals = { "ember", "test", "utf8" }, unused = false, max_line_length = false,
}
