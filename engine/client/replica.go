package client

import (
	"math"
	"slices"

	"emberbox/engine/defs"
	"emberbox/engine/geom"
	"emberbox/engine/protocol"
	"emberbox/engine/scene"
	"emberbox/engine/sim"
)

const (
	// Others are shown this many ticks in the past, so that there is nearly always a later sample to move toward.
	delayTicks    = 2 * protocol.SnapshotTicks
	keptSamples   = 12
	teleportGap   = 6 // metres between two samples that are not joined up
	flashSeconds  = 0.25
	corpseSeconds = 1.6
)

type sample struct {
	protocol.Motion
	tick int64
}

func (s *sample) position() geom.Vec3 { return geom.V(s.Position[0], s.Position[1], s.Position[2]) }

func (s *sample) velocity() geom.Vec3 {
	return geom.V(float64(s.Velocity[0]), float64(s.Velocity[1]), float64(s.Velocity[2]))
}

type replica struct {
	protocol.Look
	samples []sample // oldest first; never empty once listed
	flash   float64  // seconds left
	died    bool
	gone    bool
	fading  float64 // seconds since it went
}

func (r *replica) latest() *sample { return &r.samples[len(r.samples)-1] }

// replicas is every entity in range, as the server last told of it.
type replicas struct {
	byHandle map[sim.Handle]*replica
	list     []*replica
	newest   int64
	clock    float64 // the tick being shown
}

func (rs *replicas) apply(s *protocol.Snapshot) {
	rs.newest = s.Tick
	for _, r := range rs.list {
		if last := *r.latest(); last.tick != s.Tick && !r.gone {
			if len(r.samples) == keptSamples {
				r.samples = slices.Delete(r.samples, 0, 1)
			}
			r.samples = append(r.samples, sample{last.Motion, s.Tick})
		}
	}
	for _, look := range s.Looks {
		r := rs.byHandle[look.Handle]
		if r == nil {
			r = &replica{samples: []sample{{tick: s.Tick}}}
			rs.byHandle[look.Handle], rs.list = r, append(rs.list, r)
		}
		r.Look = look
	}
	for _, motion := range s.Motions {
		if r := rs.byHandle[motion.Handle]; r != nil {
			r.latest().Motion = motion
		}
	}
	for _, notice := range s.Notices {
		if r := rs.byHandle[notice.About]; r != nil && notice.Kind == sim.Hurt && notice.Amount > 0 {
			r.flash = flashSeconds
		} else if r != nil && notice.Kind == sim.Died {
			r.died = !r.Player
		}
	}
	for _, handle := range s.Gone {
		if r := rs.byHandle[handle]; r != nil {
			r.gone = true
			delete(rs.byHandle, handle)
		}
	}
}

// advance runs the clock a little fast or slow to keep it delayTicks behind, and never past what is known.
func (rs *replicas) advance(seconds float64) {
	rs.clock += seconds * defs.TickRate
	behind := float64(rs.newest) - delayTicks - rs.clock
	rs.clock += behind * min(1, 2*seconds)
	rs.clock = geom.Clamp(rs.clock, float64(rs.newest-(keptSamples-1)*protocol.SnapshotTicks), float64(rs.newest))
	rs.list = slices.DeleteFunc(rs.list, func(r *replica) bool {
		r.flash = max(0, r.flash-seconds)
		if r.gone {
			r.fading += seconds
		}
		return r.gone && (r.died && r.fading >= corpseSeconds || !r.died && rs.clock >= float64(r.latest().tick))
	})
}

// at places an entity between its samples. It returns the later of the two, for the state that cannot be blended.
func (r *replica) at(clock float64, actor *scene.Actor) (later *sample) {
	i := slices.IndexFunc(r.samples, func(s sample) bool { return float64(s.tick) >= clock })
	if i < 0 {
		i = len(r.samples) - 1
	}
	from, to, t := &r.samples[max(i-1, 0)], &r.samples[i], 1.0
	if from != to && from.position().Dist(to.position()) < teleportGap {
		t = geom.Clamp((clock-float64(from.tick))/float64(to.tick-from.tick), 0, 1)
	}
	actor.Position, actor.Velocity = from.position().Lerp(to.position(), t), from.velocity().Lerp(to.velocity(), t)
	actor.Yaw = float64(from.Yaw) + t*geom.Turn(float64(from.Yaw), float64(to.Yaw))
	actor.Pitch, actor.Gait = float64(from.Pitch)+t*float64(to.Pitch-from.Pitch), to.Gait
	return to
}

// fade is 1 within nine tenths of the range, and 0 at its edge.
func fade(distance, reach float64) float64 {
	return math.Sqrt(geom.Clamp((reach-distance)/(0.1*reach), 0, 1))
}
