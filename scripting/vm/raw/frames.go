package raw

// StackCopy is a thread's call stack as it was.
type StackCopy struct {
	Frames  []Frame // outermost first
	parents []int   // of each frame, or -1
	header  Stack
}

// CopyStack copies the frames in use.
func (s *State) CopyStack() StackCopy {
	c := StackCopy{header: *s.Stack()}
	for i := range s.Stack().Depth() {
		f, parent := s.Stack().At(i), -1
		if f.Parent != nil {
			parent = f.Parent.Index
		}
		c.Frames, c.parents = append(c.Frames, *f), append(c.parents, parent)
	}
	return c
}

// RestoreStack makes the segments anew, since gopher-lua passes those that a thread has finished with on to others.
func (s *State) RestoreStack(c StackCopy) {
	stack := s.Stack()
	*stack, s.Frame = c.header, nil
	stack.Segments = make([]*[SegmentFrames]Frame, len(stack.Segments))
	for i := range int(stack.Segment) + 1 {
		stack.Segments[i] = new([SegmentFrames]Frame)
	}
	for i, f := range c.Frames {
		f.Parent = nil
		if c.parents[i] >= 0 {
			f.Parent = stack.At(c.parents[i])
		}
		s.Frame = stack.At(i)
		*s.Frame = f
	}
}
