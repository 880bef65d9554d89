package rigid

// system solves locked rows all at once, by factoring their couplings as L·D·Lᵀ. A row couples only with those that share
// a body, so each row of L is kept from the first of those on.
type system struct {
	rows    []row
	first   []int // for each row
	start   []int // of each row in lower
	lower   []float64
	inverse []float64 // of D
	work    []float64
}

const (
	// maxBand is how many rows back a joint may couple. One that would go further is solved on its own, and is softer.
	maxBand = 48
	// compliance lets joints that contradict or repeat each other share their load.
	compliance = 1e-4
	mendRate   = 0.3 / substep
	noRow      = -1
)

func (s *system) reset(ties []tie) {
	s.rows, s.first = s.rows[:0], s.first[:0]
	for i := range ties {
		ties[i].a.firstRow, ties[i].b.firstRow = noRow, noRow
	}
}

// admit reports whether there is room for a joint's rows, which must then be appended.
func (s *system) admit(a, b *collider, count int) bool {
	next := len(s.first)
	first := next
	for _, c := range [2]*collider{a, b} {
		if c.firstRow != noRow {
			first = min(first, c.firstRow)
		}
	}
	if count == 0 || next-first > maxBand {
		return false
	}
	for _, c := range [2]*collider{a, b} {
		if c.firstRow == noRow && c.role >= creature {
			c.firstRow = next
		}
	}
	for range count {
		s.first = append(s.first, first)
	}
	return true
}

// line is row i of L, from its first column up to the diagonal.
func (s *system) line(i int) []float64 { return s.lower[s.start[i]:][:i-s.first[i]] }

func (s *system) factor() {
	count, size := len(s.rows), 0
	s.start, s.inverse, s.work = resized(s.start, count), resized(s.inverse, count), resized(s.work, count)
	for i, first := range s.first {
		s.start[i], size = size, size+i-first
	}
	s.lower = resized(s.lower, size)
	for i, first := range s.first {
		r, line := &s.rows[i], s.line(i)
		for j := first; j < i; j++ {
			from := max(first, s.first[j])
			line[j-first] = r.coupling(&s.rows[j]) - dot(line[from-first:j-first], s.line(j)[from-s.first[j]:])
		}
		pivot := (1 + compliance) / r.mass
		for j, scaled := range line {
			line[j] = scaled * s.inverse[first+j]
			pivot -= scaled * line[j]
		}
		s.inverse[i] = 1 / greater(pivot, compliance/r.mass)
	}
}

func dot(a, b []float64) (sum float64) {
	b = b[:len(a)]
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

func (s *system) solve(relaxed bool) {
	for i := range s.rows {
		r := &s.rows[i]
		wanted := -r.speed()
		if !relaxed {
			wanted -= within(r.error*mendRate, -mendSpeed, mendSpeed) + *r.impulse*compliance/r.mass
		}
		s.work[i] = wanted - dot(s.line(i), s.work[s.first[i]:])
	}
	for i := range s.rows {
		s.work[i] *= s.inverse[i]
	}
	for i := len(s.rows) - 1; i >= 0; i-- {
		more, earlier := s.work[i], s.work[s.first[i]:]
		for j, factor := range s.line(i) {
			earlier[j] -= factor * more
		}
		*s.rows[i].impulse += more
		s.rows[i].apply(more)
	}
}
