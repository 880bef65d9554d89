package api

import (
	"emberbox/engine/core/defs"
	"emberbox/scripting/schema"
)

var localColorsType = schema.Record("ember.LocalSkyColors", "Colours of the sky that differ from the world's.",
	schema.Color("zenith", "Overhead.", func(c *defs.SkyColors) *defs.Color { return &c.Zenith }),
	schema.Color("horizon", "Low down, and in the haze.", func(c *defs.SkyColors) *defs.Color { return &c.Horizon }),
	schema.Color("sun", "Direct light, of the sun or the moon.", func(c *defs.SkyColors) *defs.Color { return &c.Sun }),
	schema.Color("ambient", "Light in the shade.", func(c *defs.SkyColors) *defs.Color { return &c.Ambient }),
)

var localSkyType = schema.Record("ember.LocalSky", "How the sky differs from the world's, for a camera that is here.",
	schema.Of("clouds", "Share of the sky covered.", schema.Optional(schema.NumberType), func(s *defs.LocalSky) **float64 { return &s.Clouds }).Range(0, 1),
	schema.Of("fog", "How hazy the distance is.", schema.Optional(schema.NumberType), func(s *defs.LocalSky) **float64 { return &s.Fog }).Range(0, 1),
	schema.Of("day", "The colours of the day.", localColorsType, func(s *defs.LocalSky) *defs.SkyColors { return &s.Day }),
	schema.Of("dusk", "The colours of the dusk.", localColorsType, func(s *defs.LocalSky) *defs.SkyColors { return &s.Dusk }),
	schema.Of("night", "The colours of the night.", localColorsType, func(s *defs.LocalSky) *defs.SkyColors { return &s.Night }),
)

var weatherType = schema.Record("ember.Weather", "An emitter that follows a camera under the open sky. A string stands for `{ emitter = ... }`.",
	schema.ID("emitter", "Make it wide, such as a disc of radius 20.", func(w *defs.Weather) *defs.ID { return &w.Emitter }, defs.KindEmitter).Required(),
	schema.Number("height", "Above the camera, in metres.", func(w *defs.Weather) *float64 { return &w.Height }).Range(-64, 64).Default(8),
	schema.Span("hours", "The part of the day, which may wrap past midnight.", func(w *defs.Weather) *defs.Range { return &w.Hours }).Range(0, 24).Default(0, 24),
).Short(schema.StringNode, "emitter")

func ambienceFields[T any](at func(*T) *defs.Ambience) []schema.Field[T] {
	return schema.Inside(fields(
		schema.Of("sky", "Its light, clouds and fog.", localSkyType, func(a *defs.Ambience) *defs.LocalSky { return &a.Sky }),
		schema.Of("weather", "What falls or drifts through the air.", weatherType, func(a *defs.Ambience) *defs.Weather { return &a.Weather }),
		schema.ID("sound", "Loops while the camera is here, and fades underground.", func(a *defs.Ambience) *defs.ID { return &a.Sound }, defs.KindSound),
	), at)
}
