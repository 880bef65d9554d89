package vox

import (
	"math"

	"emberbox/engine/defs"
	"emberbox/engine/geom"
)

// choosePivots guesses the joints, which the format does not store. The trunk is the part nearest the middle of the
// model, and turns about its base. So does what sits on it, like a head. What is upright or below it hangs from its
// top, like a limb. Anything else, like a wing or a tail, turns about its point nearest to the trunk's centre.
func choosePivots(parts []defs.Part, middle geom.Vec3) {
	var trunk geom.Box
	nearest := math.Inf(1)
	for i := range parts {
		if box := firstBox(&parts[i]); box != (geom.Box{}) && box.Center().Dist(middle) < nearest {
			trunk, nearest = box, box.Center().Dist(middle)
		}
	}
	for i := range parts {
		box := firstBox(&parts[i])
		centre, size := box.Center(), box.Size()
		switch {
		case box == geom.Box{}:
		case box == trunk || centre.Y > trunk.Max.Y && math.Abs(centre.X-trunk.Center().X) <= trunk.Size().X/2:
			parts[i].Pivot = centre.Up(-size.Y / 2)
		case centre.Y < trunk.Min.Y || size.Y >= max(size.X, size.Z):
			parts[i].Pivot = centre.Up(size.Y / 2)
		default:
			parts[i].Pivot = box.Nearest(trunk.Center())
		}
	}
}

func firstBox(part *defs.Part) geom.Box {
	for _, grid := range part.Frames {
		if len(grid.Voxels) > 0 {
			return geom.Box{Min: grid.Min.Corner(), Max: grid.Min.Add(grid.Size).Corner()}
		}
	}
	return geom.Box{}
}
