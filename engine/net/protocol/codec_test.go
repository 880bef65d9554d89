package protocol

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emberbox/engine/core/display"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/combat"
	"emberbox/engine/world/voxel"
)

func TestInputsArriveAsTheClientPredictedThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sent := rapid.SliceOfN(rapid.Make[combat.Input](), 1, MaxInputs).Draw(t, "inputs")
		got, err := DecodeRequest(Encode(&Request{Inputs: sent}))
		if err != nil || len(got.Inputs) != len(sent) {
			t.Fatalf("got %v, %v", got, err)
		}
		for i, input := range got.Inputs {
			if input.Controls = input.Sanitized(); input != AsReceived(sent[i]) {
				t.Fatalf("got %v, want %v", input, AsReceived(sent[i]))
			}
		}
	})
}

func TestMotionsAddUpFromTheirChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, to := rapid.Make[Motion]().Draw(t, "from"), rapid.Make[Motion]().Draw(t, "to")
		var motions Motions
		if rapid.Bool().Draw(t, "far") {
			from.SetStride(MaxStride)
			to.SetStride(MaxStride)
		}
		motions.Add(7, &from, &to)
		if err := motions.Apply(func(index int) *Motion { return map[int]*Motion{7: &from}[index] }); err != nil || from != to {
			t.Fatalf("got %v, %v", from, err)
		}
	})
}

func TestAPlayersOwnStateArrivesExactlyAndCostsOnlyItsChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var server, client SelfStream
		var self Self
		for range 5 {
			self.Body.Position.X = rapid.Float64Range(-1e6, 1e6).Draw(t, "x")
			self.Input, self.Fighter.Slot = rapid.Uint32().Draw(t, "input"), rapid.StringMatching(`[a-z]{0,30}`).Draw(t, "slot")
			if got, err := client.Decode(server.Encode(&self)); err != nil || !reflect.DeepEqual(*got, self) {
				t.Fatalf("got %+v, %v", got, err)
			}
		}
		self.Body.Position.X /= 3
		if patch := server.Encode(&self); len(patch) > 14 {
			t.Fatalf("one number took %d bytes", len(patch))
		}
	})
}

func TestSmallMessagesCannotAskForMuchMemory(t *testing.T) {
	nulls := slices.Concat([]byte{0x99, 0xff, 0xff}, bytes.Repeat([]byte{0xf6}, 0xffff))
	for cause, message := range map[string][]byte{
		"values":    slices.Concat([]byte{0x94}, bytes.Repeat(nulls, 20)),
		"malformed": {0xa1, 0x03, 0x9a, 0x00, 0x0f, 0xff, 0xff},
		"nested":    slices.Concat(bytes.Repeat([]byte{0x81}, 100), []byte{0}),
		"cut short": Encode(&Update{Edits: Edits{{Runs: make(voxel.Edits, MaxRuns+1)}}}),
	} {
		if _, err := DecodeUpdate(message, nil); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

// FuzzCodec checks that whatever decodes can be sent again, and then means the same.
func FuzzCodec(f *testing.F) {
	f.Add(Encode(&Request{Hello: &Hello{Version: Version, Name: "Ada"}, Tool: &Tool{Args: []string{"a"}}}))
	f.Add(Encode(&Request{Inputs: Inputs{{Number: 1, Controls: combat.Controls{Move: geom.V(1, 0, 0)}}, {Number: 2}}}))
	f.Add(Encode(&Update{Edits: Edits{{Runs: voxel.Edits{{First: 9, Last: 12, Block: 2}}}}, Screen: &Screen{Widgets: make([]display.Widget, 1)}}))
	f.Add(Encode(&Update{Snapshot: &Snapshot{Looks: make([]Look, 1), Cues: make([]Cue, 1), Notices: make([]Notice, 1)}}))
	f.Add(new(SelfStream).Encode(&Self{}))
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = new(SelfStream).Decode(data)
		_ = Motions(data).Apply(func(int) *Motion { return &Motion{} })
		settles(t, data, DecodeRequest)
		settles(t, data, func(data []byte) (*Update, error) { return DecodeUpdate(data, nil) })
	})
}

func settles[M Request | Update](t *testing.T, data []byte, decode func([]byte) (*M, error)) {
	var encodings [3][]byte
	for i := range encodings {
		message, err := decode(data)
		if err != nil && i == 0 {
			return
		} else if err != nil {
			t.Fatalf("%x: %v", data, err)
		}
		data = Encode(message)
		encodings[i] = data
	}
	if !bytes.Equal(encodings[1], encodings[2]) {
		t.Fatalf("%x became %x", encodings[1], encodings[2])
	}
}
