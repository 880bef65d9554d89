package soak

import "strings"

// fault is a way to break a mod.
type fault struct {
	name   string
	file   string // of the patient; "" is a Lua file, of the patient or the base game
	spoil  func(good string) string
	report string // a pattern for what follows the file's name in the problem
}

var faults = []fault{
	{"syntax error", "", prepend("local = 1"), `:1: .*near '='`},
	{"top-level error", "", prepend(`error("on purpose")`), `:1: on purpose`},
	{"bad field", "", prepend(`ember.weapon("slip", { primary = { damge = 1 } })`), `:1: .*unknown field "damge"`},
	{"error in a handler", "", prepend(`ember.on("tick", function(dt) return dt.length end)`), `:1: attempt to index`},
	{"endless top level", "", prepend("while true do end"), `:1: script ran too long`},
	{"endless handler", "", prepend(`ember.on("tick", function() while true do end end)`), `:1: script ran too long`},
	{"memory hog", "", prepend(memoryHog), `:1: .*memory`},
	{"half-written file", "", func(good string) string { return good[:strings.LastIndex(good, "{")+1] }, `:\d+: .*(<eof>|end of)`},
	{"bad manifest", "mod.toml", prepend("version = "), `:1: `},
	{"corrupt model", "statue.vox", func(good string) string { return good[:len(good)-6] }, `": damaged file`},
}

// The hoard outlives the call that fills it, so only dropping that version of the mod frees it.
const memoryHog = `local hoard = {} ember.after(0, function() for i = 1, 1e9 do hoard[i] = ("x"):rep(1e5) .. i end end)`

func prepend(line string) func(string) string {
	return func(good string) string { return line + "\n" + good }
}

// oneVoxel is the smallest MagicaVoxel file.
const oneVoxel = "VOX \x96\x00\x00\x00" + "MAIN\x00\x00\x00\x00\x2c\x00\x00\x00" +
	"SIZE\x0c\x00\x00\x00\x00\x00\x00\x00" + "\x01\x00\x00\x00\x01\x00\x00\x00\x01\x00\x00\x00" +
	"XYZI\x08\x00\x00\x00\x00\x00\x00\x00" + "\x01\x00\x00\x00\x00\x00\x00\x01"
