package compile

import lua "github.com/yuin/gopher-lua"

// Instruction is a word of gopher-lua's bytecode.
//
// A NOP marks the instruction after it as one that the vm package carries out itself, because the
// stock version is wrong or unbounded. Before SETLIST, the NOP's Payload counts the items so far.
type Instruction uint32

const (
	// ConstantBit marks a B or C operand as the index of a constant instead of a register.
	ConstantBit = 1 << 8
	maxBx       = 1<<18 - 1
	maxJump     = maxBx >> 1
)

// Op is one of the lua.OP_ constants.
func (i Instruction) Op() int { return int(i >> 26) }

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

func isMarked(op int) bool {
	switch op {
	case lua.OP_GETTABLE, lua.OP_SETTABLE, lua.OP_SETTABLEKS, lua.OP_SETGLOBAL, lua.OP_CONCAT, lua.OP_LEN,
		lua.OP_ADD, lua.OP_SUB, lua.OP_MUL, lua.OP_DIV, lua.OP_MOD, lua.OP_POW, lua.OP_TFORLOOP:
		return true
	}
	return false
}
