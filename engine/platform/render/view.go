//go:build cgo

package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

const (
	nearPlane = 0.08
	farPlane  = 2000

	// The depth buffer is shared out: what is in hand comes first, then the world, then the distant land.
	worldDepthFrom = 0.01
	worldDepthTo   = 0.99

	// Patterns in the shaders repeat after this many metres or seconds, so that float32 is enough for them.
	period = 1000
)

// view is a camera, ready for use. Everything is drawn relative to the eye, which keeps float32 exact.
type view struct {
	eye                geom.Vec3
	forward, right, up geom.Vec3
	spreadX, spreadY   float64      // half the picture's size, a metre from the eye
	sides              [4]geom.Vec3 // inward normals of the frustum
}

func newView(camera scene.Camera, aspect float64) view {
	v := view{eye: camera.Position, forward: geom.Direction(camera.Yaw, camera.Pitch)}
	v.right = geom.Direction(camera.Yaw-math.Pi/2, 0)
	v.up = v.right.Cross(v.forward)
	v.spreadY = math.Tan(geom.Clamp(camera.FOV, geom.Degree, 170*geom.Degree) / 2)
	v.spreadX = v.spreadY * aspect
	wide, tall := v.forward.Scale(v.spreadX), v.forward.Scale(v.spreadY)
	v.sides = [4]geom.Vec3{wide.Add(v.right).Unit(), wide.Sub(v.right).Unit(), tall.Add(v.up).Unit(), tall.Sub(v.up).Unit()}
	return v
}

func (v *view) projection(near float64) mgl32.Mat4 {
	return mgl32.Mat4FromRows(
		vec4(v.right.Scale(1/v.spreadX), 0),
		vec4(v.up.Scale(1/v.spreadY), 0),
		vec4(v.forward.Scale((farPlane+near)/(farPlane-near)), -2*farPlane*near/(farPlane-near)),
		vec4(v.forward, 0),
	)
}

func (v *view) seesSphere(center geom.Vec3, radius float64) bool {
	center = center.Sub(v.eye)
	for _, side := range v.sides {
		if side.Dot(center) < -radius {
			return false
		}
	}
	return true
}

func (v *view) seesBox(box geom.Box) bool { return v.seesSweep(box, geom.Vec3{}) }

// seesSweep reports whether a box may be in view anywhere along a move.
func (v *view) seesSweep(box geom.Box, move geom.Vec3) bool {
	center, half := box.Center().Sub(v.eye), box.Size().Scale(0.5)
	for _, side := range v.sides {
		if side.Dot(center)+max(side.Dot(move), 0) < -(math.Abs(side.X)*half.X + math.Abs(side.Y)*half.Y + math.Abs(side.Z)*half.Z) {
			return false
		}
	}
	return true
}

// flatReach gives the distances over the ground from the eye to the nearest and furthest parts of a box.
func (v *view) flatReach(box geom.Box) (nearest, furthest float64) {
	low, high := box.Min.Sub(v.eye), box.Max.Sub(v.eye)
	return box.Nearest(v.eye).Sub(v.eye).Flat().Len(), geom.V(max(-low.X, high.X), 0, max(-low.Z, high.Z)).Len()
}

func vec4(v geom.Vec3, w float64) mgl32.Vec4 {
	return mgl32.Vec4{float32(v.X), float32(v.Y), float32(v.Z), float32(w)}
}

func floats(x, y, z, w float64) mgl32.Vec4 { return vec4(geom.V(x, y, z), w) }

func wrap(x float64) float64 { return x - math.Floor(x/period)*period }

func wrapped(p geom.Vec3) geom.Vec3 { return geom.V(wrap(p.X), wrap(p.Y), wrap(p.Z)) }

// linear takes a colour to light, with the gamma of 2 that the shaders undo by a square root.
func linear(c defs.Color) geom.Vec3 {
	r, g, b := float64(c.R)/255, float64(c.G)/255, float64(c.B)/255
	return geom.V(r*r, g*g, b*b)
}

// tintOf leaves colours alone for the zero tint.
func tintOf(c defs.Color) geom.Vec3 { return geom.V(1, 1, 1).Lerp(linear(c), float64(c.A)/255) }

func times(a, b geom.Vec3) geom.Vec3 { return geom.V(a.X*b.X, a.Y*b.Y, a.Z*b.Z) }

func smoothstep(from, to, x float64) float64 {
	t := geom.Clamp((x-from)/(to-from), 0, 1)
	return t * t * (3 - 2*t)
}

// scramble gives unrelated bits for related numbers.
func scramble(x uint64) uint64 {
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	return x ^ x>>32
}

func cellKey(c geom.Cell) uint64 {
	return scramble(uint64(uint32(c.X))<<32 | uint64(uint32(c.Z)) + scramble(uint64(c.Y)+1))
}
