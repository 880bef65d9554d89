// Package loose gives loose furniture its shape, alike on a server and on its clients.
package loose

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/rigid"
)

// ShapeOf is that of a definition, in its own frame.
func ShapeOf(def *defs.Furniture) *rigid.Shape {
	switch {
	case def.Rigid.Ball:
		return rigid.NewBall(geom.Vec3{Y: def.Size.X / 2}, def.Size.X/2)
	case len(def.Rigid.Boxes) > 0:
		return rigid.NewBoxes(def.Rigid.Boxes)
	}
	return rigid.NewBoxes([]geom.Box{geom.Standing(geom.Vec3{}, def.Size)})
}

// FrameOf is the frame that a shape was given in, when its centre of mass is at a pose.
func FrameOf(shape *rigid.Shape, at rigid.Pose) entity.Frame {
	return entity.Frame{Origin: at.Position.Sub(at.Rotation.Rotate(shape.Center)), Rotation: at.Rotation}
}

// PoseOf undoes FrameOf.
func PoseOf(shape *rigid.Shape, frame entity.Frame) rigid.Pose {
	return rigid.Pose{Position: frame.Point(shape.Center), Rotation: frame.Rotation}
}

// Standing gives the middle of the underside of the upright box around a shape, and that box's size.
func Standing(shape *rigid.Shape, at rigid.Pose) (feet, size geom.Vec3) {
	// About the origin, so that the size does not depend on how far away the body is.
	bounds := shape.Bounds(rigid.Pose{Rotation: at.Rotation})
	return at.Position.Add(bounds.Center().Flat().Up(bounds.Min.Y)), bounds.Size()
}

// Carried is where a point of a body goes, when that moves from one pose to another.
func Carried(point geom.Vec3, from, to rigid.Pose) geom.Vec3 {
	return to.Position.Add(to.Rotation.Mul(from.Rotation.Inverse()).Rotate(point.Sub(from.Position)))
}
