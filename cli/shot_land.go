package cli

import (
	"bytes"
	"errors"
	"image/png"
	"math"
	"slices"

	"github.com/spf13/pflag"

	"emberbox/engine/view/landmap"
	"emberbox/engine/world/voxel"
	"emberbox/scripting/runtime/game"
)

// In metres from side to side.
const (
	usualMapWidth, maxMapWidth         = 2560, 100_000
	usualSectionWidth, maxSectionWidth = 640, 8192
	minLandWidth                       = 16
)

// landFlags ask shot for a chart of the land, which needs no screen.
type landFlags struct{ mapAt, sectionAt []float64 }

func (f *landFlags) add(flags *pflag.FlagSet) {
	flags.Float64SliceVar(&f.mapAt, "map", nil, "draw a map of heights and biomes around `X,Z[,METRES]`, so many across (2560 unless given)")
	flags.Float64SliceVar(&f.sectionAt, "section", nil, "draw a cross-section along x through `X,Z[,METRES]`, so many across (640 unless given)")
	flags.Lookup("map").DefValue, flags.Lookup("section").DefValue = "", ""
}

func (f *landFlags) wanted() bool { return f.mapAt != nil || f.sectionAt != nil }

func (f *landFlags) frame(given func(flag string) bool, width, height int) (landmap.Frame, error) {
	name, numbers, metres, most := "map", f.mapAt, float64(usualMapWidth), float64(maxMapWidth)
	if f.mapAt == nil {
		name, numbers, metres, most = "section", f.sectionAt, usualSectionWidth, maxSectionWidth
	}
	if len(numbers) == 3 {
		metres = numbers[2]
	}
	switch {
	case f.mapAt != nil && f.sectionAt != nil:
		return landmap.Frame{}, usage("give --map or --section, not both")
	case slices.ContainsFunc([]string{"show", "camera", "hour", "ticks", "pass"}, given):
		return landmap.Frame{}, usage("--show, --camera, --hour, --ticks and --pass are not for --%s", name)
	case len(numbers) < 2 || len(numbers) > 3 || !(math.Abs(numbers[0]) <= voxel.MaxXZ && math.Abs(numbers[1]) <= voxel.MaxXZ):
		return landmap.Frame{}, usage("--%s must be X,Z or X,Z,METRES, with a place in the world", name)
	case !(metres >= minLandWidth && metres <= most):
		return landmap.Frame{}, usage("--%s can be from %d to %.0f metres across", name, minLandWidth, most)
	}
	return landmap.Frame{X: numbers[0], Z: numbers[1], Metres: metres, Width: width, Height: height}, nil
}

// write saves the picture even if a mod failed, as any other shot does.
func (f *landFlags) write(g *game.Game, frame landmap.Frame, out string) error {
	draw := landmap.Map
	if f.mapAt == nil {
		draw = landmap.Section
	}
	var encoded bytes.Buffer
	if err := errors.Join(png.Encode(&encoded, draw(g.Host.World.Terrain, g.Host.World.Registry, frame)), g.Close()); err != nil {
		return err
	}
	if err := writeOut(out, encoded.Bytes()); err != nil || !g.Host.Failed() {
		return err
	}
	return errReported
}
