package compile

import lua "github.com/yuin/gopher-lua"

// Origin says where the value in a register came from, as seen by the instruction at pc. The kind is
// "local", "upvalue", "global", "field" or "method", or empty if the value has no single name.
func Origin(p *lua.FunctionProto, pc, register int) (kind, name string) {
	if register >= ConstantBit {
		return "", ""
	}
	if name := localName(p, pc, register); name != "" {
		return "local", name
	}
	at := lastWrite(p, pc, register)
	if at < 0 {
		return "", ""
	}
	switch i := Instruction(p.Code[at]); i.Op() {
	case lua.OP_MOVE:
		if name := localName(p, at, i.B()); name != "" {
			return "local", name
		}
	case lua.OP_GETUPVAL:
		return "upvalue", p.DbgUpvalues[i.B()]
	case lua.OP_GETGLOBAL:
		return "global", p.Constants[i.Bx()].String()
	case lua.OP_GETTABLE, lua.OP_GETTABLEKS:
		return "field", keyName(p, at, i.C())
	case lua.OP_SELF:
		return "method", keyName(p, at, i.C())
	}
	return "", ""
}

func localName(p *lua.FunctionProto, pc, register int) string {
	for _, local := range p.DbgLocals {
		if local.StartPc <= pc && pc < local.EndPc {
			if register == 0 {
				return local.Name
			}
			register--
		}
	}
	return ""
}

func keyName(p *lua.FunctionProto, pc, operand int) string {
	index := operand - ConstantBit
	// In a function with many constants, the later ones pass through a register.
	if index < 0 && localName(p, pc, operand) == "" {
		if at := lastWrite(p, pc, operand); at >= 0 && Instruction(p.Code[at]).Op() == lua.OP_LOADK {
			index = Instruction(p.Code[at]).Bx()
		}
	}
	if index >= 0 {
		if name, ok := p.Constants[index].(lua.LString); ok {
			return string(name)
		}
	}
	return "?"
}

// lastWrite finds the instruction that set a register before pc, or -1 if a jump may have passed it by.
func lastWrite(p *lua.FunctionProto, pc, register int) int {
	found, skippableUntil := -1, 0
	for at := 0; at < pc; at++ {
		i := Instruction(p.Code[at])
		if writes(i, register) {
			found = at
			if at < skippableUntil {
				found = -1
			}
		}
		if target := at + 1 + i.Jump(); i.Op() == lua.OP_JMP && target <= pc {
			skippableUntil = max(skippableUntil, target)
		}
		if i.Op() == lua.OP_CLOSURE {
			at += int(p.FunctionPrototypes[i.Bx()].NumUpvalues)
		}
	}
	return found
}

func writes(i Instruction, register int) bool {
	switch i.Op() {
	case lua.OP_SETGLOBAL, lua.OP_SETUPVAL, lua.OP_SETTABLE, lua.OP_SETTABLEKS, lua.OP_SETLIST, lua.OP_JMP,
		lua.OP_EQ, lua.OP_LT, lua.OP_LE, lua.OP_TEST, lua.OP_RETURN, lua.OP_CLOSE, lua.OP_NOP:
		return false
	case lua.OP_CALL, lua.OP_TAILCALL, lua.OP_VARARG, lua.OP_LOADNIL, lua.OP_TFORLOOP:
		return register >= i.A()
	}
	return register == i.A()
}
