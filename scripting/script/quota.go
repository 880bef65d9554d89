package script

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/core/geom"
	"emberbox/engine/core/rate"
	"emberbox/engine/world/sim"
	"emberbox/engine/world/voxel"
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

// footprint is the land that a script has touched lately.
type footprint struct {
	touched   map[voxel.ChunkPos]bool
	lastChunk *voxel.ChunkPos
}

// Spend uses some of a quota, or raises an error if too little is left.
func (s *Script) Spend(L *lua.LState, quota Quota, amount int) {
	if !s.take(quota, amount) {
		s.refuse(L, "%s", Allowances[quota].refusal())
	}
}

// TrySpend is Spend for what is only for show. Going over is no error.
func (s *Script) TrySpend(L *lua.LState, quota Quota, amount int) bool {
	taken := s.take(quota, amount)
	if !taken && !s.paying.warned[quota] {
		s.paying.warned[quota] = true
		file, line := vm.Where(L)
		s.Warn(file, line, "%s; the rest are left out", Allowances[quota].refusal())
	}
	return taken
}

// ReserveEntity pays for one more entity, and gives the owner to count it against.
func (s *Script) ReserveEntity(L *lua.LState) string {
	if s.Game.World.Owned(s.paying.owner) >= sim.MaxOwned {
		s.refuse(L, "a mod may have at most %d entities in the world", sim.MaxOwned)
	}
	s.Spend(L, Spawns, 1)
	return s.paying.owner
}

func (a Allowance) refusal() string {
	return fmt.Sprintf("too many %s: a mod may have %d at once, and then %d a second", a.What, a.Burst, a.PerSecond)
}

func (s *Script) take(quota Quota, amount int) bool {
	limit := rate.Limit{PerSecond: float64(Allowances[quota].PerSecond), Burst: float64(Allowances[quota].Burst)}
	return s.paying.used[quota].Take(limit, s.Game.World.Tick, float64(amount))
}

// Touch pays for the land between two cells that the mod has not touched lately, which may have to be generated.
func (s *Script) Touch(L *lua.LState, low, high geom.Cell) {
	q := &s.footprint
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
