package game_test

import (
	"encoding/binary"
	"slices"
	"testing"
)

// checkeredVox has every other voxel of a cube, and so three faces for each cell.
func checkeredVox(side int) string {
	numbers := func(values ...int) (out []byte) {
		for _, value := range values {
			out = binary.LittleEndian.AppendUint32(out, uint32(value))
		}
		return out
	}
	var voxels []byte
	for i := range side * side * side {
		if x, y, z := i%side, i/side%side, i/side/side; (x+y+z)%2 == 0 {
			voxels = append(voxels, byte(x), byte(y), byte(z), 1)
		}
	}
	chunks := slices.Concat([]byte("SIZE"), numbers(12, 0, side, side, side), []byte("XYZI"), numbers(4+len(voxels), 0, len(voxels)/4), voxels)
	return string(slices.Concat([]byte("VOX "), numbers(150), []byte("MAIN"), numbers(0, len(chunks)), chunks))
}

func TestAModelWithTooManyFacesIsRefusedWhereItIsMade(t *testing.T) {
	const noise = "local function noise(side) return { { box = { 0, 0, 0, side, side, side }, fill = '#fff', chance = 0.5 } } end\n"
	for report, source := range map[string]string{
		`init.lua:3: model "m:a": shapes would give the model more than 4194304 faces`: `ember.model("a", {
			shapes = noise(144) })`,
		`init.lua:4: model "m:a": parts.leaves would give`: `ember.model("a", { parts = {
			bark = { shapes = noise(4) },
			leaves = { shapes = noise(104), frames = { {}, {}, {} } } } })`,
		`init.lua:2: model "m:big.vox": file "big.vox" would give`: `ember.furniture("a", { model = "big.vox" })`,
	} {
		b := play(t, files{"m/mod.toml": "api = 1", "m/init.lua": noise + source, "m/big.vox": checkeredVox(112), "z.lua": neighbour})
		b.run(2).complains(report)
		b.is("z", "ember.state.ticks", "2")
	}
}

func TestBigSmoothModelsLoadHoweverMuchSurfaceTheyHave(t *testing.T) {
	b := play(t, files{"m.lua": `local frames = {} for i = 1, 40 do frames[i] = {} end
		ember.model("sheet", { parts = { a = { shapes = { { box = { 0, 0, 0, 256, 1, 256 }, fill = "#fff" } }, frames = frames } } })`})
	if b.Host.World.Registry.Model("m:sheet") == nil {
		t.Fatal(b.stderr.String())
	}
}
