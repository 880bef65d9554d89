package compile

import lua "github.com/yuin/gopher-lua"

// Instruction is a word of gopher-lua's bytecode.
//
// A SETLIST is followed by a NOP, whose Payload counts the items stored before it.
type Instruction uint32

const (
	// ConstantBit marks a B or C operand as the index of a constant instead of a register.
	ConstantBit = 1 << 8
	maxBx       = 1<<18 - 1
	maxJump     = maxBx >> 1
)

// Each of these is an arithmetic instruction whose result is only an operand of later arithmetic or of a comparison, with no call in
// between. So the number needs no box of its own.
const (
	OpAddTemporary = lua.OP_ADD + temporaryOffset
	OpSubTemporary = lua.OP_SUB + temporaryOffset
	OpMulTemporary = lua.OP_MUL + temporaryOffset
	OpDivTemporary = lua.OP_DIV + temporaryOffset
	OpModTemporary = lua.OP_MOD + temporaryOffset

	temporaryOffset = lua.OP_NOP + 1 - lua.OP_ADD
)

// Variant is Op, or one of the temporary forms.
func (i Instruction) Variant() int { return int(i >> 26) }

// Op is one of the lua.OP_ constants.
func (i Instruction) Op() int {
	if i.Variant() > lua.OP_NOP {
		return i.Variant() - temporaryOffset
	}
	return i.Variant()
}

// A is usually the register written.
func (i Instruction) A() int { return int(i>>18) & 0xff }

// B is the first operand.
func (i Instruction) B() int { return int(i) & 0x1ff }

// C is the second operand.
func (i Instruction) C() int { return int(i>>9) & 0x1ff }

// Bx is B and C read as one number.
func (i Instruction) Bx() int { return int(i) & maxBx }

// Jump is the distance of a jump from the next instruction.
func (i Instruction) Jump() int { return i.Bx() - maxJump }

// Payload is A, B and C read as one number.
func (i Instruction) Payload() int { return int(i) & (1<<26 - 1) }
