package script

import (
	"fmt"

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
	overruns int
	stopped  bool
	warned   [numQuotas]bool
}

// Spend uses some of a quota, or raises an error if too little is left.
func (s *Script) Spend(L *lua.LState, quota Quota, amount int) {
	if !s.take(quota, amount) {
		vm.Raise(L, "%s", Allowances[quota].refusal())
	}
}

// Afford is Spend for what is only for show. Going over is no error, since another mod may be causing all the events.
func (s *Script) Afford(L *lua.LState, quota Quota, amount int) bool {
	taken := s.take(quota, amount)
	if !taken && !s.quotas.warned[quota] {
		s.quotas.warned[quota] = true
		file, line := vm.Where(L)
		s.Warn(file, line, Allowances[quota].refusal()+"; the rest are left out")
	}
	return taken
}

func (a Allowance) refusal() string {
	return fmt.Sprintf("too many %s: a mod may have %d at once, and then %d a second", a.What, a.Burst, a.PerSecond)
}

func (s *Script) take(quota Quota, amount int) bool {
	q, allowance, now := &s.quotas, &Allowances[quota], s.Game.World.Tick
	refill := float64(now-q.refilled[quota]) * float64(allowance.PerSecond) / defs.TickRate
	q.used[quota], q.refilled[quota] = max(0, q.used[quota]-refill), now
	if q.used[quota]+float64(amount) > float64(allowance.Burst) {
		return false
	}
	q.used[quota] += float64(amount)
	return true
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
func (s *Script) overworked(instructions int64) bool {
	q := &s.quotas
	if now := s.Game.World.Tick; q.workTick != now {
		q.workTick, q.work = now, 0
	}
	q.work += instructions
	return !q.stopped && s.resting()
}

// resting reports whether the mod may run no more on this tick.
func (s *Script) resting() bool {
	q := &s.quotas
	return q.stopped || q.work > TickBudgets*s.Game.Limits.Instructions && q.workTick == s.Game.World.Tick
}
