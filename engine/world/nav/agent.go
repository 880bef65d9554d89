package nav

import (
	"math"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/physics"
	"emberbox/engine/world/voxel"
)

const (
	slack       = 1e-4 // for comparing heights
	longestLine = 128  // metres; Clear refuses anything longer
)

type land struct {
	terrain *voxel.Reader
	blocked func(geom.Box) bool
}

// agent answers where one body can be and go. For walkers it works in whole blocks of height, so a prop or a slab
// counts as reaching the top of its cell.
type agent struct {
	land
	def *defs.Movement
}

// Clear reports whether a body can head straight for a point: on foot with no jump or fall, or else without leaving
// the water or touching anything. blocked is as for Planner.Work.
func Clear(terrain *voxel.Reader, blocked func(geom.Box) bool, from, to geom.Vec3, def *defs.Movement) bool {
	t := agent{land{terrain, blocked}, def}
	if !inWorld(from) || !inWorld(to) {
		return false
	}
	end, ok := t.line(from, to)
	return ok && t.reaches(end, to)
}

func inWorld(p geom.Vec3) bool {
	return math.Abs(p.X) <= voxel.MaxXZ && math.Abs(p.Z) <= voxel.MaxXZ && p.Y >= voxel.MinY && p.Y <= physics.MaxHeight
}

func (t *agent) walks() bool { return !t.def.Flying && !t.def.Aquatic }

func (t *agent) empty(box geom.Box) bool {
	return !physics.Obstructed(t.terrain, box) && (t.blocked == nil || !t.blocked(box))
}

// passes reports whether the box around both places is empty.
func (t *agent) passes(from, to geom.Vec3) bool {
	return t.empty(geom.Standing(from, t.def.Size).Union(geom.Standing(to, t.def.Size)))
}

func (t *agent) wet(p geom.Vec3) bool { return t.terrain.Is(p.Cell(), voxel.Liquid) }

func (t *agent) afloat(p geom.Vec3) bool {
	return t.wet(p) && t.wet(p.Up(t.def.Size.Y*physics.SwimDepth))
}

func (t *agent) supported(p geom.Vec3) bool {
	return !t.empty(geom.Standing(p.Up(-1), geom.V(t.def.Size.X, 1, t.def.Size.Z)))
}

func (t *agent) onLadder(p geom.Vec3) bool { return physics.Climbs(t.terrain, p, t.def) }

// nearShapes is false where whole blocks of height are the whole truth.
func (t *agent) nearShapes(from, to geom.Vec3) bool {
	around := geom.Standing(from, t.def.Size).Union(geom.Standing(to, t.def.Size))
	around.Min.Y--
	return physics.OverlapsShape(t.terrain, around)
}

// tallestStep is the most that the body must rise at once between two neighbouring places, on slabs, stairs and fences
// as they really are.
func (t *agent) tallestStep(from, to geom.Vec3) float64 {
	floor := func(p geom.Vec3, otherwise float64) float64 {
		if height := physics.Floor(t.terrain, p, t.def.Size); height > p.Y-1 {
			return height
		}
		return otherwise // a prop, water or a ladder may hold it
	}
	start, end, halfway := floor(from, from.Y), floor(to, to.Y), from.Lerp(to, 0.5)
	halfway.Y = to.Y
	middle := min(max(floor(halfway, start), start), end)
	return max(middle-start, end-middle)
}

// settle lets the body fall until it meets ground, water or a ladder, and fails if that is more than limit below.
func (t *agent) settle(p geom.Vec3, limit int32) (geom.Vec3, bool) {
	for fallen := int32(0); !t.wet(p) && !t.supported(p) && !t.onLadder(p); fallen++ {
		if fallen == limit {
			return p, false
		}
		p.Y--
	}
	return p, true
}

// cross goes over to a nearby column, rising as little as it must and at most climb.
func (t *agent) cross(from geom.Vec3, x, z float64, climb int32) (geom.Vec3, bool) {
	for rise := int32(0); ; rise++ {
		to := geom.V(x, from.Y, z)
		if t.passes(from, to) {
			return to, true
		}
		if from.Y++; rise >= climb || !t.passes(from, from) {
			return to, false
		}
	}
}

// line heads straight for a point and gives where that ends, which for a walker may be above or below it.
func (t *agent) line(from, to geom.Vec3) (end geom.Vec3, ok bool) {
	distance := from.Dist(to)
	if distance > longestLine {
		return from, false
	}
	samples := math.Ceil(distance / geom.Clamp(min(t.def.Size.X, t.def.Size.Z)/2, 0.1, 0.5))
	if t.walks() && !t.wet(from) {
		return t.lineOnFoot(from, to, samples)
	}
	for i, at := 1.0, from; i <= samples; i++ {
		next := from.Lerp(to, i/samples)
		if !t.passes(at, next) || t.walks() && !t.wet(next) || !t.walks() && !t.def.Flying && !t.afloat(next) {
			return at, false
		}
		at = next
	}
	return to, true
}

func (t *agent) lineOnFoot(from, to geom.Vec3, samples float64) (at geom.Vec3, ok bool) {
	up := int32(t.def.StepHeight)
	down := max(up, 1)
	// Ground under the middle keeps the line off edges that only a corner of the body would catch. On stairs the
	// ground there is lower by up to half the body's width.
	plumb := float64(down) + math.Ceil(max(t.def.Size.X, t.def.Size.Z)/2)
	at, ok = t.settle(geom.V(from.X, math.Ceil(from.Y-slack), from.Z), 2)
	// A block that the line only grazes may be missed in the walk, so it is no step to a higher one.
	firm, sole := at.Y, geom.V(max(t.def.Size.X-0.4, t.def.Size.X/3), 1, max(t.def.Size.Z-0.4, t.def.Size.Z/3))
	for i := 1.0; ok && i <= samples; i++ {
		next, before := from.Lerp(to, i/samples), at
		if at, ok = t.cross(at, next.X, next.Z, up-int32(at.Y-firm)); ok {
			at, ok = t.settle(at, down)
		}
		if ok && at.Y > before.Y && t.nearShapes(before, at) {
			ok = t.tallestStep(before, at) <= t.def.StepHeight
		}
		if t.empty(geom.Standing(at.Up(-1), sole)) {
			firm = min(firm, at.Y-1)
		} else {
			firm = at.Y
		}
		under := geom.Box{Min: at.Up(0.5 - plumb), Max: at.Up(-0.5)}
		ok = ok && !t.wet(at) && !t.wet(at.Up(-1)) && !t.empty(under.Grown(slack))
	}
	return at, ok
}

// reaches reports whether a goal is at the height of a body, give or take a jump or a low prop.
func (t *agent) reaches(feet, goal geom.Vec3) bool {
	return goal.Y > feet.Y-1+slack && goal.Y < feet.Y+max(t.def.Size.Y, 1)
}
