package game_test

import (
	"strings"
	"testing"
)

const (
	bank = `ember.item("coin", {})
		ember.export("pay", function(e, note)
			ember.state.paid, e.data.owed = (ember.state.paid or 0) + note.amount, note.amount
			note.amount = 0
			return ember.state.paid, { ember.definition("coin").name, e }
		end)
		ember.export("nap", function() ember.wait(1) end)
		ember.export("hang", function() while true do end end)
		ember.export("shout", function(n) for _ = 1, n do ember.say("hey") end return "shouted" end)
		ember.export("again", function() return ember.import("again")() end)
		ember.export("leak", function() return print end)`
	needsBank = "[dependencies]\nbank = \"*\""
)

func TestAnImportedFunctionRunsInTheLibrarysCurrentVersion(t *testing.T) {
	b := prepare(t, files{"bank.lua": bank, "shop/mod.toml": needsBank, "shop/init.lua": `print("shop ran") pay = ember.import("bank:pay")`})
	b.in(t.TempDir())
	b.is("shop", `e, note = ember.spawn("base:dummy", 0, 0, 0), { amount = 5 } total, receipt = pay(e, note)`, "")
	b.is("shop", `total, receipt[1], receipt[2] == e, note.amount, e.data.owed, ember.state.paid`, "5 Coin true 5 nil nil")
	b.save(files{"bank.lua": strings.Replace(bank, "+ note", "+ 2 * note", 1)})
	b.is("shop", `(pay(e, note))`, "15")
	b.prints("shop ran")
	b.healthy()

	b.save(files{"bank.lua": strings.Replace(bank, `"pay"`, `"pays"`, 1)})
	b.complains(`init.lua:1: ember.import: "bank:pay" is not exported; did you mean "bank:pays"?`)
	b.is("shop", `(pay(e, note))`, "25")
	b.save(files{"bank.lua": bank})
	b.reopen().is("(console)", `(ember.import("bank:pay")(ember.entities("base:dummy")[1], { amount = 1 }))`, "26")
}

func TestAnErrorInAnExportIsItsCallers(t *testing.T) {
	b := prepare(t, files{"bank.lua": bank, "shop/mod.toml": needsBank, "shop/init.lua": `function call(name, ...) return ember.import("bank:" .. name)(...) end`,
		"inn/mod.toml": needsBank, "inn/init.lua": `shout = ember.import("bank:shout")`})
	b.config.Settings.Limits.Instructions = 200_000
	b.open()
	b.fails("shop", `call("pay")`, "init.lua:1: bank:pay: ", "bank.lua:3: attempt to index local 'e'")
	b.fails("shop", `call("nap")`, "only a task or a brain can wait")
	b.is("shop", `ember.task(function() print((pcall(call, "nap"))) end) and nil`, "nil")
	b.prints("false")
	b.fails("shop", `call("again")`, "nested more than 32 deep")
	b.fails("shop", `call("leak")`, "result 1 is a function")
	b.fails("shop", `call("shout", print)`, "argument 1 is a function")
	b.fails("shop", `call("shuot")`, `did you mean "bank:shout"?`)
	b.fails("shop", `call("shout", 3000)`, "too many chat lines")
	for range 3 {
		b.fails("shop", `call("hang")`, "ran too long")
	}
	b.fails("shop", `call("shout", 0)`, "have used all the instructions")
	b.is("inn", `shout(1000)`, "shouted")
	b.run(1).is("shop", `call("shout", 0)`, "shouted")
	b.fails("shop", `call("hang")`, "ran too long")
	b.onlyWarnings()
}

func TestAnImportNeedsADependencyAndAHandler(t *testing.T) {
	b := play(t, files{"bank.lua": bank, "thief.lua": `ember.import("bank:pay")`,
		"eager/mod.toml": needsBank, "eager/init.lua": `ember.import("bank:shout")(1)`,
		"twice.lua":      `ember.export("f", print) ember.export("f", print)`,
		"maybe/mod.toml": "[optional_dependencies]\nmint = \"*\"", "maybe/init.lua": `strike = ember.import("mint:strike")`})
	b.complains(`add "bank" to [dependencies]`, "so call it from a handler", `"twice:f" is exported already`)
	b.fails("maybe", `strike()`, `the mod "mint" is not loaded`)
	b.save(files{"mint.lua": `ember.export("strike", function() return "struck" end)`})
	b.is("maybe", `strike()`, "struck")
}

func TestAModKeepsItsOwnUseOfTheLibraryNames(t *testing.T) {
	b := play(t, files{"m.lua": `ember.kind, ember.call = "mine", function() return "also mine" end`})
	b.is("m", `ember.kind, ember.call()`, "mine also mine")
}
