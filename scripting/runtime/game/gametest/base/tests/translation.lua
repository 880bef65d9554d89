local T = ember.translate

local greeting = T("Hello, {name}!", { name = T("stranger") })
ember.item("iron_key", { description = "Opens {doors}." })

test("translatable text is read as its source, with its values", function(t)
  local player = t:player()
  player.entity:say("> " .. greeting)
  player.entity:say(ember.translate_plural("{count} key", "{count} keys", 1))
  player.entity:say(ember.translate_plural("{count} {what}", "{count} {what}s", 3, { what = "{count}" }))
  player.entity:set_widget("w", greeting)
  ember.wait(0.1)
  t:equal(player:chat_lines(), { "> Hello, stranger!", "1 key", "3 {count}s" })
  t:equal(player:widget("w").text, "Hello, stranger!")
end)

test("a dialog gives back the very string of its button", function(t)
  local player, chosen = t:player(), nil
  local dialog = { title = greeting, buttons = { T("Yes"), T("No") } }
  player.entity:show_dialog(dialog, function(_, button) chosen = button end)
  ember.wait(0.1)
  t:equal(player:dialog(), { title = "Hello, stranger!", text = "", buttons = { "Yes", "No" } })
  player:answer("No")
  ember.wait(0.1)
  t:equal(chosen, T("No"))
end)

test("a definition's name is plain, unless it is asked for as translatable", function(t)
  t:equal(ember.definition("iron_key").name, "Iron Key")
  t:equal(ember.spawn("iron_key", 0, 0, 0):name(), "Iron Key")
  t:equal(ember.translate_name("iron_key"), T("Iron Key"))
  t:equal(ember.translate_description("iron_key"), T("Opens {doors}."))
  t:equal(ember.translate_name("nothing"), nil)
  t:equal(T(greeting), greeting)
end)

test("what a player types is never translatable", function(t)
  local player, heard = t:player(), nil
  ember.on("chat", function(_, text) heard = text end)
  player:chat(T("Yes"))
  ember.wait(0.1)
  t:falsy(heard:find("%c"))
end)

test("a missing value and endless nesting are errors", function(t)
  local _, missing = pcall(T, "Hello, {name}!", { nmae = "Ada" })
  t:truthy(missing:find("the value for {name} must be a string or a number, not nil", 1, true))
  local _, deep = pcall(function()
    local text = ""
    for _ = 1, 9 do
      text = T("({text})", { text = text })
    end
  end)
  t:truthy(tostring(deep):find("more than 8 deep"))
end)

test("translatable text outlasts the world's closing", function()
  ember.state.greeting = greeting
  ember.spawn("base:dummy", 0, 0, 2):set_name(greeting)
end, {
  after_reopen = function(t)
    t:equal(ember.state.greeting, greeting)
    t:equal(ember.entities("base:dummy")[1]:name(), greeting)
  end,
})
