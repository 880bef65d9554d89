package ambience

import (
	"math"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/land"
)

func TestTheSkyChangesGraduallyBetweenBiomesAndARealmHasItsOwn(t *testing.T) {
	r, blue, red := defs.NewRegistry(), defs.Color{B: 200, A: 255}, defs.Color{R: 200, A: 255}
	r.World.Sky = defs.Sky{Fog: 0.2, Clouds: 0.5, Day: defs.SkyColors{Zenith: blue, Sun: blue}}
	eastward := defs.Expression{{Op: "div"}, {Op: "x"}, {Op: "number", Number: 200}}
	r.Add("t:clear", &defs.Biome{Meta: defs.Meta{ID: "t:clear"}})
	r.Add("t:misty", &defs.Biome{Meta: defs.Meta{ID: "t:misty"}, Bias: eastward, Ambience: defs.Ambience{
		Sky: defs.LocalSky{Fog: new(1.0), Day: defs.SkyColors{Zenith: red}},
	}})
	r.Add("t:void", &defs.Realm{Meta: defs.Meta{ID: "t:void"}, At: [2]float64{9000, 0}, Radius: 100, Ambience: defs.Ambience{Sky: defs.LocalSky{Clouds: new(0.0)}}})
	generator := land.NewGenerator(r, 1, false)
	skyAt := func(x float64) defs.Sky { return Sky(r.World.Sky, At(r, generator, geom.V(x, 0, 0))) }

	if west := skyAt(-150); west != r.World.Sky {
		t.Errorf("the clear sky is %+v", west)
	}
	if east := skyAt(150); east.Fog != 1 || east.Day.Zenith != red || east.Day.Sun != blue || east.Clouds != 0.5 {
		t.Errorf("the misty sky is %+v", east)
	}
	if void := skyAt(9000); void.Clouds != 0 || void.Fog != 0.2 {
		t.Errorf("the realm's sky is %+v", void)
	}
	for x := -150.0; x < 150; x++ {
		if step := math.Abs(skyAt(x+1).Fog - skyAt(x).Fog); step > 0.04 {
			t.Fatalf("the fog jumps by %.2f at x = %v", step, x)
		}
	}
}
