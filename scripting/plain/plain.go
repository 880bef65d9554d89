// Package plain copies data out of one Lua VM and into another: state across a reload, arguments between mods.
// Tables that are shared or contain themselves stay that way. Metatables, functions and coroutines are left behind.
package plain

import (
	"fmt"
	"slices"
	"unsafe"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm"
)

// Kind is the type of a Value. The numbers are stored, so they never change.
type Kind uint8

// The kinds.
const (
	Nil Kind = iota
	False
	True
	Number
	String
	Table
	Entity
	LongString
)

// A string of more bytes than this is kept once, however many places hold it, as it is in the VM.
const shortString = 64

// Value is one Lua value.
type Value struct {
	_      struct{} `cbor:",toarray"`
	Kind   Kind
	Number float64
	Text   string // a short string, or the id of an entity that is gone
	Ref    uint64 // a place in Data.Tables or Data.Texts, or an entity's handle
}

// Data is some values and every table that they reach. It is flat, so no depth of nesting can overflow a stack.
type Data struct {
	Roots  []Value
	Tables [][]Value // each is key, value, key, value, in the order of pairs
	Texts  []string
}

// Size counts the values, as a measure of the work of copying them.
func (d *Data) Size() int {
	size := len(d.Roots)
	for _, table := range d.Tables {
		size += len(table)
	}
	return size
}

// Loss is a value that could not be copied.
type Loss struct {
	Root int
	Path string // from the root, such as `.enemies[2].think`
	Type string
}

// EntityReader recognises an entity. It gives its handle, and its id if it is gone.
type EntityReader func(*lua.LUserData) (handle uint64, lastID string, ok bool)

type reading struct {
	data    Data
	handle  EntityReader
	indexes map[*lua.LTable]uint64
	texts   map[textIdentity]uint64
	queue   []found
	loss    *Loss
}

// textIdentity tells strings apart without reading them.
type textIdentity struct {
	first  *byte
	length int
}

// found is a table and how it was first reached.
type found struct {
	table  *lua.LTable
	parent int        // in the queue, or -1-root
	key    lua.LValue // nil for a root
}

// Copy reads values. The first thing left behind, if any, is returned too.
func Copy(roots []lua.LValue, handle EntityReader) (*Data, *Loss) {
	r := &reading{handle: handle, indexes: map[*lua.LTable]uint64{}, texts: map[textIdentity]uint64{}}
	for i, root := range roots {
		r.data.Roots = append(r.data.Roots, r.read(root, -1-i, nil))
	}
	var entries []Value
	for i := 0; i < len(r.queue); i++ {
		entries = entries[:0]
		vm.Each(r.queue[i].table, func(key, value lua.LValue) {
			if k, v := r.read(key, i, key), r.read(value, i, key); k.Kind != Nil && v.Kind != Nil {
				entries = append(entries, k, v)
			}
		})
		r.data.Tables = append(r.data.Tables, slices.Clone(entries))
	}
	return &r.data, r.loss
}

func (r *reading) read(value lua.LValue, parent int, key lua.LValue) Value {
	switch v := value.(type) {
	case *lua.LNilType:
		return Value{}
	case lua.LBool:
		if v {
			return Value{Kind: True}
		}
		return Value{Kind: False}
	case lua.LNumber:
		return Value{Kind: Number, Number: float64(v)}
	case lua.LString:
		if len(v) <= shortString {
			return Value{Kind: String, Text: string(v)}
		}
		identity := textIdentity{unsafe.StringData(string(v)), len(v)}
		if _, seen := r.texts[identity]; !seen {
			r.texts[identity], r.data.Texts = uint64(len(r.data.Texts)), append(r.data.Texts, string(v))
		}
		return Value{Kind: LongString, Ref: r.texts[identity]}
	case *lua.LTable:
		index, seen := r.indexes[v]
		if !seen {
			index = uint64(len(r.queue))
			r.indexes[v] = index
			r.queue = append(r.queue, found{v, parent, key})
		}
		return Value{Kind: Table, Ref: index}
	case *lua.LUserData:
		if handle, lastID, ok := r.handle(v); ok {
			return Value{Kind: Entity, Text: lastID, Ref: handle}
		}
	}
	if r.loss == nil {
		r.loss = r.locate(parent, key)
		r.loss.Type = value.Type().String()
	}
	return Value{}
}

func (r *reading) locate(parent int, key lua.LValue) *Loss {
	const longestPath = 200
	path := ""
	for {
		if name, named := key.(lua.LString); named && len(path) < longestPath {
			path = fmt.Sprintf(".%.40s%s", name, path)
		} else if key != nil && len(path) < longestPath {
			path = fmt.Sprintf("[%.40s]%s", vm.ToString(key), path)
		}
		if parent < 0 {
			return &Loss{Root: -1 - parent, Path: path}
		}
		parent, key = r.queue[parent].parent, r.queue[parent].key
	}
}

// Paste makes the values anew in a VM. entity gives the VM's own value for a handle.
func (d *Data) Paste(L *lua.LState, entity func(handle uint64, lastID string) lua.LValue) []lua.LValue {
	tables := make([]*lua.LTable, len(d.Tables))
	for i := range tables {
		tables[i] = L.CreateTable(0, 0)
	}
	write := func(v Value) lua.LValue {
		switch v.Kind {
		case False, True:
			return lua.LBool(v.Kind == True)
		case Number:
			return lua.LNumber(v.Number)
		case String:
			return lua.LString(v.Text)
		case LongString:
			return lua.LString(d.Texts[v.Ref])
		case Table:
			return tables[v.Ref]
		case Entity:
			return entity(v.Ref, v.Text)
		}
		return lua.LNil
	}
	for i, entries := range d.Tables {
		for j := 0; j+1 < len(entries); j += 2 {
			vm.Set(tables[i], write(entries[j]), write(entries[j+1]))
		}
	}
	roots := make([]lua.LValue, len(d.Roots))
	for i, root := range d.Roots {
		roots[i] = write(root)
	}
	return roots
}
