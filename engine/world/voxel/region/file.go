package region

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/core/textfile"
)

// FileVersion is that of the format of structure files, and FileExtension ends their names.
const (
	FileVersion   = 1
	FileExtension = ".structure.json"
)

// file has a line for each layer, so that a change shows in a diff.
type file struct {
	Version int       `json:"version"`
	Size    []int32   `json:"size"`
	Palette []defs.ID `json:"palette"`
	Layers  []string  `json:"layers"` // from the bottom up, each as Runs
}

// File gives the text of a structure file.
func (r *Region) File() string {
	f := file{Version: FileVersion, Size: []int32{r.Size.X, r.Size.Y, r.Size.Z}, Palette: r.Palette}
	for layer := range slices.Chunk(r.Blocks, int(r.Size.X)*int(r.Size.Z)) {
		f.Layers = append(f.Layers, (&Region{Blocks: layer}).Runs())
	}
	text, _ := json.MarshalIndent(f, "", "  ") // it holds only numbers and strings
	return string(text) + "\n"
}

// ReadFile undoes File.
func ReadFile(data []byte) (*Region, error) {
	data = textfile.Decode(data)
	var f file
	err := json.Unmarshal(data, &f)
	lineOf := func(offset int64) int { return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n")) }
	syntax, isSyntax := errors.AsType[*json.SyntaxError](err)
	mismatch, isMismatch := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case isSyntax:
		return nil, fmt.Errorf("line %d: it is not JSON: %w", lineOf(syntax.Offset), err)
	case f.Version > FileVersion:
		return nil, fmt.Errorf("it was written by a newer Emberbox (format %d; this one reads up to %d)", f.Version, FileVersion)
	case isMismatch && mismatch.Field != "":
		return nil, fmt.Errorf("line %d: its %s cannot hold a %s", lineOf(mismatch.Offset), mismatch.Field, mismatch.Value)
	case err != nil || f.Version < 1:
		return nil, errors.New("it is not a structure file, as :export writes them")
	case len(f.Size) != 3:
		return nil, errors.New("its size must be three numbers")
	}
	return Parse(geom.C(f.Size[0], f.Size[1], f.Size[2]), f.Palette, strings.Join(f.Layers, " "))
}

// Grid gives the blocks as a structure has them: from 1, with the lowest corner at the origin.
func (r *Region) Grid(longestSide int32) (defs.Grid, error) {
	const mostTypes = 255
	switch {
	case max(r.Size.X, r.Size.Y, r.Size.Z) > longestSide:
		return defs.Grid{}, fmt.Errorf("it is %d by %d by %d blocks, and a structure is at most %d each way", r.Size.X, r.Size.Y, r.Size.Z, longestSide)
	case len(r.Palette) > mostTypes:
		return defs.Grid{}, fmt.Errorf("it has %d different blocks and states, and a structure has at most %d", len(r.Palette), mostTypes)
	}
	grid := defs.Grid{Size: r.Size, Voxels: make([]uint8, len(r.Blocks))}
	for i, place := range r.Blocks {
		grid.Voxels[grid.Index(r.Offset(i))] = uint8(place + 1)
	}
	return grid, nil
}
