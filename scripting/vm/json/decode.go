// Package json turns Lua values into JSON and back, and charges the running call for it.
package json

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm"
	"emberbox/scripting/vm/table"
)

// Limits on one text, both ways.
const (
	MaxBytes = 8 << 20
	MaxDepth = 200
)

// Prices, in instructions.
const (
	readByteCost   = 1
	readValueCost  = 40
	writeValueCost = 15
)

var (
	errTooLong = fmt.Errorf("the text is longer than the limit of %d MB", MaxBytes>>20)
	errTooDeep = fmt.Errorf("it is nested more than %d deep", MaxDepth)
)

// Decode keeps the order of an object's keys.
func Decode(machine *vm.VM, text string) (lua.LValue, error) {
	if len(text) > MaxBytes {
		return nil, errTooLong
	}
	machine.Charge(nil, int64(len(text)*readByteCost))
	text = strings.TrimPrefix(text, "\ufeff")
	d := decoder{machine: machine, text: text, tokens: json.NewDecoder(strings.NewReader(text))}
	// The reader of tokens lets some faults pass, and places others badly.
	if fault, failed := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(json.RawMessage))); failed {
		return nil, d.at(fault.Offset, fault)
	}
	value, err := d.value(0)
	if err != nil {
		return nil, d.at(d.tokens.InputOffset(), err)
	}
	return value, nil
}

type decoder struct {
	machine *vm.VM
	text    string
	tokens  *json.Decoder
}

// at places a fault at the last of the bytes that had been read.
func (d *decoder) at(read int64, fault error) error {
	before := d.text[:max(read-1, 0)]
	column := 1 + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	return fmt.Errorf("line %d, column %d of the text: %w", 1+strings.Count(before, "\n"), column, fault)
}

func (d *decoder) value(depth int) (lua.LValue, error) {
	d.machine.Charge(nil, readValueCost)
	token, err := d.tokens.Token()
	if err != nil { // the only fault that valid JSON can have
		return nil, errors.New("a number is too large")
	}
	switch token := token.(type) {
	case bool:
		return lua.LBool(token), nil
	case float64:
		return d.machine.Number(token), nil
	case string:
		d.machine.Allocate(len(token))
		return lua.LString(token), nil
	case json.Delim:
		return d.table(token == '{', depth+1)
	}
	return lua.LNil, nil
}

func (d *decoder) table(isObject bool, depth int) (lua.LValue, error) {
	if depth > MaxDepth {
		return nil, errTooDeep
	}
	result := vm.NewTable()
	for items := 0; d.tokens.More(); items++ {
		key, err := d.value(depth)
		if err != nil {
			return nil, err
		}
		if !isObject {
			table.SetList(result, items, []lua.LValue{key})
			continue
		}
		value, err := d.value(depth)
		if err != nil {
			return nil, err
		}
		vm.Set(result, key, value)
	}
	d.machine.Allocate(table.Bytes(result))
	_, err := d.tokens.Token()
	return result, err
}
