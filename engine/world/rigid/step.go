package rigid

import "emberbox/engine/world/voxel"

// Solver holds only scratch memory. The zero value is ready.
type Solver struct{}

// Step does not move anything yet.
func (s *Solver) Step(f *Frame, still *Still, terrain *voxel.Reader) {}
