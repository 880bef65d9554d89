package rigid

import (
	"math"

	"emberbox/engine/core/geom"
)

type vec = geom.Vec3

// triple is a vector for code that treats the axes alike.
type triple = [3]float64

func toTriple(v vec) triple { return triple{v.X, v.Y, v.Z} }
func toVec(t triple) vec    { return vec{X: t[0], Y: t[1], Z: t[2]} }

func abs(v vec) vec { return vec{X: math.Abs(v.X), Y: math.Abs(v.Y), Z: math.Abs(v.Z)} }

func around(center, half vec) geom.Box { return geom.Box{Min: center.Sub(half), Max: center.Add(half)} }

// basis is a rotation, as where it takes X, Y and Z.
type basis [3]vec

var upright = basis{{X: 1}, {Y: 1}, {Z: 1}}

func basisOf(q geom.Quat) basis {
	x, y, z := q.Axes()
	return basis{x, y, z}
}

func (b *basis) toWorld(v vec) vec {
	return vec{
		X: b[0].X*v.X + b[1].X*v.Y + b[2].X*v.Z,
		Y: b[0].Y*v.X + b[1].Y*v.Y + b[2].Y*v.Z,
		Z: b[0].Z*v.X + b[1].Z*v.Y + b[2].Z*v.Z,
	}
}

func (b *basis) toLocal(v vec) vec { return vec{X: b[0].Dot(v), Y: b[1].Dot(v), Z: b[2].Dot(v)} }

// extent is half the size of the upright box around a turned one.
func (b *basis) extent(half vec) vec {
	return abs(b[0]).Scale(half.X).Add(abs(b[1]).Scale(half.Y)).Add(abs(b[2]).Scale(half.Z))
}

// symmetric is a matrix such as an inertia.
type symmetric struct{ xx, yy, zz, xy, xz, yz float64 }

func diagonal(d float64) symmetric { return symmetric{xx: d, yy: d, zz: d} }

func (m *symmetric) times(v vec) vec {
	return vec{X: m.xx*v.X + m.xy*v.Y + m.xz*v.Z, Y: m.xy*v.X + m.yy*v.Y + m.yz*v.Z, Z: m.xz*v.X + m.yz*v.Y + m.zz*v.Z}
}

func (m symmetric) plus(o symmetric) symmetric {
	return symmetric{m.xx + o.xx, m.yy + o.yy, m.zz + o.zz, m.xy + o.xy, m.xz + o.xz, m.yz + o.yz}
}

func (m symmetric) scaled(s float64) symmetric {
	return symmetric{m.xx * s, m.yy * s, m.zz * s, m.xy * s, m.xz * s, m.yz * s}
}

// inverse is zero for a matrix that has none.
func (m *symmetric) inverse() symmetric {
	cofactors := symmetric{
		m.yy*m.zz - m.yz*m.yz, m.xx*m.zz - m.xz*m.xz, m.xx*m.yy - m.xy*m.xy,
		m.xz*m.yz - m.xy*m.zz, m.xy*m.yz - m.xz*m.yy, m.xy*m.xz - m.xx*m.yz,
	}
	determinant := m.xx*cofactors.xx + m.xy*cofactors.xy + m.xz*cofactors.xz
	if !(determinant > 1e-200) {
		return symmetric{}
	}
	return cofactors.scaled(1 / determinant)
}

// turned takes the matrix from a body's frame into the world's.
func (m *symmetric) turned(b *basis) symmetric {
	x, y, z := geom.V(b[0].X, b[1].X, b[2].X), geom.V(b[0].Y, b[1].Y, b[2].Y), geom.V(b[0].Z, b[1].Z, b[2].Z)
	mx, my := m.times(x), m.times(y)
	return symmetric{x.Dot(mx), y.Dot(my), z.Dot(m.times(z)), y.Dot(mx), z.Dot(mx), z.Dot(my)}
}
