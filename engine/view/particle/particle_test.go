package particle

import (
	"math"
	"math/rand/v2"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

func emitter(rate, lifetime float64) *defs.Emitter {
	return &defs.Emitter{Meta: defs.Meta{ID: "t:sparks"}, Rate: rate, Lifetime: lifetime}
}

func started(def *defs.Emitter, at geom.Vec3, time float64) (*System, *scene.Scene) {
	s, sc := &System{}, &scene.Scene{Time: time, Sources: []scene.Source{{Def: def, Position: at, Previous: at, Key: 7}}}
	s.Update(sc)
	return s, sc
}

func run(s *System, sc *scene.Scene, frames int, step float64) {
	for range frames {
		sc.Time += step
		s.Update(sc)
	}
}

func living(b *Batch) (records []Record) {
	for number := b.first; number != b.next; number++ {
		records = append(records, b.ring[b.slot(number)])
	}
	return records
}

func age(r Record, now float64) float64 { return float64(int32(Ticks(now)-r.Birth)) / TicksPerSecond }

func place(b *Batch, r Record) geom.Vec3 {
	return b.Region.Add(geom.V(float64(r.X>>8), float64(r.Y>>8), float64(r.Z>>8)).Scale(1.0 / UnitsPerMetre))
}

func TestBirthsAreEvenAtAnyFrameRateAndThroughStutter(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for name, step := range map[string]func() float64{
		"10":      func() float64 { return 1.0 / 10 },
		"60":      func() float64 { return 1.0 / 60 },
		"240":     func() float64 { return 1.0 / 240 },
		"stutter": func() float64 { return 0.4 * math.Pow(random.Float64(), 6) },
	} {
		const rate = 137
		s, sc := started(emitter(rate, 100), geom.Vec3{}, 0)
		for sc.Time < 10 {
			run(s, sc, 1, min(step(), 10-sc.Time))
		}
		if s.Live() != 10*rate {
			t.Errorf("%s: %d born in ten seconds, want %d", name, s.Live(), 10*rate)
		}
		records := living(s.Batches()[0])
		for i := 1; i < len(records); i++ {
			if gap := age(records[i-1], 10) - age(records[i], 10); math.Abs(gap-1.0/rate) > 2.0/TicksPerSecond {
				t.Fatalf("%s: births %d and %d are %g s apart", name, i-1, i, gap)
			}
		}
	}
}

func TestNoBeatIsLostPast255(t *testing.T) {
	var s Scheduler
	s.Advance(0.5)
	if got := s.Emissions(200_000, 0).Count; got != 100_000 {
		t.Errorf("%d emissions", got)
	}
}

func TestCatchUpAfterAStallIsBounded(t *testing.T) {
	s, sc := started(emitter(100, 60), geom.Vec3{}, 0)
	if run(s, sc, 1, 3600); s.Live() != 100*MaxCatchUp {
		t.Errorf("%d born after an hour's stall", s.Live())
	}
	s, sc = started(emitter(100, 0.1), geom.Vec3{}, 0)
	if run(s, sc, 1, 3600); s.Live() != 10 {
		t.Errorf("%d born, of which only 10 could still be alive", s.Live())
	}
}

func TestSourcesShareATimerAndUnusedOnesAreEvicted(t *testing.T) {
	var s Scheduler
	for key := range uint64(100) {
		s.Emissions(float64(1+key%4), key)
	}
	if len(s.timers) != 4 {
		t.Errorf("%d timers for 4 frequencies", len(s.timers))
	}
	for range 10 {
		s.Advance(1)
		s.Emissions(2, 0)
	}
	if len(s.timers) != 1 || s.timers[2] == nil {
		t.Errorf("timers left: %v", s.timers)
	}
}

func TestUselessFrequenciesNeverBeat(t *testing.T) {
	var s Scheduler
	s.Advance(1)
	for _, frequency := range []float64{0, -5, math.NaN(), math.Inf(1)} {
		if emissions := s.Emissions(frequency, 1); emissions.Count != 0 || len(s.timers) != 0 {
			t.Errorf("frequency %g: %+v", frequency, emissions)
		}
	}
}

func TestSlowSourcesOfOneFrequencyDoNotPulseTogether(t *testing.T) {
	const sources, frames = 600, 60
	for _, shift := range []int{0, 32} {
		var s Scheduler
		total := 0
		for frame := range frames {
			s.Advance(1.0 / frames)
			emissions := 0
			for key := range uint64(sources) {
				emissions += s.Emissions(1, (key+1)<<shift).Count
			}
			if total += emissions; emissions > 3*sources/frames {
				t.Errorf("%d of %d sources emit in frame %d", emissions, sources, frame)
			}
		}
		if total != sources {
			t.Errorf("%d emissions from %d sources in one period", total, sources)
		}
	}
}

func TestUploadsAreOnlyTheNewSlicesAndKeepAMirrorTrue(t *testing.T) {
	s, sc := started(emitter(6000, 0.5), geom.Vec3{}, 0)
	var mirror []Record
	for frame := range 400 {
		if frame == 200 {
			sc.Sources[0].Def = emitter(60, 0.5)
		}
		run(s, sc, 1, 1.0/60)
		batch := s.Batches()[0]
		resized := len(mirror) != batch.Capacity()
		if resized {
			mirror = make([]Record, batch.Capacity())
		}
		sent, slices := 0, 0
		batch.Upload(func(at int, records []Record) { sent, slices = sent+copy(mirror[at:], records), slices+1 })
		if slices > 2 || !resized && sent > 101 {
			t.Fatalf("frame %d sent %d records in %d slices", frame, sent, slices)
		}
		for i, want := range living(batch) {
			if mirror[(int(batch.First())+i)%len(mirror)] != want {
				t.Fatalf("frame %d: the mirror is wrong at particle %d", frame, i)
			}
		}
	}
	if len(mirror) != minCapacity {
		t.Errorf("a ring of %d is kept for %d particles", len(mirror), s.Live())
	}
}

func TestAgesSurviveTheWrapOfTheClock(t *testing.T) {
	const wrap = 1 << 32 / TicksPerSecond
	s, sc := started(emitter(100, 5), geom.Vec3{}, 3*wrap-1)
	run(s, sc, 120, 1.0/60)
	for i, record := range living(s.Batches()[0]) {
		if got, want := age(record, sc.Time), 2-float64(i)/100; math.Abs(got-want) > 0.011 {
			t.Fatalf("particle %d is %g s old, want %g", i, got, want)
		}
	}
}

func TestAMovingSourceLeavesAnExactTrailFarFromTheOrigin(t *testing.T) {
	from := geom.V(-987_654.321, 12.5, 999_000.125)
	s, sc := started(emitter(100, 5), from, 0)
	sc.Sources[0].Position = from.Add(geom.V(10, 0, 0))
	run(s, sc, 1, 0.5)
	batch := s.Batches()[0]
	for _, record := range living(batch) {
		want := from.Add(geom.V(10-20*age(record, sc.Time), 0, 0))
		if got := place(batch, record); got.Dist(want) > 0.001 || batch.Bounds().Nearest(got) != got {
			t.Fatalf("born at %v, want %v within %v", got, want, batch.Bounds())
		}
	}
	if batch.Live() != 50 {
		t.Errorf("%d born", batch.Live())
	}
}

func TestBirthsBeyondTheCapAreDroppedUntilThereIsRoom(t *testing.T) {
	s, sc := &System{}, &scene.Scene{Bursts: []scene.Burst{{Def: emitter(0, 1), Count: math.MaxInt}}}
	if run(s, sc, 2, 0.1); s.Live() != MaxLive {
		t.Errorf("%d alive", s.Live())
	}
	sc.Bursts[0].Count = 5
	if run(s, sc, 1, 1); s.Live() != 5 {
		t.Errorf("%d alive once the first had died", s.Live())
	}
}

func TestAReloadedEmitterChangesItsLivingParticlesAndLeavesNothing(t *testing.T) {
	s, sc := started(emitter(100, 10), geom.Vec3{}, 0)
	run(s, sc, 60, 1.0/60)
	for _, viaRegistry := range []bool{false, true} {
		changed := emitter(100, 2)
		sc.Sources[0].Def = changed
		if viaRegistry {
			sc.Sources, sc.Registry = nil, defs.NewRegistry()
			sc.Registry.Add(changed.ID, changed)
		}
		if run(s, sc, 1, 0); len(s.Batches()) != 1 || s.Batches()[0].Def != changed || s.Live() != 100 {
			t.Fatalf("%d batches of %d particles", len(s.Batches()), s.Live())
		}
	}
	if run(s, sc, 3, 1); len(s.Batches())+len(s.index)+s.Live() != 0 {
		t.Errorf("%d batches of %d particles are left", len(s.Batches()), s.Live())
	}
}

func TestWarmGivesTheSteadyStateAndRunsOnWithoutASeam(t *testing.T) {
	s, sc := started(emitter(50, 4), geom.Vec3{}, 9)
	if s.Warm(sc); s.Live() != 200 {
		t.Errorf("%d alive", s.Live())
	}
	run(s, sc, 60, 1.0/60)
	records := living(s.Batches()[0])
	for i := 1; i < len(records); i++ {
		if gap := age(records[i-1], sc.Time) - age(records[i], sc.Time); math.Abs(gap-0.02) > 1e-4 {
			t.Fatalf("a gap of %g s at particle %d", gap, i)
		}
	}
}

func TestAClockSetBackRepeatsNoBeatsAndARewindClears(t *testing.T) {
	s, sc := started(emitter(100, 60), geom.Vec3{}, 10)
	run(s, sc, 1, 0.5)
	run(s, sc, 1, -0.25)
	if run(s, sc, 1, 0.25); s.Live() != 50 {
		t.Errorf("%d born in half a second", s.Live())
	}
	if run(s, sc, 1, -5); s.Live() != 0 {
		t.Errorf("%d particles from the future", s.Live())
	}
}

func TestASmallSourceHasItsOwnBatchAtHalfTheSize(t *testing.T) {
	def := emitter(60, 1)
	def.Size, def.Speed = []float64{0.2, 0.4}, defs.Range{Min: 1, Max: 3}
	s := &System{}
	s.Warm(&scene.Scene{Sources: []scene.Source{{Def: def, Key: 1}, {Def: def, Key: 2, Small: true}}})
	sizes := map[float64]float64{}
	for _, batch := range s.Batches() {
		sizes[batch.Def.Size[1]] = batch.Def.Speed.Max
	}
	if len(sizes) != 2 || sizes[0.4] != 3 || sizes[0.2] != 1.5 {
		t.Errorf("speeds by size: %v", sizes)
	}
}

func TestScatteredBurstsOpenOnlySoManyBatches(t *testing.T) {
	s, sc := &System{}, &scene.Scene{}
	for i := range maxBatches + 100 {
		sc.Bursts = append(sc.Bursts, scene.Burst{Def: emitter(0, 60), Position: geom.V(float64(i%80), 0, float64(i/80)).Scale(RegionSize), Count: 1})
	}
	s.Update(sc)
	s.Update(sc)
	if len(s.Batches()) != maxBatches || s.Live() != 2*maxBatches {
		t.Errorf("%d particles in %d batches", s.Live(), len(s.Batches()))
	}
}

func TestAJumpTakesBurstsAwayAndLeavesAFireBurning(t *testing.T) {
	s, sc := started(emitter(10, 2), geom.Vec3{}, 0)
	sc.Bursts = []scene.Burst{{Def: &defs.Emitter{Meta: defs.Meta{ID: "t:blast"}, Lifetime: 9}, Count: 500}}
	s.Update(sc)
	sc.Bursts, sc.Jumped = nil, true
	if s.Update(sc); s.Live() < 19 || s.Live() > 21 {
		t.Errorf("%d particles are alive", s.Live())
	}
}
