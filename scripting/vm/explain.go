package vm

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/problem"
	"emberbox/scripting/vm/compile"
	"emberbox/scripting/vm/raw"
	"emberbox/scripting/vm/table"
)

// A longer traceback loses its middle.
const tracebackEnds = 10

func currentInstruction(f *raw.Frame) compile.Instruction {
	return compile.Instruction(f.Fn.Proto.Code[max(f.Pc-1, 0)])
}

// explain says, in the words of Lua 5.1, why a frame's instruction cannot work on its operands.
func explain(t *thread, f *raw.Frame) problem.Text {
	switch i := currentInstruction(f); i.Op() {
	case lua.OP_CALL, lua.OP_TAILCALL:
		return describeOperand(t, f, "call", i.A())
	case lua.OP_TFORLOOP:
		if t.operand(f, i.A()).Type() == lua.LTTable {
			return problem.Textf("attempt to call a table value; to loop over a table, use pairs(t) or ipairs(t)")
		}
		return problem.Textf("attempt to call a %s value", TypeName(t.operand(f, i.A())))
	case lua.OP_LEN:
		return describeOperand(t, f, "get length of", i.B())
	case lua.OP_UNM:
		return describeOperand(t, f, "perform arithmetic on", i.B())
	case lua.OP_ADD, lua.OP_SUB, lua.OP_MUL, lua.OP_DIV, lua.OP_MOD, lua.OP_POW:
		culprit := i.B()
		if _, ok := t.toNumber(t.operand(f, culprit)); ok || table.IsNil(t.operand(f, i.C())) && isVector(t.operand(f, culprit)) {
			culprit = i.C()
		}
		return describeOperand(t, f, "perform arithmetic on", culprit)
	}
	return problem.Textf("stack overflow") // all that is left for gopher-lua to complain of
}

// describeBadIndex names the variable only if the fault is in it, and not further along its metatables.
func describeBadIndex(t *thread, f *raw.Frame, subject lua.LValue) problem.Text {
	if f != nil && !f.Fn.IsG {
		switch i := currentInstruction(f); i.Op() {
		case lua.OP_GETTABLE, lua.OP_GETTABLEKS, lua.OP_SELF:
			if t.operand(f, i.B()).Type() == subject.Type() {
				return describeOperand(t, f, "index", i.B())
			}
		case lua.OP_SETTABLE, lua.OP_SETTABLEKS:
			if t.operand(f, i.A()).Type() == subject.Type() {
				return describeOperand(t, f, "index", i.A())
			}
		}
	}
	return problem.Textf("attempt to index a %s value", TypeName(subject))
}

func describeOperand(t *thread, f *raw.Frame, action string, operand int) problem.Text {
	kind, name := t.origin(f, operand)
	if kind == "" {
		return problem.Textf("attempt to %s a %s value", action, TypeName(t.operand(f, operand)))
	}
	return problem.Textf("attempt to %s %s '%s' (a %s value)", action, kind, name, TypeName(t.operand(f, operand)))
}

func (t *thread) origin(f *raw.Frame, operand int) (kind, name string) {
	t.vm.charge(f.Pc + len(f.Fn.Proto.DbgLocals))
	return compile.Origin(f.Fn.Proto, f.Pc-1, operand)
}

func describeComparison(left, right lua.LValue) problem.Text {
	if left.Type() == right.Type() {
		return problem.Textf("attempt to compare two %s values", TypeName(left))
	}
	return problem.Textf("attempt to compare %s with %s", TypeName(left), TypeName(right))
}

// calledAs gives the name through which a frame's function was called, if it had one.
func calledAs(f *raw.Frame) (kind, name string) {
	caller := f.Parent
	if caller == nil || caller.Fn.IsG || f.TailCalls > 0 {
		return "", ""
	}
	switch i := currentInstruction(caller); i.Op() {
	case lua.OP_CALL, lua.OP_TAILCALL, lua.OP_TFORLOOP:
		return compile.Origin(caller.Fn.Proto, caller.Pc-1, i.A())
	}
	return "", ""
}

// traceFrames describes the frames from f outward, down to the one at index floor.
func traceFrames(f *raw.Frame, floor int) (lines []string) {
	for ; f != nil && f.Index >= floor; f = f.Parent {
		if len(lines) < tracebackEnds || f.Index < floor+tracebackEnds {
			lines = append(lines, describeFrame(f))
			if f.TailCalls > 0 {
				lines = append(lines, "(tail call): ?")
			}
		} else if lines[len(lines)-1] != "..." {
			lines = append(lines, "...")
		}
	}
	return lines
}

func describeFrame(f *raw.Frame) string {
	place := position(f)
	if f.Fn.IsG {
		place = "[C]: "
	}
	switch _, name := calledAs(f); {
	case name != "":
		return place + "in function '" + name + "'"
	case f.Fn.IsG:
		return place + "?"
	case f.Fn.Proto.LineDefined == 0:
		return place + "in main chunk"
	}
	return fmt.Sprintf("%sin function <%s:%d>", place, f.Fn.Proto.SourceName, f.Fn.Proto.LineDefined)
}

func formatTraceback(lines []string) string {
	if len(lines) > 4*tracebackEnds {
		lines = append(append(lines[:tracebackEnds], "..."), lines[len(lines)-tracebackEnds:]...)
	}
	return strings.Join(append([]string{"stack traceback:"}, lines...), "\n\t")
}
