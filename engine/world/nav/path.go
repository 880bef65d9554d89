package nav

import (
	"math"
	"slices"

	"emberbox/engine/core/geom"
	"emberbox/engine/world/physics"
	"emberbox/engine/world/voxel"
)

const longestShortcut = 32 // nodes

// path lists every node from the start to the best one, and then the goal itself if the body fits there.
func (s *search) path() []geom.Vec3 {
	if s.best == 0 && !s.complete {
		return nil
	}
	var path []geom.Vec3
	for i := s.best; i >= 0; i = s.nodes[i].Parent {
		path = append(path, s.nodes[i].At)
	}
	last, goal := path[0], s.goal
	slices.Reverse(path)
	if s.walks() {
		goal.Y = last.Y
	}
	if s.complete && goal != last && s.shortcut(last, goal) {
		path = append(path, goal)
	}
	return path
}

// finish leaves only the corners, and puts those at the surface of water where the body floats.
func (s *search) finish(path []geom.Vec3) []geom.Vec3 {
	var corners []geom.Vec3
	for at, next := s.from, 0; next < len(path); next++ {
		next += s.skippable(at, path[next:min(next+longestShortcut, len(path))])
		at = path[next]
		corner := at
		if s.walks() && s.wet(at) && !s.terrain.Is(at.Up(1).Cell(), voxel.Liquid|voxel.Solid) {
			if corner.Y = at.Y + 1 - physics.FloatDepth*s.def.Size.Y; corner.Y < at.Y && s.supported(at) {
				corner.Y = at.Y
			}
		}
		corners = append(corners, corner)
	}
	return corners
}

// skippable is how many of the points ahead can be left out. Bisection may miss the farthest one in a straight line.
func (s *search) skippable(from geom.Vec3, ahead []geom.Vec3) int {
	good, bad := 0, len(ahead)
	for try := bad - 1; try > good; try = (good + bad) / 2 {
		if s.shortcut(from, ahead[try]) {
			good = try
		} else {
			bad = try
		}
	}
	return good
}

// shortcut is stricter than Clear: the walk must end on the node's own floor, not just within reach of it.
func (s *search) shortcut(from, to geom.Vec3) bool {
	end, ok := s.line(from, to)
	return ok && math.Abs(end.Y-to.Y) < slack
}
