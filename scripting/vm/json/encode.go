package json

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm"
)

// A list may have this many more holes than items. They are written as null.
const spareHoles = 16

// Encode writes an object's keys in the order of pairs.
func Encode(machine *vm.VM, value lua.LValue, indented bool) (string, error) {
	e := &encoder{machine: machine, indented: indented}
	e.scalars = json.NewEncoder(&e.text)
	e.scalars.SetEscapeHTML(false)
	err := e.value(value)
	switch {
	case e.text.Len() > MaxBytes || errors.Is(err, errTooLong):
		return "", errTooLong
	case errors.Is(err, errTooDeep):
		return "", err
	case err != nil:
		return "", fmt.Errorf("%s %w", e.pathText(), err)
	}
	machine.Allocate(e.text.Len())
	return e.text.String(), nil
}

type encoder struct {
	machine  *vm.VM
	indented bool
	text     bytes.Buffer
	scalars  *json.Encoder
	open     []lua.LValue // the tables being written
	path     []lua.LValue // the key in each of them; it stays as it is after a fault
}

func (e *encoder) pathText() string {
	path := "value"
	for _, key := range e.path {
		if key.Type() == lua.LTString {
			path += fmt.Sprintf(".%.40s", key.String())
		} else {
			path += "[" + vm.ToString(key) + "]"
		}
	}
	return path
}

func (e *encoder) value(value lua.LValue) error {
	if e.text.Len() > MaxBytes {
		return errTooLong
	}
	e.machine.Charge(nil, writeValueCost)
	switch value := value.(type) {
	case *lua.LNilType:
		return e.scalar(nil)
	case lua.LBool:
		return e.scalar(bool(value))
	case lua.LNumber:
		if value*0 != 0 {
			return fmt.Errorf("is %s, which JSON cannot hold", vm.ToString(value))
		}
		return e.scalar(float64(value))
	case lua.LString:
		if len(value) > MaxBytes {
			return errTooLong
		}
		e.machine.Charge(nil, int64(len(value)/4))
		if !utf8.ValidString(string(value)) {
			return errors.New("is a string that is not UTF-8, which JSON cannot hold")
		}
		return e.scalar(string(value))
	case vm.Vector:
		list := vm.NewTable()
		for _, component := range [...]float64{value.X, value.Y, value.Z} {
			vm.Append(list, lua.LNumber(component))
		}
		return e.table(list)
	case *lua.LTable:
		return e.table(value)
	case *lua.LUserData:
		return errors.New("is an entity or other userdata, which JSON cannot hold")
	}
	return fmt.Errorf("is a %s, which JSON cannot hold", value.Type())
}

func (e *encoder) scalar(value any) error {
	if err := e.scalars.Encode(value); err != nil {
		return err
	}
	e.text.Truncate(e.text.Len() - len("\n"))
	return nil
}

func (e *encoder) table(t *lua.LTable) error {
	if slices.Contains(e.open, lua.LValue(t)) {
		return errors.New("contains itself")
	}
	if len(e.open) == MaxDepth {
		return errTooDeep
	}
	keys, isList, err := e.keysOf(t)
	if err != nil {
		return err
	}
	brackets := "{}"
	if isList {
		brackets = "[]"
	}
	e.text.WriteByte(brackets[0])
	e.open = append(e.open, t)
	for i, key := range keys {
		if i > 0 {
			e.text.WriteByte(',')
		}
		e.newLine()
		if err := e.entry(key, vm.Get(t, key), isList); err != nil {
			return err
		}
	}
	e.open = e.open[:len(e.open)-1]
	if len(keys) > 0 {
		e.newLine()
	}
	return e.text.WriteByte(brackets[1])
}

func (e *encoder) entry(key, value lua.LValue, inList bool) error {
	e.path = append(e.path, key)
	if !inList {
		if err := e.value(key); err != nil {
			return err
		}
		e.text.WriteByte(':')
		if e.indented {
			e.text.WriteByte(' ')
		}
	}
	if err := e.value(value); err != nil {
		return err
	}
	e.path = e.path[:len(e.path)-1]
	return nil
}

func (e *encoder) newLine() {
	if e.indented {
		e.text.WriteString("\n" + strings.Repeat("  ", len(e.open)))
	}
}

// keysOf gives a table's names, or every position of a list.
func (e *encoder) keysOf(t *lua.LTable) (keys []lua.LValue, isList bool, err error) {
	e.machine.Charge(nil, int64(vm.Places(t)))
	items, last := 0, 0
	vm.Each(t, func(key, _ lua.LValue) {
		if n, isNumber := key.(lua.LNumber); isNumber && n >= 1 && n < 1<<31 && n == lua.LNumber(int(n)) {
			items, last = items+1, max(last, int(n))
		} else if key.Type() == lua.LTString {
			keys = append(keys, key)
		} else if err == nil {
			err = fmt.Errorf("has the key %s; in JSON a table has names, or is a list", vm.ToString(key))
		}
	})
	switch {
	case err != nil || items == 0:
		return keys, false, err
	case len(keys) > 0:
		return nil, false, fmt.Errorf("has both items and the name %.40q; in JSON a table has one or the other", keys[0].String())
	case last > 2*items+spareHoles:
		return nil, false, fmt.Errorf("has the key %d but is not a list; make its keys strings", last)
	}
	for position := range last {
		keys = append(keys, lua.LNumber(position+1))
	}
	return keys, true, nil
}
