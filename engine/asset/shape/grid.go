package shape

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// Mirrored gives the reflection of a grid across x = 0.
func Mirrored(g defs.Grid) defs.Grid {
	g.Min.X = -g.Min.X - g.Size.X
	g.Voxels = slices.Clone(g.Voxels)
	for row := range slices.Chunk(g.Voxels, max(int(g.Size.X), 1)) {
		slices.Reverse(row)
	}
	return g
}

// HashModel identifies a model by all that decides its look.
func HashModel(palette []defs.Swatch, parts []defs.Part) defs.Hash {
	h := sha256.New()
	fmt.Fprintln(h, palette)
	for _, part := range parts {
		fmt.Fprintf(h, "%q %q %v %d\n", part.Name, part.Parent, part.Pivot, len(part.Frames))
		for _, frame := range part.Frames {
			fmt.Fprintln(h, frame.Min, frame.Size)
			h.Write(frame.Voxels)
		}
	}
	return defs.Hash(h.Sum(nil))
}

// trimmed drops a grid's empty margins.
func trimmed(g defs.Grid) defs.Grid {
	var filled span
	for i, row := range slices.Collect(slices.Chunk(g.Voxels, max(int(g.Size.X), 1))) {
		first := slices.IndexFunc(row, func(v uint8) bool { return v != 0 })
		if first < 0 {
			continue
		}
		end := len(row)
		for row[end-1] == 0 {
			end--
		}
		start := g.Min.Add(geom.C(0, int32(i)/g.Size.Z, int32(i)%g.Size.Z))
		filled = filled.union(span{start.Add(geom.C(int32(first), 0, 0)), start.Add(geom.C(int32(end), 1, 1))})
	}
	if filled.volume() == 0 {
		return defs.Grid{}
	}
	if filled.size() == g.Size {
		return g
	}
	tight := defs.Grid{Min: filled.low, Size: filled.size(), Voxels: make([]uint8, 0, filled.volume())}
	for y := filled.low.Y; y < filled.high.Y; y++ {
		for z := filled.low.Z; z < filled.high.Z; z++ {
			tight.Voxels = append(tight.Voxels, g.Voxels[g.Index(geom.C(filled.low.X, y, z)):][:tight.Size.X]...)
		}
	}
	return tight
}
