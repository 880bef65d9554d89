package vox

import (
	"cmp"
	"math"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// choosePivots guesses the joints, which the format does not store. The trunk is the part in the midst of the
// others, and turns about its base. So does what sits on it, like a head. What is upright or below it hangs from its
// top, like a limb. Anything else, like a wing or a tail, turns about its point nearest to the trunk's centre.
func choosePivots(parts []defs.Part) {
	trunk := findTrunk(parts)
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

func findTrunk(parts []defs.Part) geom.Box {
	var boxes []geom.Box
	var sum geom.Vec3
	for i := range parts {
		if box := firstBox(&parts[i]); box != (geom.Box{}) {
			boxes, sum = append(boxes, box), sum.Add(box.Center())
		}
	}
	midst := sum.Scale(1 / float64(len(boxes)))
	return slices.MinFunc(boxes, func(a, b geom.Box) int {
		return cmp.Or(cmp.Compare(a.Nearest(midst).Dist(midst), b.Nearest(midst).Dist(midst)), cmp.Compare(b.Size().Len(), a.Size().Len()))
	})
}

func firstBox(part *defs.Part) geom.Box {
	for _, grid := range part.Frames {
		if len(grid.Voxels) > 0 {
			return grid.Box()
		}
	}
	return geom.Box{}
}
