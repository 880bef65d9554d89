package vm

import (
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/compile"
	"emberbox/scripting/vm/syntax"
)

// Chunk is a compiled file. It is immutable, so VMs and goroutines can share it.
type Chunk struct {
	proto *lua.FunctionProto
	calls map[int][]outline // constructors passed to a function, by the line of the call
}

// outline lists the fields of a table constructor.
type outline []outlineField

type outlineField struct {
	key    lua.LValue // nil for a list item
	line   int
	fields outline
}

// Compile checks and compiles a file. Messages show name as it is given.
func Compile(name string, source []byte) (*Chunk, error) {
	file, err := syntax.Parse(name, string(source))
	if err != nil {
		return nil, err
	}
	proto, err := compile.File(name, "@"+name, file)
	if err != nil {
		return nil, err
	}
	c := &Chunk{proto: proto, calls: make(map[int][]outline, len(file.TableArguments))}
	for line, tables := range file.TableArguments {
		for _, table := range tables {
			c.calls[line] = append(c.calls[line], outlineOf(table))
		}
	}
	return c, nil
}

// AssignedGlobals lists the globals that the chunk's code may set by name.
func (c *Chunk) AssignedGlobals() (names []string) {
	for pending := []*lua.FunctionProto{c.proto}; len(pending) > 0; {
		proto := pending[0]
		pending = append(pending[1:], proto.FunctionPrototypes...)
		for _, word := range proto.Code {
			if i := compile.Instruction(word); i.Op() == lua.OP_SETGLOBAL {
				names = append(names, proto.Constants[i.Bx()].String())
			}
		}
	}
	return names
}

func outlineOf(table *syntax.Table) outline {
	fields := make(outline, 0, len(table.Fields))
	for _, field := range table.Fields {
		f := outlineField{line: field.Line}
		if constant, ok := field.Key.(*syntax.Constant); ok {
			f.key = constant.Value
		} else if field.Key != nil {
			continue
		}
		if inner, ok := field.Value.(*syntax.Table); ok {
			f.fields = outlineOf(inner)
		}
		fields = append(fields, f)
	}
	return fields
}

// Name is the name given to Compile.
func (c *Chunk) Name() string { return c.proto.SourceName }

// FieldLine gives the line of the deepest key of path in a table constructor passed to the call on
// callLine, or else callLine. List items have the keys "1", "2" and so on.
func (c *Chunk) FieldLine(callLine int, path []string) int {
	best, bestDepth := callLine, 0
	for _, fields := range c.calls[callLine] {
		for depth, key := range path {
			field := fields.find(key)
			if field == nil {
				break
			}
			if depth >= bestDepth {
				best, bestDepth = field.line, depth+1
			}
			fields = field.fields
		}
	}
	return best
}

// find gives the last field with a key, since that is the one whose value stays.
func (o outline) find(key string) (found *outlineField) {
	wantedItem, _ := strconv.Atoi(key)
	item := 0
	for i, field := range o {
		if field.key == nil {
			item++
		}
		if field.key == nil && item == wantedItem || field.key != nil && ToString(field.key) == key {
			found = &o[i]
		}
	}
	return found
}
