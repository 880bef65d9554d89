package expr

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"emberbox/engine/core/defs"
)

// parse reads terms from words, such as "add x 2".
func parse(text string) (e defs.Expression) {
	for word := range strings.FieldsSeq(text) {
		term := defs.Term{Op: word}
		if number, err := strconv.ParseFloat(word, 64); err == nil {
			term = defs.Term{Op: Number, Number: number}
		} else if strings.Contains(word, ":") {
			term = defs.Term{Op: Noise, Noise: defs.ID(word)}
		}
		e = append(e, term)
	}
	return e
}

func scopeWith(values map[defs.ID]string) Scope {
	r := defs.NewRegistry()
	r.Add("t:flat", &defs.Noise{Meta: defs.Meta{ID: "t:flat"}, Size: 20, Octaves: 3, Roughness: 0.5, Amplitude: 1})
	r.Add("t:solid", &defs.Noise{Meta: defs.Meta{ID: "t:solid"}, Size: 20, VerticalSize: 9, Octaves: 8, Roughness: 0.5, Amplitude: 1})
	for id, value := range values {
		r.Add(id, &defs.Noise{Meta: defs.Meta{ID: id}, Value: parse(value), Amplitude: 1})
	}
	return Scope{Registry: r, Terrain: &defs.Terrain{SeaLevel: -3}, Seed: 1}
}

func valueAt(p *Program, x, y, z float64) float64 {
	var m Machine
	m.Run(p, Points{[]float64{x}, []float64{z}, []float64{7}})
	return m.AtHeight(y)[0]
}

func TestOperationsGiveWhatTheySay(t *testing.T) {
	for text, want := range map[string]float64{
		"sub add x y z": -1, "div x 0": 0, "div 0 0": 0, "mod x 0": 0, "mod -1 z": 5, "sqrt -4": 0, "sqrt mul 8 x": 4, "pow x 10": 1024, "pow 0 0": 1,
		"floor -0.5": -1, "abs sea_level": 3, "min ground y": 3, "max ground y": 7, "above x x": 0, "above y x": 1, "clamp 9 x y": 3,
		"smoothstep y 4 x": 0.5, "smoothstep y x x": 1, "smoothstep 0 y x": 1, "mix 0.25 x z": 3, "sin 0.5236": 0.5, "sin -10": math.Sin(-10),
		"at z x y sub x y": 4, "at 0 0 0 ground": 7, "mul 1e12 1e12": MaxValue, "div -1 1e-320": -MaxValue, "add NaN 1": 1, "sub Inf Inf": 0,
		"sub at 5 1 6 t:flat at 5 99 z t:flat": 0,
	} {
		p, err := Compile(parse(text), scopeWith(nil))
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		if got := valueAt(p, 2, 3, 6); !(math.Abs(got-want) < 0.0015) {
			t.Errorf("%s gave %v, want %v", text, got, want)
		}
	}
}

func TestAnyExpressionIsFiniteAndTheSameInABatchAsAlone(t *testing.T) {
	random, ops := rand.New(rand.NewPCG(1, 2)), slices.Sorted(maps.Keys(operations))
	leaves := strings.Fields("x y z ground t:flat t:solid 0 1 -1 0.5 1e12 -1e12 1e-320 NaN Inf")
	var grow func(depth int) string
	grow = func(depth int) string {
		op := ops[random.IntN(len(ops))]
		switch {
		case depth == 0:
			return leaves[random.IntN(len(leaves))]
		case op == "pow":
			return "pow " + grow(depth-1) + " 16"
		}
		for range Operands(op) {
			op += " " + grow(random.IntN(depth))
		}
		return op
	}
	points, scope := Points{[]float64{0, -1e6, 3.5}, []float64{0, 1e6, -8}, []float64{7, 7, 7}}, scopeWith(nil)
	for range 400 {
		text := grow(5)
		p, err := Compile(parse(text), scope)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		var m Machine
		m.Run(p, points)
		m.AtHeight(100)
		for i, got := range m.AtHeight(-4) {
			if alone := valueAt(p, points.X[i], -4, points.Z[i]); got*0 != 0 || got != alone {
				t.Fatalf("%s gave %v in a batch, and %v alone", text, got, alone)
			}
		}
	}
}

func TestNoiseStaysWithinAboutOneAndUsesItsRange(t *testing.T) {
	for _, id := range []defs.ID{"t:flat", "t:solid"} {
		p, _ := Compile(Named(id), scopeWith(nil))
		var values []float64
		for i := range 2000 {
			values = append(values, valueAt(p, float64(i%50)*13, float64(i%7)*5, float64(i/50)*17))
		}
		slices.Sort(values)
		if low, middle, high := values[20], values[1000], values[1980]; low < -1.1 || low > -0.7 || math.Abs(middle) > 0.06 || high < 0.7 || high > 1.1 {
			t.Errorf("%s: the 1st, 50th and 99th percentiles are %.2f, %.2f and %.2f", id, low, middle, high)
		}
	}
}

func TestWhatCannotBeRunIsRefused(t *testing.T) {
	values := map[defs.ID]string{"t:a": "add 1 t:b", "t:b": "at 1 2 3 t:a", "t:n0": "x", "t:w0": "x"}
	for i := range 300 {
		values[defs.ID(fmt.Sprint("t:n", i+1))] = fmt.Sprintf("add t:n%d t:n%[1]d", i)
		values[defs.ID(fmt.Sprint("t:w", i+1))] = fmt.Sprintf("add at y z add x 1 t:w%d at z x add y 2 t:w%[1]d", i)
	}
	costly, stacked := "x", "t:n0"
	for i := range 20 {
		costly = fmt.Sprintf("add at add x %d y z t:solid %s", i, costly)
	}
	for i := 20; i <= 300; i += 20 { // each is known by the time that the next names it
		stacked = fmt.Sprintf("add %s t:n%d", stacked, i)
	}
	for text, want := range map[string]string{
		"t:a": "circle: t:a -> t:b -> t:a", "t:gone": "unknown noise", "tan x": "unknown operation", "add x": "not a whole", "x y": "not a whole", "": "not a whole",
		"pow x y": "whole number", "pow x 0.5": "whole number", "pow x 17": "whole number", costly: "costs more", "t:w40": "terms",
		"t:n300": "deep", stacked: "deep", strings.Repeat("abs ", 100_000) + "x": "deep",
	} {
		if _, err := Compile(parse(text), scopeWith(values)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
}
