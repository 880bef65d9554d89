package plain

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm"
	"emberbox/scripting/vm/table"
)

// Paste makes the values anew in a VM. entity gives the VM's own value for a handle.
func (d *Data) Paste(entity func(Entity) lua.LValue) []lua.LValue {
	p := pasting{
		cursor: cursor{rest: d.lists}, entity: entity,
		texts: make([]lua.LValue, len(d.texts)), tables: make([]*lua.LTable, d.tables),
	}
	for i, text := range d.texts {
		p.texts[i] = lua.LString(text)
	}
	for i := range p.tables {
		p.tables[i] = vm.NewTable()
	}
	roots := p.list(nil)
	var list []lua.LValue
	for _, t := range p.tables {
		list = p.list(list[:0])
		table.SetList(t, 0, list)
		list = p.list(list[:0])
		table.Reserve(t, len(list)/2)
		for i := 0; i < len(list); i += 2 {
			table.AddPlace(t, list[i], list[i+1])
		}
	}
	return roots
}

type pasting struct {
	cursor
	entity func(Entity) lua.LValue
	texts  []lua.LValue
	tables []*lua.LTable
}

// list appends the values of the next list.
func (p *pasting) list(values []lua.LValue) []lua.LValue {
	for {
		value := lua.LNil
		k, operands := p.value()
		switch operand := operands[0]; k {
		case kindEnd:
			return values
		case kindFalse, kindTrue:
			value = lua.LBool(k == kindTrue)
		case kindFloat:
			value = lua.LNumber(math.Float64frombits(operand))
		case kindVector:
			value = vm.Vector{X: math.Float64frombits(operand), Y: math.Float64frombits(operands[1]), Z: math.Float64frombits(operands[2])}
		case kindInteger:
			value = lua.LNumber(operand)
		case kindText:
			value = p.texts[operand]
		case kindTable:
			value = p.tables[operand]
		case kindEntity:
			value = p.entity(Entity{Handle: operand})
		case kindGone:
			value = p.entity(Entity{Handle: operands[1], LastID: p.texts[operand].String()})
		case kindGoneWithData:
			value = p.entity(Entity{Handle: operands[1], LastID: p.texts[operand].String(), Data: p.tables[operands[2]]})
		}
		values = append(values, value)
	}
}
