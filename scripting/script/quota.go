package script

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/defs"
	"emberbox/engine/geom"
	"emberbox/engine/voxel"
	"emberbox/scripting/vm"
)

// Quota is something that a mod may do a great deal of at once, but only so much of in the long run.
// Quotas refill with game time, so they are as deterministic as the rest.
type Quota uint8

// The quotas.
const (
	Spawns Quota = iota
	Edits
	Chunks
	Particles
	Effects
	Lines
	Messages
	numQuotas
)

// Allowance is the size of a quota.
type Allowance struct {
	What             string
	Burst, PerSecond int
}

// Allowances is indexed by Quota.
var Allowances = [numQuotas]Allowance{
	Spawns:    {"entities spawned", 20_000, 3_000},
	Edits:     {"blocks set", 2_000_000, 100_000},
	Chunks:    {"new chunks of land touched", 2_048, 120},
	Particles: {"particles fired", 1_000_000, 300_000},
	Effects:   {"bursts and sounds fired", 20_000, 6_000},
	Lines:     {"lines printed", 100_000, 6_000},
	Messages:  {"chat lines and dialogs shown", 2_000, 240},
}

const (
	lineBytes        = 200 // a longer line counts as several
	rememberedChunks = 16_384
)

type quotas struct {
	used      [numQuotas]float64
	refilled  [numQuotas]int64
	touched   map[voxel.ChunkPos]bool
	lastChunk *voxel.ChunkPos

	calls    int // under way
	workTick int64
	work     int64
}

// Spend uses some of a quota, or raises an error if too little is left.
func (s *Script) Spend(L *lua.LState, quota Quota, amount int) {
	q, allowance, now := &s.quotas, &Allowances[quota], s.Game.World.Tick
	refill := float64(now-q.refilled[quota]) * float64(allowance.PerSecond) / defs.TickRate
	q.used[quota], q.refilled[quota] = max(0, q.used[quota]-refill), now
	if q.used[quota]+float64(amount) > float64(allowance.Burst) {
		vm.Raise(L, "too many %s: a mod may have %d at once, and then %d a second", allowance.What, allowance.Burst, allowance.PerSecond)
	}
	q.used[quota] += float64(amount)
}

// Touch pays for the land between two cells that the mod has not touched lately, which may have to be generated.
func (s *Script) Touch(L *lua.LState, low, high geom.Cell) {
	q := &s.quotas
	from, to := voxel.ChunkOf(low), voxel.ChunkOf(high)
	if from == to && q.lastChunk != nil && *q.lastChunk == from {
		return
	}
	if q.touched == nil || len(q.touched) > rememberedChunks {
		q.touched = map[voxel.ChunkPos]bool{}
	}
	for x := from.X; x <= to.X; x++ {
		for z := from.Z; z <= to.Z; z++ {
			for y := max(from.Y, voxel.MinY>>voxel.ChunkBits); y <= min(to.Y, voxel.MaxY>>voxel.ChunkBits); y++ {
				if pos := (voxel.ChunkPos{X: x, Y: y, Z: z}); !q.touched[pos] {
					s.Spend(L, Chunks, 1)
					q.touched[pos] = true
				}
			}
		}
	}
	if q.lastChunk == nil {
		q.lastChunk = new(voxel.ChunkPos)
	}
	*q.lastChunk = from
}

// overworked adds a finished call to the tick's total, and is true for the call that takes it over the limit.
// The total then starts again, so that the mod's other handlers are not blamed too.
func (s *Script) overworked(instructions int64) bool {
	q := &s.quotas
	if now := s.Game.World.Tick; q.workTick != now {
		q.workTick, q.work = now, 0
	}
	if q.work += instructions; q.work <= TickBudgets*s.Game.Limits.Instructions {
		return false
	}
	q.work = 0
	return true
}
