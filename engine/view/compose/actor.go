package compose

import (
	"math"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/figure"
	"emberbox/engine/view/scene"
)

const (
	pickupLength       = 0.45
	weaponPickupLength = 0.9
	handfulLength      = 0.3 // of a held thing that is no weapon
	highestStep        = 2.1 // a greater rise in one frame is a teleport
	stepCatchUp        = 14  // per second
)

// prop is a posed thing at its place in the world.
type prop struct {
	*look
	pose   *figure.Pose
	origin geom.Vec3
	root   figure.Transform // from voxels to metres around origin
	unit   geom.Vec3        // a voxel in metres, before the thing is shrunk
	anchor geom.Vec3        // in voxels: where attachments without a bone are
}

func (s *Composer) addActor(actor *entity.Actor, own bool) {
	if actor.Role == entity.Emitter {
		s.attachAt(defs.Attachment{Emitter: actor.Def}, actor.Position, actor, keyOf(actor, ownSlot, 0))
		for i, attachment := range actor.Attachments {
			s.attachAt(attachment, actor.Position.Add(attachment.Offset.Turned(actor.Yaw)), actor, keyOf(actor, extraSlot, i))
		}
		return
	}
	m := s.states[actor.Key]
	if m == nil {
		m = &actorState{heading: geom.Direction(actor.Yaw, actor.Pitch)}
		s.states[actor.Key] = m
	}
	m.frame = s.frame

	if s.thirdPerson && actor.Role == entity.Creature {
		actor = s.outOfTheWay(actor)
	}
	body := s.place(actor, m)
	m.Pose(body.pose, actor, figure.Body{Skeleton: body.Skeleton, Scale: body.unit.Y, Speed: body.speed}, s.dt)
	layer := scene.InWorld
	if own {
		layer = scene.ShadowOnly
	}
	drawn := s.draw(&body, actor, layer)
	drawn.Flash = actor.Flash
	s.attach(&body, body.attachments, actor, ownSlot)
	s.attach(&body, actor.Attachments, actor, extraSlot)
	for _, id := range actor.Statuses {
		if status := s.registry.Status(id); status != nil {
			drawn.Tint = multiply(drawn.Tint, status.Tint)
			s.attach(&body, status.Attachments, actor, slotOf(id))
		}
	}

	eye := actor.Position.Up((&defs.Movement{Size: actor.Size}).EyeHeight())
	muzzle := eye
	if own {
		s.view.advance(actor, s.out.Camera, s.dt)
		eye = s.out.Camera.Position
		muzzle = eye.Add(s.view.frame(s.out.Camera).Origin)
	}
	if actor.Held != "" {
		held := s.inHand(&body, s.look(actor.Held))
		s.draw(&held, actor, layer)
		if own && actor.Gait != entity.Dead {
			held = s.inView(held.look)
			s.draw(&held, actor, scene.InHand)
		}
		s.attach(&held, held.attachments, actor, heldSlot)
		muzzle = held.muzzle()
	} else if own && actor.Gait != entity.Dead && body.HasHand() && body.Bounds.Size().Y > 0 {
		s.drawBareHand(&body, drawn.Tint, actor.Alpha)
	}
	s.addBeam(actor, eye, muzzle)
}

// place decides where an actor's figure stands, how it is turned and how large it is.
func (s *Composer) place(actor *entity.Actor, m *actorState) prop {
	l := s.look(actor.Def)
	p := prop{look: l, pose: &s.body, origin: actor.Position, unit: l.voxel(actor.Size)}
	facing := func(yaw, pitch float64) figure.Transform { return figure.Identity().Turned(geom.V(-pitch, yaw, 0)) }
	switch actor.Role {
	case entity.Projectile:
		if actor.Velocity.LenSq() > 0.25 {
			m.heading = actor.Velocity
		}
		p.origin, p.anchor = p.origin.Up(actor.Size.Y/2), l.Bounds.Center()
		p.root = facing(m.heading.Yaw(), m.heading.Pitch()).Stretched(p.unit).Moved(p.anchor.Scale(-1))
	case entity.Pickup:
		length := pickupLength
		if l.kind == defs.KindWeapon {
			length = weaponPickupLength
		}
		beat := 2*s.time + float64(actor.Key%1024)
		p.origin, p.unit = p.origin.Up(min(length, l.longest())/2+0.12+0.06*math.Sin(1.3*beat)), l.voxel(geom.Vec3{})
		p.root = l.shrunk(facing(beat, 0), length)
	case entity.Furniture:
		// The actor's box is turned already, so it is used only when the definition's own is unknown.
		if l.kind != "" {
			p.unit = l.voxel(geom.Vec3{})
		} else if sin, cos := math.Sincos(actor.Yaw); math.Abs(sin) > math.Abs(cos) {
			p.unit = l.voxel(geom.V(actor.Size.Z, actor.Size.Y, actor.Size.X))
		}
		p.root = facing(actor.Yaw, 0).Stretched(p.unit)
	default:
		p.origin = p.origin.Up(-m.smoothStep(actor, s.dt))
		p.root = facing(actor.Yaw, 0).Stretched(p.unit)
	}
	return p
}

// smoothStep gives how far below the actor its figure is, so that it glides up a step which the actor took at once.
func (m *actorState) smoothStep(actor *entity.Actor, dt float64) float64 {
	moved, grounded := actor.Position.Sub(m.position), actor.Gait == entity.Grounded
	switch {
	case moved.Len() > 2*highestStep || moved.Y > highestStep || actor.Gait == entity.Sitting:
		m.sunk = 0
	case grounded && m.grounded && moved.Y > 0:
		m.sunk = min(m.sunk+moved.Y, highestStep)
	}
	m.position, m.grounded = actor.Position, grounded
	m.sunk *= math.Exp(-stepCatchUp * dt)
	return m.sunk
}

// inHand puts a thing in a figure's hand.
func (s *Composer) inHand(body *prop, l *look) prop {
	hand := body.pose.Hand()
	// The hand gives its place and its turn, but not the holder's scale.
	grip := body.root.Stretched(divide(geom.V(1, 1, 1), body.unit)).Times(figure.Transform{X: hand.X, Y: hand.Y, Z: hand.Z})
	grip.Origin = body.root.Point(hand.Origin)
	if l.kind == defs.KindWeapon {
		grip = grip.Turned(geom.V(math.Pi/2, 0, 0))
	} else {
		grip = grip.Moved(geom.V(0, 0, handfulLength/3))
	}
	return s.hold(l, body.origin, grip)
}

// hold puts a weapon's grip, or the middle of any other thing, at the origin of a frame in metres.
func (s *Composer) hold(l *look, origin geom.Vec3, grip figure.Transform) prop {
	s.held.Rest(l.Skeleton)
	p := prop{look: l, pose: &s.held, origin: origin, unit: l.voxel(geom.Vec3{})}
	if p.root = grip.Stretched(p.unit); l.kind != defs.KindWeapon {
		p.root = l.shrunk(grip, handfulLength)
	}
	return p
}

// muzzle is the far end of a held thing.
func (p *prop) muzzle() geom.Vec3 {
	tip := p.Bounds.Center()
	tip.Y = p.Bounds.Max.Y
	return p.origin.Add(p.root.Point(tip))
}

// outOfTheWay fades a creature that the camera is in or right beside, since it would fill the view.
func (s *Composer) outOfTheWay(actor *entity.Actor) *entity.Actor {
	const faintest = 0.25
	eye := s.out.Camera.Position
	gap := geom.Standing(actor.Position, actor.Size).Nearest(eye).Dist(eye) / (0.3 + actor.Size.X)
	if gap >= 1 {
		return actor
	}
	s.faded = *actor
	s.faded.Alpha *= max(faintest, 2*gap-1)
	return &s.faded
}

func (s *Composer) draw(p *prop, actor *entity.Actor, layer scene.Layer) *scene.Figure {
	start := len(s.parts)
	s.posed += p.Size()
	f := scene.Figure{Model: p.Model, Origin: p.origin, Tint: p.tint, Alpha: actor.Alpha, Layer: layer}
	s.parts, f.Radius = p.pose.Parts(s.parts, p.root)
	f.Parts = s.parts[start:len(s.parts):len(s.parts)]
	f.Frame = int(max(s.time*p.Model.FrameRate, 0))
	s.out.Figures = append(s.out.Figures, f)
	return &s.out.Figures[len(s.out.Figures)-1]
}
