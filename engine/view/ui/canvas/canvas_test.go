package canvas

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emberbox/engine/core/defs"
)

var plain = Style{Size: 14, Color: defs.Color{R: 255, G: 255, B: 255, A: 255}}

func begun(scale float64) *Canvas {
	c := &Canvas{}
	c.Begin(800, 600, scale)
	return c
}

func TestWrappingBreaksBetweenWordsAndAtNewlines(t *testing.T) {
	c, mono := begun(1), Style{Font: Mono, Size: 14}
	width := c.Width("1234567890", mono)
	for text, want := range map[string][]string{
		"one two three four":       {"one two", "three four"},
		"a\n\nb\n":                 {"a", "", "b"},
		"abcdefghijklm":            {"abcdefghij", "klm"},
		"1\n2\n3\n4":               {"1", "2", "3…"},
		strings.Repeat("word ", 9): {"word word", "word word", "word word…"},
	} {
		if got := c.Wrap(text, mono, width, 3); !slices.Equal(got, want) {
			t.Errorf("%q wraps to %q, want %q", text, got, want)
		}
	}
	if got := c.Tail("mods/frost/init.lua:12", mono, width); got != "…it.lua:12" {
		t.Errorf("the tail is %q", got)
	}
}

func TestAnyTextStaysWithinItsWidthAndLines(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	c := begun(1.25)
	rapid.Check(t, func(t *rapid.T) {
		text, width := rapid.String().Draw(t, "text"), rapid.Float64Range(20, 300).Draw(t, "width")
		lines := c.Wrap(text, plain, width, 4)
		if len(lines) > 4 {
			t.Fatalf("%d lines", len(lines))
		}
		for _, line := range append(lines, c.Clip(text, plain, width), c.Tail(text, plain, width)) {
			if got := c.Width(line, plain); got > width+0.01 {
				t.Fatalf("%q is %v wide", line, got)
			}
		}
	})
}

func TestLettersAreRasterisedAtTheSizeTheyAreShown(t *testing.T) {
	height := func(scale float64) float32 {
		c := begun(scale)
		c.Text(R(10.3, 10.3, 100, 20), "H", plain)
		quads := c.Overlay().Quads
		letter := quads[len(quads)-1]
		if letter.W != letter.Mask.W || letter.H != letter.Mask.H || letter.X != float32(int(letter.X)) {
			t.Errorf("at scale %v the letter is stretched or between pixels: %+v", scale, letter)
		}
		return letter.H
	}
	if small, large := height(1), height(3); large < 2.5*small {
		t.Errorf("a letter is %v pixels high at scale 1 and %v at scale 3", small, large)
	}
}

func TestAFullAtlasRecoversInTheNextFrame(t *testing.T) {
	c, drawn := &Canvas{}, []int{}
	for range 3 {
		c.Begin(8000, 600, 1)
		c.Text(c.Bounds, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", plain.Sized(200))
		drawn = append(drawn, len(c.Overlay().Quads)/2) // each has a shadow
	}
	if drawn[0] >= 26 || drawn[2] != 26 {
		t.Errorf("letters drawn in each frame: %v", drawn)
	}
}

func TestARoundedFillCoversEachPixelOnce(t *testing.T) {
	c := begun(1.5)
	c.Fill(R(3, 5, 40, 21), 7, plain.Color)
	area := float32(0)
	for _, quad := range c.Overlay().Quads {
		area += quad.W * quad.H
	}
	if whole := c.pixels(R(3, 5, 40, 21)); area != whole.W*whole.H {
		t.Errorf("quads cover %v pixels of %v", area, whole.W*whole.H)
	}
}
