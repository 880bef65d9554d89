package scene

import (
	"math/rand/v2"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/display"
	"emberbox/engine/core/geom"
)

var crackColor = defs.Color{R: 22, G: 16, B: 12, A: 225}

// crackSteps is how many pieces a crack has, from the middle of a face to its edge.
const crackSteps = display.CrackStages / 2

// crackStroke is a piece of a crack on a face that goes from 0 to 1, and the stage at which it appears.
type crackStroke struct {
	from, to geom.Vec3
	stage    int
	width    float64
}

// crackStrokes wander outward from the middle. Every other one starts late.
var crackStrokes = func() (strokes []crackStroke) {
	const arms = 7
	random := rand.New(rand.NewPCG(3, 5))
	for arm := range arms {
		at := geom.V(0.5, 0, 0.5)
		for step := range crackSteps {
			heading := (float64(arm)/arms*360 + 80*(random.Float64()-0.5)) * geom.Degree
			next := geom.Cell{}.Box().Nearest(at.Add(geom.Direction(heading, 0).Scale(0.1 + 0.07*random.Float64())))
			strokes = append(strokes, crackStroke{at, next, 1 + step + arm%2*(1+step) + arm%3/2*2, 1.3 - 0.2*float64(step)})
			at = next
		}
	}
	return strokes
}()

// Cracks appends those of a stage of digging, on each face of a box.
func Cracks(lines []Line, box geom.Box, stage int) []Line {
	middle, size := box.Center(), box.Size()
	for facing := range defs.NumFacings {
		onFace := func(p geom.Vec3) geom.Vec3 {
			p = facing.Rotate(geom.V(p.X-0.5, p.Z-0.5, 0.5))
			return middle.Add(geom.V(p.X*size.X, p.Y*size.Y, p.Z*size.Z))
		}
		for _, stroke := range crackStrokes {
			if stroke.stage <= stage {
				lines = append(lines, Line{From: onFace(stroke.from), To: onFace(stroke.to), Color: crackColor, Width: stroke.width})
			}
		}
	}
	return lines
}
