package rigid

// jointEnds are the colliders of a joint that has an awake body.
type jointEnds struct{ joint, a, b int32 }

// findJoints lists the joints outward from body to body, so that those that share a body are close together.
func (s *Solver) findJoints() {
	all := s.frame.Joints
	s.ends = s.ends[:0]
	s.joinedPairs.reset(len(all))
	s.listed = resized(s.listed, len(all))
	clear(s.listed)
	for i := 0; i < len(s.frame.Bodies) && len(all) > 0; i++ {
		next := len(s.ends)
		for s.listJoints(s.firstBody + i); next < len(s.ends); next++ {
			s.listJoints(int(s.ends[next].a))
			s.listJoints(int(s.ends[next].b))
		}
	}
	s.assemblies.reset(len(s.colliders))
	for _, ends := range s.ends {
		if s.colliders[ends.a].body != nil && s.colliders[ends.b].body != nil {
			s.assemblies.join(int(ends.a), int(ends.b))
		}
	}
}

func (s *Solver) listJoints(index int) {
	c := &s.colliders[index]
	if c.role != dynamic || !c.jointed || c.listed {
		return
	}
	c.listed = true
	key := c.key
	for i := range s.jointsOf.all(key) {
		j := &s.frame.Joints[i]
		if s.listed[i] {
			continue
		}
		s.listed[i] = true
		other, ok := s.jointEnd(j.other(key))
		if !ok {
			continue
		}
		if j.A == key {
			s.ends = append(s.ends, jointEnds{int32(i), int32(index), int32(other)})
		} else {
			s.ends = append(s.ends, jointEnds{int32(i), int32(other), int32(index)})
		}
		if !j.Collide {
			s.joinedPairs.add(pairKey(j.A, j.B), i)
		}
	}
}

func (s *Solver) jointEnd(key uint64) (index int, ok bool) {
	if index, ok = s.byKey.find(key); ok || key == 0 {
		return index, true
	}
	if s.still.frozenCount() > 0 && s.still.byKey[key] != nil {
		return s.frozen(&s.still.byKey[key].Body), true
	}
	return 0, false
}

func (s *Solver) awakeEnd(ends jointEnds) int {
	if s.colliders[ends.a].role == dynamic {
		return int(ends.a)
	}
	return int(ends.b)
}
