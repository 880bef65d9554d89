// Package vox reads MagicaVoxel files: their models, palette, materials, scene graph and frames.
package vox

import (
	"bytes"
	"errors"
	"fmt"

	"emberbox/engine/core/defs"
)

// The limits of one file.
const (
	MaxBytes     = 64 << 20
	MaxNodes     = 1 << 16 // in the scene graph, each counted as often as it is used
	MaxDepth     = 256     // of the scene graph
	MaxFrames    = 256
	MaxParts     = 1024
	MaxSide      = 1024     // voxels along any axis of a part
	MaxVoxels    = 64 << 20 // in the boxes of all parts and frames together, and placed into them
	maxModelSide = 256
	maxOffset    = 1 << 16
	maxKeys      = 1 << 18
)

// File is a checked MagicaVoxel file.
type File struct {
	version   int
	models    []model
	colors    [255]defs.Color
	materials [255]material
	nodes     map[int32]*node
	hidden    map[int32]bool // layers
	frames    int
	keys      int
	instances int
	parts     []part
}

// model is a block of voxels in the editor's space, where Z is up.
type model struct {
	size      vector
	voxels    []byte // x, y, z and colour of each
	low, high vector // the first and last filled cell along each axis
	blank     int    // voxels of colour 0
}

// Parse checks a file and lays out its scene. The File refers to data, which must not change.
func Parse(data []byte) (*File, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the file has %d bytes; the most is %d MiB", len(data), MaxBytes>>20)
	}
	if !bytes.HasPrefix(data, []byte("VOX ")) {
		return nil, foreign(data)
	}
	r := &reader{data: data[4:]}
	f := &File{version: int(r.int()), colors: defaultColors(), nodes: map[int32]*node{}, hidden: map[int32]bool{}, frames: 1}
	id, _, children := r.chunk()
	switch {
	case r.err != nil:
		return nil, fmt.Errorf("damaged file: %w", r.err)
	case id != "MAIN":
		return nil, fmt.Errorf("damaged file: it starts with chunk %q, not MAIN", id)
	}
	if err := f.readChunks(children); err != nil {
		return nil, err
	}
	if err := f.layOut(); err != nil {
		return nil, err
	}
	return f, nil
}

func foreign(data []byte) error {
	switch {
	case len(data) == 0:
		return errors.New("the file is empty")
	case bytes.HasPrefix(data, []byte("version https://git-lfs")):
		return errors.New("the file is a Git LFS pointer, not the model itself; run `git lfs pull`")
	}
	return errors.New(`not a MagicaVoxel file: it does not start with "VOX "; other programs, such as Slab6, use .vox for other formats`)
}

func (f *File) readChunks(data []byte) error {
	var size *vector // of the model whose voxels come next
	for all := (&reader{data: data}); len(all.data) > 0; {
		id, content, _ := all.chunk()
		if all.err != nil {
			return fmt.Errorf("damaged file: %w", all.err)
		}
		r := &reader{data: content}
		switch id {
		case "SIZE":
			if size != nil {
				r.fail("the model before it has no voxel chunk")
			}
			size = &vector{r.int(), r.int(), r.int()}
		case "XYZI":
			f.readModel(r, size)
			size = nil
		case "RGBA":
			f.readColors(r)
		case "MATL":
			f.readMaterial(r)
		case "MATT":
			f.readOldMaterial(r)
		case "LAYR":
			layer := r.int()
			f.hidden[layer] = r.dict()["_hidden"] == "1"
		case "nTRN", "nGRP", "nSHP":
			f.readNode(r, id)
		case "TDCZ":
			return errors.New("the voxels are compressed with Teardown's extension (TDCZ), which is not supported; save the file without compression")
		}
		if r.err != nil {
			return fmt.Errorf("bad %s chunk: %w", id, r.err)
		}
	}
	if size != nil {
		return errors.New("damaged file: the last model has no voxel chunk")
	}
	return nil
}

func (f *File) readModel(r *reader, size *vector) {
	switch {
	case size == nil:
		r.fail("no SIZE chunk comes before it")
		return
	case min(size[0], size[1], size[2]) < 0 || max(size[0], size[1], size[2]) > maxModelSide:
		r.fail("the model is %d by %d by %d voxels; a side must be from 0 to %d", size[0], size[1], size[2], maxModelSide)
	case len(f.models) == MaxNodes:
		r.fail("the file has more than %d models", MaxNodes)
	}
	m := model{size: *size, voxels: r.bytes(4 * r.count(4)), low: *size}
	for v := m.voxels; len(v) > 0; v = v[4:] {
		if v[3] == 0 {
			m.blank++
		}
		for axis := range 3 {
			at := int32(v[axis])
			if at >= size[axis] {
				r.fail("voxel %d, %d, %d is outside its model of %d by %d by %d", v[0], v[1], v[2], size[0], size[1], size[2])
				return
			}
			m.low[axis], m.high[axis] = min(m.low[axis], at), max(m.high[axis], at)
		}
	}
	f.models = append(f.models, m)
}
