package rigid

import (
	"math"
	"testing"

	"emberbox/engine/core/geom"
)

// widestJoint is how far apart the ends of any weld, hinge or ball joint are.
func (s *scene) widestJoint() (widest float64) {
	for _, j := range s.Joints {
		if j.Broken || j.Kind == Slider || j.Kind >= Rope {
			continue
		}
		other := Pose{}
		if j.Kind = Ball; j.B != 0 {
			other = s.body(j.B).Pose
		}
		widest = max(widest, j.Travel(s.body(j.A).Pose, other))
	}
	return widest
}

// runJoined checks in every tick that the joints hold.
func (s *scene) runJoined(t *testing.T, ticks int, tolerance float64) {
	t.Helper()
	widest := 0.0
	for range ticks {
		widest = max(widest, s.run(1).widestJoint())
	}
	between(t, "the widest joint", widest, 0, tolerance)
}

func (s *scene) beam() *scene {
	for i := range uint64(10) {
		s.add(crate, 20, float64(i)+0.5, 10, 0)
		s.join(Weld, i+1, i, geom.V(float64(i), 10, 0), upright[0])
	}
	return s
}

func TestWeldedBeamIsStiffAndKnowsItsLoad(t *testing.T) {
	s := newScene().beam()
	s.settle(t, 90)
	near(t, "the tip's height", s.body(10).Position.Y, 10, 0.02)
	near(t, "force", s.Joints[0].Force, 200*gameGravity, 50)
	near(t, "torque", s.Joints[0].Torque, 200*gameGravity*5, 300)
}

func TestOnlyTheOverloadedJointBreaks(t *testing.T) {
	s := newScene().beam()
	for i := range s.Joints {
		s.Joints[i].BreakTorque, s.Joints[i].BreakForce = 30000, 6000
	}
	s.Joints[5].BreakForce = 2000
	s.run(40)
	for i, j := range s.Joints {
		if j.Broken != (i == 5) {
			t.Errorf("joint %d: %+v", i, j)
		}
	}
	between(t, "the tip's height", s.body(10).Position.Y, 0, 5)
}

func TestShotGoesOnThroughAJointThatItBreaks(t *testing.T) {
	s := newScene()
	s.add(crate, 10, 0, 5, 0)
	s.join(Weld, 1, 0, geom.V(0, 5, 0), upright[0]).BreakForce = 1000
	s.add(ball(0.3), 90, -2, 5, 0).Velocity.X = 30
	near(t, "the shot's speed", s.run(6).body(2).Velocity.X, 27, 1)
}

func TestWeldedWallHoldsTogether(t *testing.T) {
	s := newScene()
	for i := range uint64(36) {
		at := s.add(crate, 20, float64(i%6), 2+float64(i/6), 0).Position
		s.Bodies[i].Velocity.Z = float64(i / 6)
		if i%6 > 0 {
			s.join(Weld, i+1, i, at.Sub(vec{X: 0.5}), upright[0])
		}
		if i >= 6 {
			s.join(Weld, i+1, i-5, at.Up(-0.5), upright[0])
		}
	}
	s.runJoined(t, 120, 0.05)
	s.settle(t, 120)
}

func TestManyWeldsOnOnePlateHold(t *testing.T) {
	s := newScene()
	s.add(cuboid(6, 0.2, 6), 5, 0, 5, 0).Spin.X = 30
	for i := range uint64(30) {
		at := s.add(crate, 20, float64(i%5)*1.2-2.4, 5.6, float64(i/5)*1.1-2.75).Position
		s.join(Weld, i+2, 1, at, upright[0])
	}
	s.runJoined(t, 50, 0.02)
	s.settle(t, 120)
}

func TestLoopOfHingesSwingsAsAParallelogram(t *testing.T) {
	s, post, bar := newScene(), cuboid(0.2, 2, 0.2), cuboid(4, 0.2, 0.2)
	s.add(bar, 1000, 0, 10, 0)
	s.join(Weld, 1, 0, geom.V(0, 10, 0), upright[2])
	s.add(bar, 50, 0, 8, 0).Velocity.X = 6
	for _, x := range []float64{-2, 2} {
		key := s.add(post, 5, x, 9, 0).Key
		s.join(Hinge, key, 1, geom.V(x, 10, 0), upright[2])
		s.join(Hinge, key, 2, geom.V(x, 8, 0), upright[2])
	}
	for range 120 {
		s.runJoined(t, 1, 0.02)
		between(t, "tilt", tilt(s.body(2)), 0, 0.01)
	}
}

func (s *scene) chain(lastMass float64) *scene {
	link := cuboid(0.5, 0.1, 0.1)
	for i := range uint64(20) {
		s.add(link, 1, float64(i)/2+0.25, 20, 0)
		s.join(Ball, i+1, i, geom.V(float64(i)/2, 20, 0), upright[0])
	}
	s.Bodies[19].Mass = lastMass
	return s
}

func TestChainSwingsWithoutStretching(t *testing.T) {
	// A light end cracks like a whip, which opens its joint for a moment.
	for mass, tolerance := range map[float64]float64{1: 0.1, 100: 0.03, 10000: 0.3} {
		s := newScene().chain(mass)
		s.runJoined(t, 160, tolerance)
		between(t, "the end's height", s.body(20).Position.Y, 9, 20.2)
	}
}

func TestPendulumKeepsItsSwing(t *testing.T) {
	for _, kind := range []JointKind{Hinge, Ball, Rope} {
		s := newScene()
		s.add(ball(0.2), 5, 3, 10, 0)
		if j := s.join(kind, 1, 0, geom.V(0, 10, 0), upright[2]); kind == Rope {
			j.FrameA.Position, j.Length = vec{}, 3
		}
		summit := 0.0
		for s.run(40); s.Bodies[0].Velocity.Y > 0; s.run(1) {
			summit = s.Bodies[0].Position.Y
		}
		between(t, "the height on the far side", summit, 9.75, 10.01)
	}
}

func TestRopeIsSlackUntilItIsTaut(t *testing.T) {
	s := newScene()
	s.add(crate, 50, 0, 9, 0)
	s.Joints = []Joint{{Kind: Rope, A: 1, FrameB: Pose{Position: geom.V(0, 10, 0)}, Length: 4}}
	near(t, "speed", s.run(15).fastest(), gameGravity/4, 0.01)
	s.settle(t, 100)
	near(t, "length", s.Joints[0].Travel(s.body(1).Pose, Pose{}), 4, 0.01)
	near(t, "force", s.Joints[0].Force, 50*gameGravity, 10)
}

func TestRopesHoldAGreatLoadThroughLightKnots(t *testing.T) {
	s := newScene()
	for i := range uint64(10) {
		s.add(ball(0.1), 1, 0, 19-0.9*float64(i), 0)
		s.Joints = append(s.Joints, Joint{Kind: Rope, A: i + 1, B: i, Length: 1})
	}
	s.Joints[0].FrameB.Position.Y, s.Bodies[9].Mass = 20, 500
	s.settle(t, 200)
	near(t, "height", s.body(10).Position.Y, 10, 0.02)
}

func TestMotorTurnsALongArmByItsRoot(t *testing.T) {
	s := newScene().beam()
	s.Joints = s.Joints[1:]
	j := s.join(Hinge, 1, 0, geom.V(0, 10, 0), upright[2])
	j.MotorSpeed, j.MotorForce, j.Limited, j.Low, j.High = 0.5, 50000, true, -0.3, 0.6
	for s.run(15); j.Travel(s.body(1).Pose, Pose{}) < 0.55; s.run(1) {
		if spin := s.body(10).Spin.Z; math.Abs(spin-0.5) > 0.01 {
			t.Fatalf("the spin is %v", spin)
		}
	}
	j.MotorForce = 0
	s.settle(t, 200)
	near(t, "the angle at the stop", j.Travel(s.body(1).Pose, Pose{}), -0.3, 0.005)
}

func TestSpringStretchesByItsLoadAtAnyStiffness(t *testing.T) {
	land := newScene()
	for _, spring := range [][2]float64{{200, 40}, {1e4, 100}, {1e7, 0}, {1e30, 1e9}} {
		s := land.emptied()
		s.add(crate, 10, 0, 7, 0)
		s.Joints = []Joint{{Kind: Spring, A: 1, FrameB: Pose{Position: geom.V(0, 10, 0)}, Length: 2, Stiffness: spring[0], Damping: spring[1]}}
		s.settle(t, 400)
		near(t, "height", s.body(1).Position.Y, 8-10*gameGravity/spring[0], 0.02)
	}
}

func TestSliderMotorLiftsToItsLimit(t *testing.T) {
	s := newScene()
	s.add(crate, 10, 1, 5, 0)
	j := s.join(Slider, 1, 0, geom.V(0, 5, 0), upright[1])
	j.Limited, j.Low, j.High, j.MotorSpeed, j.MotorForce = true, -1, 2, 1.5, 1000
	near(t, "travel", j.Travel(s.run(60).body(1).Pose, Pose{}), 1.5, 0.03)
	near(t, "travel", j.Travel(s.run(120).body(1).Pose, Pose{}), 2, 0.01)
	if len(s.Bodies) == 0 {
		t.Fatal("it sleeps with its motor running")
	}
	j.MotorForce = 200 // less than its weight
	near(t, "miss", s.run(120).body(1).Position.Dist(geom.V(1, 4, 0))+tilt(s.body(1)), 0, 0.01)
}

func (s *scene) cart(x, radius, speed float64) *scene {
	chassis := s.add(cuboid(2.4, 0.3, 1.2), 100, x, radius+0.2, 0).Key
	for _, at := range []vec{{X: 1, Z: 1}, {X: -1, Z: 1}, {X: 1, Z: -1}, {X: -1, Z: -1}} {
		wheel := s.add(ball(radius), 10, x+at.X, radius, at.Z)
		wheel.Material = tyre
		j := s.join(Hinge, wheel.Key, chassis, wheel.Position, upright[2])
		j.MotorSpeed, j.MotorForce = -speed/radius, 600
	}
	return s
}

func TestCartDrivesStraightAndClimbsSlabs(t *testing.T) {
	s := newScene().fill(slab, 15, 0, -6, 20, 1, 6).fill(stone, 20, 0, -6, 60, 1, 6).cart(0, 0.6, 6)
	s.runJoined(t, 120, 0.005)
	near(t, "miss of speed", s.body(1).Velocity.Dist(vec{X: 6}), 0, 0.1)
	s.runJoined(t, 300, 0.03)
	near(t, "height", s.body(1).Position.Y, 1.8, 0.02)
	near(t, "z", s.body(1).Position.Z, 0, 1)
	for i := range s.Joints {
		s.Joints[i].MotorSpeed = 0
	}
	s.settle(t, 120)
}

func TestCartStopsAtAWall(t *testing.T) {
	s := newScene().fill(stone, 10, 0, -9, 11, 12, 9).cart(0, 0.4, 0)
	for i := range s.Bodies {
		s.Bodies[i].Velocity.X = MaxSpeed
	}
	s.runJoined(t, 30, 0.1)
	for i := range s.Bodies {
		between(t, "x", s.Bodies[i].Position.X, -20, 9.8)
	}
}

func TestCatapultThrows(t *testing.T) {
	s := newScene()
	s.add(cuboid(4, 1, 2), 1000, 0, 0.5, 0)
	arm := NewBoxes([]geom.Box{box(-3, 0, -0.3, 0, 0.1, 0.3), box(-3.1, 0, -0.3, -3, 0.5, 0.3)})
	s.add(arm, 20, arm.Center.X, 1.2+arm.Center.Y, 0)
	j := s.join(Hinge, 2, 1, geom.V(0, 1.2, 0), upright[2])
	j.Limited, j.Low, j.MotorForce = true, -0.8, 8000
	s.add(ball(0.2), 5, -2.8, 1.5, 0)
	near(t, "the angle at rest", j.Travel(s.run(20).body(2).Pose, s.body(1).Pose), 0, 0.01)
	j.MotorSpeed = -8
	s.runJoined(t, 40, 0.01)
	near(t, "the angle at the stop", j.Travel(s.body(2).Pose, s.body(1).Pose), -0.8, 0.03)
	between(t, "the stone's speed", s.body(3).Velocity.X, 12, 22)
}

func (s *scene) ragdoll(x, y float64) *scene {
	part := func(parent uint64, mass float64, size, center, joint vec, cone float64) uint64 {
		b := s.add(cuboid(size.X, size.Y, size.Z), mass, x+center.X, y+center.Y, center.Z)
		b.Group = 1
		if parent != 0 {
			j := s.join(Ball, b.Key, parent, joint.Add(geom.V(x, y, 0)), center.Sub(joint))
			j.Limited, j.Low, j.High, j.MotorForce = true, 0.4, cone, 1
		}
		return b.Key
	}
	torso := part(0, 30, geom.V(0.5, 0.7, 0.25), geom.V(0, 1.15, 0), vec{}, 0)
	part(torso, 5, geom.V(0.3, 0.3, 0.3), geom.V(0, 1.65, 0), geom.V(0, 1.5, 0), 0.6)
	for _, side := range []float64{-1, 1} {
		limb := geom.V(0.15, 0.4, 0.15)
		arm := part(torso, 2, limb, geom.V(0.35*side, 1.25, 0), geom.V(0.35*side, 1.45, 0), 1.5)
		part(arm, 1, limb, geom.V(0.35*side, 0.85, 0), geom.V(0.35*side, 1.05, 0), 1.2)
		leg := part(torso, 7, limb, geom.V(0.15*side, 0.6, 0), geom.V(0.15*side, 0.8, 0), 1)
		part(leg, 4, limb, geom.V(0.15*side, 0.2, 0), geom.V(0.15*side, 0.4, 0), 1)
	}
	return s
}

func TestRagdollFallsWithinItsLimitsAndSleeps(t *testing.T) {
	land := newScene().fill(stairs, 2, 0, -3, 3, 1, 3).fill(stone, 3, 0, -3, 5, 1, 3)
	for _, i := range []int{0, 2, 5} {
		s := land.emptied().ragdoll(0, 1+float64(i))
		s.Bodies[0].Velocity, s.Bodies[0].Spin = geom.V(4*float64(i), 0, 1), geom.V(1, 8, 3)
		s.runJoined(t, 90, 0.05)
		s.settle(t, 300)
		for _, j := range s.Joints {
			relative := s.body(j.B).carry(j.FrameB).Rotation.Inverse().Mul(s.body(j.A).carry(j.FrameA).Rotation)
			between(t, "swing", math.Acos(min(relative.Rotate(upright[2]).Z, 1)), 0, j.High+0.03)
			near(t, "twist", twistOf(relative), 0, j.Low+0.03)
		}
	}
}
