test("JSON goes there and back", function(t)
  local text = '{"b":[1,2.5,null,-1e+21],"a":{"quote":"\\"é\\n<"},"empty":{},"no":false}'
  local value = ember.from_json(text)
  t:equal(value, { b = { 1, 2.5, nil, -1e21 }, a = { quote = '"é\n<' }, empty = {}, no = false })
  t:equal(ember.to_json(value), text)
  t:equal(ember.from_json('"\\ud83d\\ude00"'), "😀")
  t:equal(ember.to_json({ at = { 1 } }, true), '{\n  "at": [\n    1\n  ]\n}')
end)

test("what JSON cannot hold is refused, with its place", function(t)
  local cyclic, deep, wide = {}, {}, { ("x"):rep(1e6) }
  cyclic.again = { cyclic }
  for _ = 1, 200 do deep = { deep } end
  for _ = 1, 40 do wide = { wide, wide } end
  for text, value in pairs({
    ["value.again[1] contains itself"] = cyclic,
    ["value.list[2] is a function"] = { list = { 1, print } },
    ["value[1] is nan"] = { 0 / 0 },
    ["not UTF-8"] = "\255",
    ['has both items and the name "n"'] = { 1, n = 1 },
    ["has the key 5000 but is not a list"] = { [5000] = 1 },
    ["nested more than 200 deep"] = deep,
    ["longer than the limit of 8 MB"] = wide,
  }) do
    t:fails(function() ember.to_json(value) end, text)
  end
  for text, json in pairs({
    ["line 2, column 8 of the text: invalid character '}'"] = '{\n "a":1,}',
    ["unexpected end"] = "",
    ["after top-level value"] = "1 2",
    ["a number is too large"] = "[1e999]",
    ["nested more than 200 deep"] = ("["):rep(201) .. ("]"):rep(201),
    ["longer than the limit of 8 MB"] = (" "):rep(9e6),
  }) do
    t:fails(function() ember.from_json(json) end, text)
  end
end)
