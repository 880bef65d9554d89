package protocol

import (
	"emberbox/engine/asset/sound"
	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/world/physics"
	"emberbox/engine/world/voxel"
)

// Limits on what a server tells a client.
const (
	MaxEntities = 1 << 17 // in range at once
	MaxLooks    = 1 << 14 // in one snapshot
	MaxCues     = 1024    // in one snapshot; more could not be told apart
	MaxNotices  = 4096    // in one snapshot
	MaxPlayers  = 1024

	maxNumber    = 1e12
	maxSpeed     = 10 * physics.MaxMissileSpeed
	maxPlace     = 2 * voxel.MaxXZ
	maxTextBytes = 16 << 10
)

type span struct{ low, high float64 }

// clamp counts NaN as zero.
func (s span) clamp(x float64) float64 {
	if x != x {
		x = 0
	}
	return min(max(x, s.low), s.high)
}

// limit holds for the numbers within a field, and for its length.
type limit struct {
	span
	count int
	field string
}

var usual = limit{span: span{-maxNumber, maxNumber}, count: 1 << 16}

func between(low, high float64) limit { return limit{span: span{low, high}, count: usual.count} }
func within(most float64) limit       { return between(-most, most) }
func atMost(count int) limit          { return limit{span: usual.span, count: count} }

// limits lists, by type and field, whatever a client loops over, divides by or makes room for.
// Each is at least as wide as what a mod may ask for.
var limits = map[string]limit{
	"Welcome.Range": between(1, 1<<16),

	"Snapshot.Tick": between(0, maxNumber), "Snapshot.Looks": atMost(MaxLooks), "Snapshot.Gone": atMost(MaxEntities),
	"Snapshot.Cues": atMost(MaxCues), "Snapshot.Notices": atMost(MaxNotices), "Roster.Names": atMost(MaxPlayers),
	"Look.Role": between(0, float64(entity.Emitter)), "Look.Size": between(0, 64), "Look.Exact": within(maxPlace),
	"Look.MaxHealth": between(0, maxNumber), "Look.Attachments": atMost(entity.MaxAttachments), "Look.Statuses": atMost(256),
	"Cue.Count": between(0, 100_000), "Cue.Position": within(maxPlace), "Notice.At": within(maxPlace),

	"Self.Hour": between(0, 24), "Self.Speed": between(0, 1), "Self.Pace": between(0, 1e6), "Self.Waiting": between(0, 1024),
	"Body.Position": within(maxPlace), "Body.Velocity": within(maxSpeed),
	"Fighter.Stage": between(0, float64(defs.Recover)), "Fighter.Strike": between(0, 255), "Fighter.Cooldowns": atMost(256),

	"Screen.Slots": atMost(256), "Container.Slots": atMost(256), "Screen.Statuses": atMost(256), "Screen.Widgets": atMost(1024),
	"Widget.Scale": between(0, 6), "Widget.Bar": within(1), "Dialog.Buttons": atMost(256), "ModStatus.Problems": atMost(256),

	"Thing.Scale": between(0, 100), "Thing.Attachments": atMost(entity.MaxAttachments), "Status.Attachments": atMost(entity.MaxAttachments),
	"Attachment.Offset": within(64), "Effect.Count": between(0, 100_000),
	"Movement.Size": between(0.1, 16), "Movement.StepHeight": between(0, 8), "Movement.Mass": between(0.01, 1e6),
	"Movement.JumpHeight": between(0, 50), "Movement.Gravity": between(0, 10), "Physics.Gravity": between(0, 200),
	"Physics.AirDrag": between(0, 20), "Physics.WaterDrag": between(0, 50), "Block.Friction": between(0, 10),
	"Furniture.Size": between(0.01, 16), "Projectile.Radius": between(0.01, 4), "World.Reach": between(0, 64),
	"Strike.Range": between(0, 128), "Ability.Strikes": atMost(16), "Ability.Speed": between(0, 200),

	"Emitter.Rate": between(0, 1e6), "Emitter.Burst": between(0, 100_000), "Emitter.Lifetime": between(0.01, 60),
	"Emitter.Size": {span: span{0, 16}, count: defs.MaxStops}, "Emitter.Color": atMost(defs.MaxStops),
	"Light.Range": between(0.1, 64), "Light.Intensity": between(0, 20),
	"Sound.Volume": between(0, 4), "Sound.Pitch": between(0.25, 4), "Sound.Range": between(1, 1024),
	"asset.Tones": atMost(sound.MaxTones), "Tone.Delay": between(0, 10), "Tone.Duration": between(0, 10), "Tone.Volume": between(0, 1),

	"Model.Resolution": between(0.25, 256), "Model.FrameRate": between(0, 120), "Grid.Min": within(maxGridReach),
	"asset.Palette": atMost(256), "asset.Parts": atMost(2048), "Part.Frames": atMost(256), "Part.Pivot": within(maxGridReach),
	"Rig.Bones": atMost(64), "asset.Animations": atMost(256), "Animation.Bones": atMost(256),
	"Animation.Duration": between(0.01, 600), "Keyframe.At": between(0, 1),

	"Terrain.HillSize": between(4, 1e5), "Terrain.MountainSize": between(16, 1e5), "Terrain.SoilDepth": between(0, 32),
	"Terrain.SeaLevel": between(voxel.MinY, voxel.MaxY), "Terrain.Plants": atMost(1024), "Terrain.Sites": atMost(1024),
	"Structure.At": within(voxel.MaxXZ), "Structure.Spacing": between(0, 60_000), "Structure.On": atMost(1024),
}
