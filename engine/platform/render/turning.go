//go:build cgo

package render

import (
	"math"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

const (
	turningSheetSide = 2048
	// A model is painted at twice its size, to smooth its edges, but no larger than this.
	largestTurning = 1022
	// Past either of these, in the overlay and again in labels, a model shows its icon and stands still.
	maxTurning, maxTurningQuads = 64, 1 << 19

	turningPitch = 0.3
)

// turningSheet holds the turning models of one list of quads, in shelves.
type turningSheet struct {
	sheet             target
	x, y, shelfHeight int32
	models, quads     int // painted since the budget was renewed
}

func (s *turningSheet) renewBudget() { s.models, s.quads = 0, 0 }

func (s *turningSheet) clear() { s.x, s.y, s.shelfHeight = 0, 0, 0 }

func (s *turningSheet) reserve(width, height int32) (x, y int32, ok bool) {
	if s.x+width > turningSheetSide {
		s.x, s.y, s.shelfHeight = 0, s.y+s.shelfHeight, 0
	}
	if s.y+height > turningSheetSide {
		return 0, 0, false
	}
	s.x, s.shelfHeight = s.x+width, max(s.shelfHeight, height)
	return s.x - width, s.y, true
}

// paintTurning gives the part of the sheet that now shows a quad's model, unless that is over budget.
func (r *Renderer) paintTurning(quad *scene.Quad) (_ scene.Rect, painted bool) {
	s := &r.turning
	if s.models == maxTurning {
		return scene.Rect{}, false
	}
	budget := r.budget
	budget.drawnQuads = maxTurningQuads
	m := r.models.choose(r.device, &budget, quad.Icon, r.models.find(quad.Icon), &s.quads)
	if m == nil {
		return scene.Rect{}, false
	}
	scale := min(2, largestTurning/max(quad.W, quad.H))
	width, height := max(int32(quad.W*scale), 1), max(int32(quad.H*scale), 1)
	x, y, ok := s.reserve(width+2, height+2) // with a clear border, which filtering reaches
	if !ok {
		return scene.Rect{}, false
	}
	s.models++

	s.sheet.fit(r.device, turningSheetSide, turningSheetSide, true)
	s.sheet.bind()
	gl.Enable(gl.SCISSOR_TEST)
	gl.Scissor(x, y, width+2, height+2)
	clearForModel()
	gl.Disable(gl.SCISSOR_TEST)
	gl.Viewport(x+1, y+1, width, height)
	turn, projection := turningView(m.Bounds, quad.Yaw, float64(width)/float64(height))
	p := r.use("icon", 0)
	p.setMatrix("turn", turn)
	p.setMatrix("projection", projection)
	r.drawModel(m, 0, 1)

	const texel = 1.0 / turningSheetSide
	return scene.Rect{X: float32(x+1) * texel, Y: float32(y+1+height) * texel, W: float32(width) * texel, H: -float32(height) * texel}, true
}

// turningView fits the cylinder that a model sweeps into a picture, so that its size is the same at every yaw. A
// slender one leans, as its icon does, and turns about its length.
func turningView(bounds geom.Box, yaw float32, aspect float64) (turn, projection mgl32.Mat4) {
	upright, size, slender := standUpright(bounds)
	pitch, lean := turningPitch, 0.0
	if slender {
		pitch, lean = 0.15, min(math.Atan(aspect), math.Pi/3)
	}
	radius, middle := math.Hypot(size.X, size.Z)/2, vec4(bounds.Center(), 0)
	tall := size.Y/2*math.Cos(pitch) + radius*math.Sin(pitch)
	sin, cos := math.Sincos(lean)
	half := float32(1.04 * max(tall*cos+radius*sin, (tall*sin+radius*cos)/aspect, 0.5))
	turn = mgl32.HomogRotate3DZ(float32(-lean)).Mul4(mgl32.HomogRotate3DX(float32(pitch))).Mul4(mgl32.HomogRotate3DY(yaw)).
		Mul4(upright).Mul4(mgl32.Translate3D(-middle[0], -middle[1], -middle[2]))
	wide, deep := half*float32(aspect), float32(size.Len()/2+1)
	return turn, mgl32.Ortho(-wide, wide, -half, half, -deep, deep)
}
