package expr

import "slices"

// MaxBatch is the most points that a program is run on at once, which keeps its values in the processor's cache.
const MaxBatch = 128

// Program is a compiled expression. It never changes, so any goroutine may run it.
type Program struct {
	Cost       int // of one point
	UsesGround bool
	code       []instruction
	result     register
}

// Points is a batch of columns. The three lists are of one length, and within ±MaxValue.
type Points struct{ X, Z, Ground []float64 }

// Machine runs programs, for one goroutine. The zero value is ready, and each result lasts until its next use.
type Machine struct {
	program *Program
	count   int
	values  []float64
}

// Run works out all of a program that does not depend on y, and gives its results if that is the whole of it.
func (m *Machine) Run(p *Program, points Points) []float64 {
	m.program, m.count = p, len(points.X)
	m.values = slices.Grow(m.values[:0], len(p.code)*m.count)[:len(p.code)*m.count]
	for i := range p.code {
		switch in, out := &p.code[i], m.read(register(i)); {
		case in.op == opX:
			copy(out, points.X)
		case in.op == opZ:
			copy(out, points.Z)
		case in.op == opGround:
			copy(out, points.Ground)
		case !in.vertical:
			m.step(in, out, in.number)
		}
	}
	return m.read(p.result)
}

// AtHeight works out the rest of the program that was last Run, at one height of its columns.
func (m *Machine) AtHeight(y float64) []float64 {
	for i := range m.program.code {
		if in := &m.program.code[i]; in.vertical {
			m.step(in, m.read(register(i)), y)
		}
	}
	return m.read(m.program.result)
}

func (m *Machine) read(r register) []float64 { return m.values[int(r)*m.count:][:m.count] }

func (m *Machine) step(in *instruction, out []float64, constant float64) {
	switch in.op {
	case opConstant, opY:
		for i := range out {
			out[i] = constant
		}
	case opNoise:
		in.fractal.Fill(out, m.read(in.operands[0]), m.read(in.operands[1]), m.read(in.operands[2]))
	default:
		in.op.apply(out, m.read(in.operands[0]), m.read(in.operands[1]), m.read(in.operands[2]))
	}
}
