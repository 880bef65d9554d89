package rigid

import "math"

// system solves rows all at once, by factoring their couplings as L·D·Lᵀ. A row couples only with those that share a body,
// so each line of L is kept from the first of those on.
type system struct {
	rows    []*row
	first   []int // for each row
	start   []int // of each line in lower
	lower   []float64
	inverse []float64 // of D
	more    []float64 // the impulses that it has solved for
}

const (
	// maxBand is how many rows back a row may couple. One that would go further is solved on its own, and is softer.
	maxBand  = 48
	mendRate = 0.3 / substep
	noRow    = math.MaxInt
)

// assemble takes the rows that are engaged, as far as they fit.
func (s *system) assemble(rows []row) {
	s.rows, s.first = s.rows[:0], s.first[:0]
	for i := range rows {
		rows[i].a.firstRow, rows[i].b.firstRow = noRow, noRow
	}
	for i := range rows {
		r, next := &rows[i], len(s.rows)
		first := min(next, r.a.firstRow, r.b.firstRow)
		if r.exact = r.engaged && next-first <= maxBand; !r.exact {
			continue
		}
		s.rows, s.first = append(s.rows, r), append(s.first, first)
		for _, c := range [2]*collider{r.a, r.b} {
			if c.role == dynamic || c.role == creature {
				c.firstRow = min(c.firstRow, next)
			}
		}
	}
	s.factor()
}

// line is row i of L, from its first column up to the diagonal.
func (s *system) line(i int) []float64 { return s.lower[s.start[i]:][:i-s.first[i]] }

func (s *system) factor() {
	count, size := len(s.rows), 0
	s.start, s.inverse, s.more = resized(s.start, count), resized(s.inverse, count), resized(s.more, count)
	for i, first := range s.first {
		s.start[i], size = size, size+i-first
	}
	s.lower = resized(s.lower, size)
	for i, first := range s.first {
		r, line := s.rows[i], s.line(i)
		for j := first; j < i; j++ {
			from := max(first, s.first[j])
			line[j-first] = r.coupling(s.rows[j]) - dot(line[from-first:j-first], s.line(j)[from-s.first[j]:])
		}
		pivot := 1/r.mass + r.compliance
		for j, scaled := range line {
			line[j] = scaled * s.inverse[first+j]
			pivot -= scaled * line[j]
		}
		s.inverse[i] = 1 / greater(pivot, r.compliance)
	}
}

func dot(a, b []float64) (sum float64) {
	b = b[:len(a)]
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

// solve works out the impulses, but does not apply them.
func (s *system) solve(relaxed bool) {
	for i, r := range s.rows {
		wanted := -r.speed()
		switch {
		case r.kind == motor:
			wanted += r.joint.speed
		case r.kind == stop && r.error > 0:
			wanted -= r.error / substep
		case !relaxed:
			wanted -= within(r.error*mendRate, -mendSpeed, mendSpeed) + *r.impulse*r.compliance
		}
		s.more[i] = wanted - dot(s.line(i), s.more[s.first[i]:])
	}
	for i := range s.rows {
		s.more[i] *= s.inverse[i]
	}
	for i := len(s.rows) - 1; i >= 0; i-- {
		more, earlier := s.more[i], s.more[s.first[i]:]
		for j, factor := range s.line(i) {
			earlier[j] -= factor * more
		}
	}
}

// release disengages the rows that the impulses would take out of bounds, and reports whether there were any.
func (s *system) release() (released bool) {
	for i, r := range s.rows {
		low, high := r.bounds()
		if impulse := *r.impulse + s.more[i]; impulse < low || impulse > high {
			r.setImpulse(within(impulse, low, high))
			r.engaged, released = false, true
		}
	}
	return released
}

func (s *system) apply() {
	for i, r := range s.rows {
		r.setImpulse(*r.impulse + s.more[i])
	}
}
