package compose

import (
	"math"
	"strings"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

func show(t *testing.T, kind defs.Kind, id defs.ID, o ShowOptions) *Preview {
	t.Helper()
	s, err := Show(registry(), kind, id, o)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestShownThingFillsThePictureFromTheFront(t *testing.T) {
	for _, kind := range []defs.Kind{
		defs.KindCreature, defs.KindWeapon, defs.KindFurniture, defs.KindProjectile, defs.KindItem, defs.KindBlock, defs.KindModel, defs.KindStructure,
	} {
		for _, id := range registry().IDs(kind) {
			for _, aspect := range []float64{0.5, 2} {
				frame, widest := show(t, kind, id, ShowOptions{Aspect: aspect}).At(0), 0.0
				for _, p := range appendFigures(nil, frame.Figures) {
					x, y := onScreen(frame.Camera, aspect, p)
					widest = max(widest, math.Abs(x), math.Abs(y))
				}
				if widest < 0.7 || widest > 0.9 || frame.Camera.Position.Z <= 0 {
					t.Errorf("%s %s reaches %v of the way to the edge, seen from %v", kind, id, widest, frame.Camera.Position)
				}
			}
		}
	}
}

func TestShownCreatureHoldsItsBurningWeapon(t *testing.T) {
	if frame := show(t, defs.KindCreature, "t:knight", ShowOptions{}).At(1); len(frame.Figures) != 2 || len(frame.Sources) != 1 {
		t.Errorf("got %+v", frame)
	}
}

func TestShownAnimationRepeatsAfterItsDuration(t *testing.T) {
	for _, c := range []struct {
		kind      defs.Kind
		id        defs.ID
		animation string
		duration  float64
	}{{defs.KindCreature, "t:knight", "walk", 0.5}, {defs.KindCreature, "t:knight", "twirl", 2}, {defs.KindFurniture, "t:mill", "twirl", 2}} {
		s := show(t, c.kind, c.id, ShowOptions{Animation: c.animation})
		at := func(cycles float64) geom.Vec3 { return drawnAt(s.At(cycles * c.duration).Figures[0], 2, 0, 0) }
		first, later, again, back := at(0.25), at(0.5), at(1.25), at(0.25)
		if s.Duration() != c.duration || near(first, later) || !near(first, again) || !near(first, back) {
			t.Errorf("%s of %s lasts %v: %v, %v, %v, %v", c.animation, c.id, s.Duration(), first, later, again, back)
		}
	}
}

func TestShownEffectsRun(t *testing.T) {
	puff, bursts := show(t, defs.KindEmitter, "t:puff", ShowOptions{}), 0
	for i := range 25 {
		bursts += len(puff.At(float64(i) / 10).Bursts)
	}
	fire, glow := show(t, defs.KindEmitter, "t:fire", ShowOptions{}).At(0), show(t, defs.KindLight, "t:glow", ShowOptions{}).At(0)
	if bursts != 3 || len(fire.Sources) != 1 || len(fire.Bursts) != 0 || len(glow.Lights) != 1 || len(glow.Figures) != 1 {
		t.Errorf("%d bursts, %+v, %+v", bursts, fire, glow)
	}
}

func TestWhatCannotBeShownSaysWhy(t *testing.T) {
	for _, c := range []struct {
		kind            defs.Kind
		id              defs.ID
		animation, want string
	}{
		{defs.KindCreature, "t:gone", "", `there is no creature "t:gone"`},
		{defs.KindSound, "t:hum", "", "has no picture"},
		{defs.KindCreature, "t:knight", "dance", "it has twirl, walk"},
		{defs.KindWeapon, "t:sword", "dance", "with a rig"},
	} {
		if _, err := Show(registry(), c.kind, c.id, ShowOptions{Animation: c.animation}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
