package api

import (
	"emberbox/engine/asset/sound"
	"emberbox/engine/core/defs"
	"emberbox/scripting/schema"
)

var toneType = schema.Record("ember.Tone", "A note that swells and dies away while its pitch slides.",
	schema.Of("wave", "Its timbre. Noise is filtered around the frequency.",
		schema.OneOf(defs.WaveSine, defs.WaveTriangle, defs.WaveSquare, defs.WaveSaw, defs.WaveNoise),
		func(t *defs.Tone) *defs.Wave { return &t.Wave }).Default("sine"),
	schema.Number("from", "Frequency at the start, in Hz.", func(t *defs.Tone) *float64 { return &t.From }).Range(10, 20_000).Default(440),
	schema.Number("to", "Frequency at the end, in Hz. The same unless given.", func(t *defs.Tone) *float64 { return &t.To }).Range(10, 20_000),
	schema.Number("delay", "Seconds before it begins.", func(t *defs.Tone) *float64 { return &t.Delay }).Range(0, 10).Default(0),
	schema.Number("attack", "Seconds to its loudest.", func(t *defs.Tone) *float64 { return &t.Attack }).Range(0, 10).Default(0.005),
	schema.Number("duration", "In seconds.", func(t *defs.Tone) *float64 { return &t.Duration }).Range(0.001, 10).Default(0.2),
	schema.Number("volume", "Beside the other tones.", func(t *defs.Tone) *float64 { return &t.Volume }).Range(0, 1).Default(0.5),
).Then(func(_ *schema.Decoder, t *defs.Tone, n *schema.Node) {
	if !n.Has("to") {
		t.To = t.From
	}
})

var recordingType = schema.Convert(schema.FileType, func(d *schema.Decoder, data []byte, n *schema.Node) []byte {
	if data != nil {
		if err := sound.Check(data); err != nil {
			d.Fail("%q: %v", n.Text, err)
		}
	}
	return data
})

var soundKind = declare(kindOf[defs.Sound]{
	name: defs.KindSound,
	doc:  "A recording, or tones that the game synthesises. Wherever a field takes a sound, a file's name will do.",
	example: `
ember.sound("chime", { tones = { { from = 880, duration = 0.4 }, { from = 1320, delay = 0.1, duration = 0.6 } } })
ember.on("join", function(player) ember.play_sound("chime", player:position()) end)`,
	fields: fields(
		schema.Of("file", "A WAV or Ogg Vorbis file of the mod. A missing one is silence and a warning.", recordingType,
			func(s *defs.Sound) *[]byte { return &s.Data }),
		schema.Of("tones", "Played together.", schema.ListOf(toneType, 64), func(s *defs.Sound) *[]defs.Tone { return &s.Tones }),
		schema.Number("volume", "A multiple of its own.", func(s *defs.Sound) *float64 { return &s.Volume }).Range(0, 4).Default(1),
		schema.Span("pitch", "A multiple of its own, drawn anew each time.", func(s *defs.Sound) *defs.Range { return &s.Pitch }).Range(0.25, 4).Default(1),
		schema.Number("range", "Where it falls silent, in metres.", func(s *defs.Sound) *float64 { return &s.Range }).Range(1, maxRadius).Default(32),
	),
	finish: func(_ *schema.Decoder, s *defs.Sound, _ *schema.Node) { s.Hash = sound.Hash(s.Data, s.Tones) },
})
