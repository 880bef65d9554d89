package catalog

import (
	"slices"
	"strings"
	"testing"

	"emberbox/engine/asset/shape"
	"emberbox/engine/core/defs"
	"emberbox/scripting/api"
	"emberbox/scripting/schema"
)

func TestFacesAreLimitedForEachModAndForAllTogether(t *testing.T) {
	b := &build{Catalog: &Catalog{}, weights: map[string]weight{}, said: map[string]bool{}}
	add := func(modID string, models int) (accepted int) {
		origin := &schema.Origin{Mod: modID, File: modID + ".lua", Line: 1}
		entry := &Entry{
			Kind: api.KindNamed(defs.KindModel), Origin: origin, Fields: schema.Table(origin),
			decoded: &decoded{found: schema.Decoder{Faces: shape.MaxFaces}},
		}
		for accepted < models && b.weigh(entry) {
			accepted++
		}
		return accepted
	}
	if got := []int{add("a", 10), add("b", 6), add("c", 6)}; !slices.Equal(got, []int{8, 6, 1}) || len(b.faults) != 2 {
		t.Fatalf("%v models were accepted, with faults %v", got, b.faults)
	}
	for i, want := range []string{"this mod's models past 33554432 faces", "all mods together past 67108864 faces"} {
		if !strings.Contains(b.faults[i].Message, want) {
			t.Errorf("got %v, want %q", b.faults[i], want)
		}
	}
}
