package rigid

import "emberbox/engine/core/geom"

// Frame is what goes into a step and comes out of it.
type Frame struct {
	Gravity, WaterDrag float64
	// Bodies are the awake ones. One whose Island is not 0 has just been woken by the owner, and wakes that island.
	// They come out in the same order, followed by the sleepers that were woken, by Key. Those that now sleep have an Island.
	Bodies    []Body
	Obstacles []Obstacle
	// Joints are all of them, sleepers' too. An awake body wakes what it is joined to. One that names an unknown Key is skipped.
	Joints   []Joint
	Contacts []Contact // in and out
	Impacts  []Impact  // out
}

// Contact is what two things pressed on each other with in one step, from which the next one starts.
type Contact struct {
	Body    uint64     `save:"body"`
	Other   uint64     `save:"other"`  // 0 for blocks
	Normal  [3]float32 `save:"normal"` // toward Body
	Center  [3]float32 `save:"center"` // of the pressure, from Body's centre of mass
	Push    float32    `save:"push"`   // this and the rest are impulses of one substep
	Slide   [3]float32 `save:"slide"`
	Turning [3]float32 `save:"turning"`
}

// Impact says that a body struck something that it was not already resting on. A step has at most one for each pair.
type Impact struct {
	Body    uint64    `save:"body"`
	Other   uint64    `save:"other"` // 0 for a block
	Point   geom.Vec3 `save:"point"`
	Normal  geom.Vec3 `save:"normal"`  // toward Body
	Speed   float64   `save:"speed"`   // of the approach; at least MinImpactSpeed
	Impulse float64   `save:"impulse"` // N·s over the step
}
