package vox

import (
	"errors"
	"fmt"
	"math"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// Summary is what a file holds.
type Summary struct {
	Version   int      `json:"version"`
	Models    int      `json:"models"`
	Voxels    int      `json:"voxels"`    // summed over the models, as stored
	Instances int      `json:"instances"` // uses of a model in the scene graph, hidden ones included
	Parts     []string `json:"parts"`     // the names of the visible parts
	Frames    int      `json:"frames"`
	Size      [3]int   `json:"size"` // of all that is visible in the first frame: width, height and depth
}

// Summary counts what the file holds.
func (f *File) Summary() Summary {
	s := Summary{Version: f.version, Models: len(f.models), Instances: f.instances, Frames: f.frames, Parts: []string{}}
	for _, m := range f.models {
		s.Voxels += len(m.voxels) / 4
	}
	for _, p := range f.parts {
		if p.name != "" {
			s.Parts = append(s.Parts, p.name)
		}
	}
	size := f.bounds(0).Size()
	s.Size = [3]int{int(size.X), int(size.Y), int(size.Z)}
	return s
}

// BlankVoxels counts the voxels of colour 0 in the visible models. MagicaVoxel keeps that colour for empty space and
// never stores it, so they are not drawn. A program that numbers its colours from 0 writes them by mistake.
func (f *File) BlankVoxels() (count int) {
	counted := map[*model]bool{}
	for _, p := range f.parts {
		for _, instances := range p.frames {
			for _, in := range instances {
				if in.model.blank > 0 && !counted[in.model] {
					count, counted[in.model] = count+in.model.blank, true
				}
			}
		}
	}
	return count
}

// Model gives the visible scene, centred in x and z and standing on y = 0. Nodes of one name make one part, whose
// Parent is the named group around it; nodes without a name make the part "". A named, empty model marks a place.
// A part that would be over 256 voxels long comes as several of the same name.
func (f *File) Model() ([]defs.Swatch, []defs.Part, error) {
	var whole geom.Box
	for frame := 0; frame < f.frames && whole == (geom.Box{}); frame++ {
		whole = f.bounds(frame)
	}
	if whole == (geom.Box{}) {
		return nil, nil, errors.New("the file has no visible voxels")
	}
	pieces := split(f.parts)
	if err := checkSize(pieces); err != nil {
		return nil, nil, err
	}
	origin := geom.V(math.Floor(whole.Center().X), whole.Min.Y, math.Floor(whole.Center().Z))

	parts := make([]defs.Part, len(pieces))
	for i, p := range pieces {
		parts[i] = defs.Part{Name: p.name, Parent: p.parent, Frames: p.grids(origin.Cell())}
		if parts[i].Frames == nil {
			parts[i].Pivot = p.frames[0][0].offset.cell().Corner().Sub(origin)
		}
	}
	choosePivots(parts)
	return f.palette(), parts, nil
}

// split breaks up a part whose models lie far apart, since one grid around them would be mostly air.
func split(parts []part) (pieces []part) {
	spare := MaxParts - len(parts)
	for _, p := range parts {
		size, count := bounds(p.frames[0]).Size(), len(p.frames[0])
		if max(size.X, size.Y, size.Z) <= maxModelSide || count-1 > spare {
			pieces = append(pieces, p)
			continue
		}
		spare -= count - 1
		for i := range count {
			piece := part{name: p.name, parent: p.parent}
			for _, instances := range p.frames {
				piece.frames = append(piece.frames, instances[i:i+1])
			}
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

func checkSize(parts []part) error {
	cells, placed := 0, 0
	for _, p := range parts {
		for frame, instances := range p.moving() {
			size := bounds(instances).Size()
			if max(size.X, size.Y, size.Z) > MaxSide {
				return fmt.Errorf("part %q is %.0f by %.0f by %.0f voxels; the most is %d a side", p.name, size.X, size.Y, size.Z, MaxSide)
			}
			cells += int(size.X * size.Y * size.Z)
			if !p.repeats(frame) {
				for _, in := range instances {
					placed += len(in.model.voxels) / 4
				}
			}
			if max(cells, placed) > MaxVoxels {
				return fmt.Errorf("the parts and frames take more than %d voxels once their copies are counted", MaxVoxels)
			}
		}
	}
	return nil
}

// grids is nil for a part that never has a voxel.
func (p *part) grids(origin geom.Cell) []defs.Grid {
	frames := p.moving()
	grids, filled := make([]defs.Grid, len(frames)), false
	for frame, instances := range frames {
		if p.repeats(frame) {
			grids[frame] = grids[frame-1]
		} else if box := bounds(instances); box != (geom.Box{}) {
			grids[frame], filled = rasterize(instances, box), true
			grids[frame].Min = grids[frame].Min.Sub(origin)
		}
	}
	if !filled {
		return nil
	}
	return grids
}

func rasterize(instances []instance, box geom.Box) defs.Grid {
	size := box.Size()
	grid := defs.Grid{Min: box.Min.Cell(), Size: size.Cell(), Voxels: make([]uint8, int(size.X*size.Y*size.Z))}
	for _, in := range instances {
		for v := in.model.voxels; len(v) > 0; v = v[4:] {
			if v[3] != 0 {
				grid.Voxels[grid.Index(in.place(in.model, vector{int32(v[0]), int32(v[1]), int32(v[2])}))] = v[3]
			}
		}
	}
	return grid
}

func (f *File) bounds(frame int) (box geom.Box) {
	for _, p := range f.parts {
		box = join(box, bounds(p.frames[frame]))
	}
	return box
}

// bounds is the zero box if there is no voxel.
func bounds(instances []instance) (box geom.Box) {
	for _, in := range instances {
		if m := in.model; len(m.voxels) > 0 {
			box = join(box, in.place(m, m.low).Box().Union(in.place(m, m.high).Box()))
		}
	}
	return box
}

// join is a union in which the zero box is nothing.
func join(a, b geom.Box) geom.Box {
	switch {
	case a == geom.Box{}:
		return b
	case b == geom.Box{}:
		return a
	}
	return a.Union(b)
}
