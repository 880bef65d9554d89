package compose

import (
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

func TestABiomesWeatherKeepsItsHoursAndItsSoundFadesUnderground(t *testing.T) {
	th := newTheatre()
	r := th.Registry
	r.AddBlock(&defs.Block{Thing: defs.Thing{Meta: defs.Meta{ID: "t:peat"}}, Solid: true})
	r.World.Terrain = defs.Terrain{Surface: "t:peat", Soil: "t:peat", Rock: "t:peat"}
	r.Add("t:sleet", &defs.Emitter{Meta: defs.Meta{ID: "t:sleet"}, Rate: 10})
	r.Add("t:gale", &defs.Sound{})
	r.Add("t:fell", &defs.Biome{Meta: defs.Meta{ID: "t:fell"}, Ambience: defs.Ambience{
		Sound: "t:gale", Weather: defs.Weather{Emitter: "t:sleet", Height: 5, Hours: defs.Range{Min: 20, Max: 4}},
	}})
	th.Terrain = voxel.NewWorld(r, 1, false)
	for _, c := range []struct {
		y, hour, volume float64
		sources         int
	}{{2, 23, 1, 1}, {2, 12, 1, 0}, {-6, 23, 0.5, 0}, {-40, 23, 0, 0}} {
		th.Camera.Position, th.Hour = geom.V(3, c.y, 3), c.hour
		plays := th.play()
		if len(plays) != 1 || plays[0].Loop == 0 || plays[0].Volume != c.volume || len(th.Sources) != c.sources {
			t.Errorf("%+v: got %+v and %+v", c, plays, th.Sources)
		} else if c.sources > 0 && th.Sources[0].Position != geom.V(3, 7, 3) {
			t.Errorf("it falls from %v", th.Sources[0].Position)
		}
	}
}
