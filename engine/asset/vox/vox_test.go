package vox

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

func load(t *testing.T, chunks ...[]byte) (Summary, []defs.Swatch, []defs.Part) {
	t.Helper()
	f, err := Parse(file(chunks...))
	if err != nil {
		t.Fatal(err)
	}
	palette, parts, err := f.Model()
	if err != nil {
		t.Fatal(err)
	}
	return f.Summary(), palette, parts
}

// axes has colour 1 at its corner, and 2, 3 and 4 one step along the editor's x, y and z.
var axes = voxels(3, 2, 5, 0, 0, 0, 1, 1, 0, 0, 2, 0, 1, 0, 3, 0, 0, 1, 4)

func find(g defs.Grid, color uint8) geom.Cell {
	return g.Cell(slices.Index(g.Voxels, color))
}

func steps(g defs.Grid) [3]geom.Cell {
	return [3]geom.Cell{find(g, 2).Sub(find(g, 1)), find(g, 3).Sub(find(g, 1)), find(g, 4).Sub(find(g, 1))}
}

func TestModelStandsCentredWithYUpAndIsNotMirrored(t *testing.T) {
	_, _, parts := load(t, axes)
	g := parts[0].Frames[0]
	if want := [3]geom.Cell{{X: 1}, {Z: -1}, {Y: 1}}; steps(g) != want || g.Min != geom.C(-1, 0, -1) {
		t.Errorf("axes %v from %v", steps(g), g.Min)
	}
}

func TestVoxelsOfColourZeroAreEmptyAndCountedWhereVisible(t *testing.T) {
	row := voxels(3, 1, 1, 0, 0, 0, 0, 1, 0, 0, 5, 2, 0, 0, 0)
	f, err := Parse(file(row, row, group(0, 1, 3), object(1, 0, "a"), object(3, 0, "b")))
	if err != nil {
		t.Fatal(err)
	}
	_, parts, err := f.Model()
	if err != nil || f.BlankVoxels() != 2 || !slices.Equal(parts[0].Frames[0].Voxels, []uint8{0, 5, 0}) {
		t.Errorf("%d are blank in %v, %v", f.BlankVoxels(), parts, err)
	}
}

func TestRotationByteTurnsAndMirrors(t *testing.T) {
	for rotation, want := range map[string][3]geom.Cell{
		"17": {{Z: -1}, {X: -1}, {Y: 1}}, // a quarter turn about the editor's z
		"20": {{X: -1}, {Z: -1}, {Y: 1}}, // mirrored in x
	} {
		if _, _, parts := load(t, axes, object(0, 0, "", "_r", rotation)); steps(parts[0].Frames[0]) != want {
			t.Errorf("rotation %s gave %v", rotation, steps(parts[0].Frames[0]))
		}
	}
}

func TestOddModelTurnsAboutACorner(t *testing.T) {
	_, _, parts := load(t, block(3, 1, 1), group(0, 1, 3), object(1, 0, "plain"), object(3, 0, "mirrored", "_r", "20"))
	if shift := parts[1].Frames[0].Min.Sub(parts[0].Frames[0].Min); shift != geom.C(-1, 0, 0) {
		t.Errorf("mirroring shifted it by %v", shift)
	}
}

func TestGroupTurnsItsChildrenAndIsTheirParent(t *testing.T) {
	_, _, parts := load(t, block(2, 2, 2),
		move(0, 1, 0, dict{"_name", "arm"}, dict{"_r", "17"}), group(1, 2, 4), object(2, 0, ""), object(4, 0, "hand", "_t", "10 0 0"))
	shift := parts[1].Frames[0].Min.Sub(parts[0].Frames[0].Min)
	if parts[0].Name != "arm" || parts[1].Name != "hand" || parts[1].Parent != "arm" || shift != geom.C(0, 0, -10) {
		t.Errorf("got %+v", parts)
	}
}

func TestHiddenNodesAndLayersAreCountedButNotDrawn(t *testing.T) {
	summary, _, parts := load(t, block(1, 2, 3), chunk("LAYR", 7, dict{"_hidden", "1"}, -1), chunk("WHAT", 1, 2),
		group(0, 1, 10, 20), object(1, 0, "seen"),
		move(10, 11, 0, dict{"_hidden", "1"}), object(11, 0, "hidden parent"),
		move(20, 21, 7, nil), object(21, 0, "hidden layer"))
	want := Summary{Version: 200, Models: 1, Voxels: 6, Instances: 3, Parts: []string{"seen"}, Frames: 1, Size: [3]int{1, 3, 2}}
	if !reflect.DeepEqual(summary, want) || len(parts) != 1 {
		t.Errorf("got %+v and %d parts", summary, len(parts))
	}
}

func TestSharedShapeCountsOnceForEachUseAndFarCopiesAreSplit(t *testing.T) {
	summary, _, parts := load(t, block(2, 2, 2), group(0, 1, 3), object(1, 0, "post"),
		move(3, 2, 0, dict{"_name", "post"}, dict{"_t", "5000 5000 0"}))
	if summary.Instances != 2 || len(parts) != 2 || parts[1].Name != "post" || parts[1].Frames[0].Size != geom.C(2, 2, 2) {
		t.Errorf("got %+v and %+v", summary, parts)
	}
}

func TestPivotsAreAtTheJoints(t *testing.T) {
	_, _, parts := load(t, block(4, 2, 6), block(4, 4, 4), block(2, 2, 6), block(2, 6, 2), voxels(1, 1, 1),
		group(0, 1, 3, 5, 7, 9, 11, 13), object(1, 0, "body", "_t", "0 0 9"), object(3, 1, "head", "_t", "0 0 14"),
		object(5, 2, "arm", "_t", "3 0 9"), object(7, 2, "leg", "_t", "-1 0 3"), object(9, 3, "tail", "_t", "0 4 9"),
		object(11, 4, "hand", "_t", "3 0 6"), object(13, 2, "other arm", "_t", "-3 0 9"))
	for i, want := range []geom.Vec3{{}, {Y: 6}, {X: 3, Y: 6}, {X: -1}, {Y: 3, Z: -1}, {X: 3}} {
		if got := parts[i].Pivot.Sub(parts[0].Pivot); got != want || parts[0].Pivot.Y != 6 {
			t.Errorf("%s is at %v from the hips, want %v", parts[i].Name, got, want)
		}
	}
	if parts[5].Frames != nil {
		t.Error("the marker has frames")
	}
}

func TestKeyframesBecomeFrames(t *testing.T) {
	_, _, parts := load(t, block(2, 2, 1), block(2, 2, 3), group(0, 1, 3, 5),
		move(1, 2, 0, dict{"_name", "grows"}), chunk("nSHP", 2, dict{}, 2, 1, dict{"_f", "2"}, 0, dict{"_f", "0"}),
		move(3, 4, 0, dict{"_name", "slides"}, dict{}, dict{"_f", "2", "_t", "8 0 0"}), chunk("nSHP", 4, dict{}, 1, 0, dict{}),
		object(5, 0, "still"))
	for frame, height := range []int32{1, 1, 3} {
		if parts[0].Frames[frame].Size.Y != height || parts[1].Frames[frame].Min.X != int32(4*frame-1) {
			t.Errorf("frame %d: %v and %v", frame, parts[0].Frames[frame], parts[1].Frames[frame])
		}
	}
	if len(parts[2].Frames) != 1 {
		t.Errorf("a still part has %d frames", len(parts[2].Frames))
	}
	if _, _, parts := load(t, block(1, 1, 1), block(1, 1, 2)); len(parts[0].Frames) != 2 {
		t.Error("models without a scene are not frames")
	}
}

func TestDefaultPaletteIsACubeAndFourRamps(t *testing.T) {
	_, palette, _ := load(t, axes)
	for index, want := range map[int][3]uint8{
		1: {255, 255, 255}, 2: {255, 255, 204}, 7: {255, 204, 255}, 215: {0, 0, 51}, 216: {238, 0, 0}, 226: {0, 238, 0}, 255: {17, 17, 17},
	} {
		if c := palette[index-1].Color; [3]uint8{c.R, c.G, c.B} != want {
			t.Errorf("colour %d is %v", index, c)
		}
	}
}

func TestMaterialsGlowAndLetLightThrough(t *testing.T) {
	_, palette, _ := load(t, axes, chunk("RGBA", []byte{1, 2, 3, 0}, make([]byte, 1020)),
		chunk("MATL", 0, dict{"_type", "_emit", "_emit", "1"}), chunk("MATL", 256, dict{"_type", "_emit", "_emit", "1"}),
		chunk("MATL", 2, dict{"_type", "_emit", "_emit", "0.25", "_flux", "1"}),
		chunk("MATL", 3, dict{"_type", "_glass", "_trans", "0.6"}),
		chunk("MATL", 4, dict{"_type", "_emit", "_emit", "NaN"}), chunk("MATT", 5, 3, 0x3f000000))
	black := defs.Color{A: 255}
	want := []defs.Swatch{
		{Color: defs.Color{R: 1, G: 2, B: 3, A: 255}}, {Color: black, Glow: 0.5}, {Color: defs.Color{A: 102}}, {Color: black}, {Color: black, Glow: 0.5},
	}
	if !slices.Equal(palette[:5], want) {
		t.Errorf("got %v", palette[:5])
	}
}

func nested(levels, copies int, leaf ...[]byte) []byte {
	for id := range levels {
		leaf = append(leaf, group(id, slices.Repeat([]any{id + 1}, copies)...))
	}
	return file(leaf...)
}

func badFiles() map[string][]byte {
	whole := file(axes)
	corners := voxels(256, 256, 256, 0, 0, 0, 1, 255, 255, 255, 1)
	return map[string][]byte{
		"is empty":             nil,
		"other programs":       encode(39, 13, 43),
		"Git LFS":              []byte("version https://git-lfs"),
		"cut short":            whole[:len(whole)-1],
		"not MAIN":             encode([]byte("VOX "), 150, axes),
		"Teardown":             file(chunk("SIZE", 1, 1, 1), chunk("TDCZ")),
		"no voxel chunk":       file(chunk("SIZE", 1, 1, 1)),
		"no SIZE":              file(chunk("XYZI", 0)),
		"from 0 to 256":        file(voxels(1<<30, 1, 1)),
		"lists 1073741824":     file(chunk("SIZE", 1, 1, 1), chunk("XYZI", 1<<30)),
		"outside its model":    file(voxels(1, 1, 1, 0, 1, 0, 1)),
		"node 9, which":        file(group(0, 9)),
		"model 3, which":       file(object(0, 3, "")),
		"two nodes":            file(group(0), group(0)),
		"contains itself":      file(group(0, 1), group(1, 0)),
		"nested more than":     nested(300, 1),
		"65536 nodes once":     nested(60, 2, axes, object(60, 0, "")),
		"voxels once":          nested(14, 2, block(20, 20, 20), object(14, 0, "")),
		"one of the 48":        file(axes, object(0, 0, "", "_r", "15")),
		`translation "1 2"`:    file(axes, object(0, 0, "", "_t", "1 2")),
		"from 0 to 255":        file(axes, object(0, 0, "", "_f", "99999")),
		"the most is 1024":     file(axes, group(0, append(slices.Repeat([]any{1}, MaxParts), 3)...), object(1, 0, "a"), object(3, 0, "a", "_t", "5000 0 0")),
		"parts and frames":     file(corners, corners, corners, corners, corners),
		"no visible voxels":    file(),
		"the most is 64 MiB":   make([]byte, MaxBytes+1),
		"a shape has no model": file(chunk("nSHP", 0, dict{}, 0)),
	}
}

func TestBadFileIsRefusedWithItsCause(t *testing.T) {
	for want, data := range badFiles() {
		f, err := Parse(data)
		if err == nil {
			_, _, err = f.Model()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(file(axes, block(2, 2, 2), chunk("MATL", 2, dict{"_type", "_emit", "_emit", "0.25"}), group(0, 1, 3),
		object(1, 0, "a", "_r", "17", "_t", "1 2 3"),
		move(3, 4, 0, nil, dict{}, dict{"_f", "2", "_t", "8 0 0"}), chunk("nSHP", 4, dict{}, 2, 1, dict{"_f", "2"}, 0, dict{})))
	f.Add(file(axes, axes))
	f.Fuzz(func(t *testing.T, data []byte) {
		parsed, err := Parse(data)
		if err != nil {
			return
		}
		summary := parsed.Summary()
		_, parts, _ := parsed.Model()
		for _, part := range parts {
			for _, g := range part.Frames {
				if len(g.Voxels) != int(g.Size.X*g.Size.Y*g.Size.Z) || len(part.Frames) > summary.Frames || !part.Pivot.Finite() {
					t.Fatalf("part %q is malformed", part.Name)
				}
			}
		}
	})
}
