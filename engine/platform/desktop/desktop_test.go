//go:build cgo

package desktop

import (
	"maps"
	"slices"
	"testing"

	"emberbox/engine/core/input"
	"emberbox/engine/core/settings"
	"emberbox/engine/platform/render"
)

func TestEveryKeyThatCanBeBoundCanBePressed(t *testing.T) {
	pressable := slices.Concat(slices.Collect(maps.Values(keyNames)), buttonNames[:], []input.Key{"wheel_up", "wheel_down"})
	slices.Sort(pressable)
	pressable = slices.Compact(pressable)
	if want := slices.Sorted(slices.Values(input.Keys())); !slices.Equal(pressable, want) {
		t.Errorf("the window knows %v, want %v", pressable, want)
	}
}

func TestAutomaticQualitySuitsTheRendererAndANamedOneOverridesIt(t *testing.T) {
	for _, c := range [][3]string{
		{"auto", "llvmpipe (LLVM 15.0.6, 256 bits)", "low"},
		{"auto", "Mesa Intel(R) UHD Graphics 620", "medium"},
		{"auto", "NVIDIA GeForce RTX 3060/PCIe/SSE2", "high"},
		{"high", "llvmpipe", "high"},
	} {
		want, _ := render.Preset(c[2])
		want.Gamma, want.Saturation = want.Gamma*2, want.Saturation/2
		if got := qualityFor(settings.Graphics{Preset: c[0], Gamma: 2, Saturation: 0.5}, c[1]); got != want {
			t.Errorf("%s on %s gives %+v", c[0], c[1], got)
		}
	}
}
