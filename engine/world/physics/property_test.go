package physics

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	pt "emberbox/engine/world/physics/physicstest"
)

// riot is rough land full of props, missiles and bodies of every sort, which are shoved, teleported and built over.
type riot struct {
	*stage
	random *rand.Rand
}

func newRiot(t *testing.T, seed uint64, actors int, settings Settings) riot {
	r := riot{newStage(t, pt.NewLand().Fill(pt.Water, -12, -3, -12, 0, 0, 0), settings), rand.New(rand.NewPCG(seed, 0))}
	for range 600 {
		r.edit(r.somewhere())
	}
	r.land.Commit()
	for i := range actors {
		def := pt.Sized(0.1+r.random.Float64()*1.5, 0.1+r.random.Float64()*3)
		if i == 7 {
			def = pt.Sized(16, 16)
		}
		def.Flying, def.Aquatic, def.Mass = i%9 == 0, i%11 == 0, 1+r.random.Float64()*200
		at := r.somewhere()
		r.add(def, at.X, at.Y, at.Z).Senses = i%2 == 0
	}
	for i := range 40 {
		r.Props = append(r.Props, Prop{geom.Standing(r.somewhere(), scatter(r.random, 1).Add(geom.V(1.1, 1.1, 1.1))), i%4 > 0, i%2 == 0})
		r.Missiles = append(r.Missiles, Missile{
			Position: r.somewhere(), Velocity: scatter(r.random, 30), Radius: 0.2, Gravity: 1, Bounce: float64(i%3) * 0.4, HitsActors: i%2 == 0,
		})
	}
	return r
}

func (r riot) somewhere() geom.Vec3 { return scatter(r.random, 16).Flat().Up(r.random.Float64() * 5) }

func (r riot) edit(at geom.Vec3) {
	if at.Y >= 0 {
		r.land.Set(at.Cell(), defs.BlockID(r.random.IntN(5)))
	}
}

func (r riot) intent() Intent {
	chance := func(n int) bool { return r.random.IntN(n) == 0 }
	intent := Intent{Move: scatter(r.random, 1), Pace: 1, Sprint: chance(2), Jump: chance(4), Dive: chance(6), Driven: chance(9)}
	if intent.Drive = scatter(r.random, 20); chance(9) {
		intent.Impulse = scatter(r.random, 100).Up(-50)
	}
	return intent
}

func (r riot) stir() {
	for i := range r.Actors {
		a := &r.Actors[i]
		a.Intent.Impulse, a.Backlog = geom.Vec3{}, nil
		switch r.random.IntN(60) {
		case 0:
			a.Position = r.somewhere().Up(-2)
		case 1, 2:
			a.Backlog = []Intent{r.intent(), r.intent()}
		case 3, 4, 5, 6:
			a.Intent = r.intent()
		}
	}
	if r.random.IntN(3) == 0 {
		r.edit(r.Actors[r.random.IntN(len(r.Actors))].Position)
	}
	r.land.Commit()
}

func TestSettingsNeverChangeResults(t *testing.T) {
	history := func(seed uint64, settings Settings) (string, Stats) {
		r, hash := newRiot(t, seed, 400, settings), sha256.New()
		for tick := range 13 {
			r.stir()
			before := slices.Clone(r.Actors)
			r.solver.Submit(&r.Frame)
			for i := range 300 { // as the game does, while the workers solve
				if i == 250 && tick%4 == 0 {
					r.edit(before[i].Position.Up(1))
				}
				if i%3 > 0 || tick%3 == 0 {
					fmt.Fprint(hash, r.sees(&before[i], &before[i+1]))
				}
			}
			r.solver.Collect()
			fmt.Fprint(hash, r.Missiles, len(r.Contacts), r.Contacts[len(r.Contacts)/2:][:50])
		}
		for _, a := range r.Actors {
			fmt.Fprint(hash, a.Body, a.Landed)
		}
		fmt.Fprint(hash, r.Contacts)
		return string(hash.Sum(nil)), r.solver.Stats()
	}
	for seed := range uint64(2) {
		want, _ := history(seed, Settings{})
		for _, settings := range []Settings{{1, false, 0}, {1, true, 1}, {2, false, 60}, {4, true, 0}, {8, true, 2}} {
			got, stats := history(seed, settings)
			if got != want || (stats.SightHits > 0) != (settings.KeepSightTicks > 0) {
				t.Errorf("seed %d, %+v: same as the synchronous solver is %v; %+v", seed, settings, got == want, stats)
			}
		}
	}
}

func TestNoActorEndsInABlockUnderTheGroundOrNowhere(t *testing.T) {
	for seed := range uint64(6) {
		r := newRiot(t, seed, 60, Settings{})
		for tick := range 200 {
			r.stir()
			r.run(1)
			for i := range r.Actors {
				if a := &r.Actors[i]; !a.Position.Finite() || !a.Velocity.Finite() || a.Position.Y < -3 || r.buried(a.box()) {
					t.Fatalf("seed %d, tick %d: actor %d of size %v is at %+v", seed, tick, i, a.Def.Size, a.Body)
				}
			}
		}
	}
}

func (r riot) buried(b geom.Box) bool {
	for y := math.Floor(b.Min.Y); y < min(b.Max.Y, 8); y++ {
		for z := math.Floor(b.Min.Z); z < b.Max.Z; z++ {
			for x := math.Floor(b.Min.X); x < b.Max.X; x++ {
				if r.land.Own().Def(geom.V(x, y, z).Cell()).Solid {
					return true
				}
			}
		}
	}
	return false
}

func TestMovePredictsTheSolverExactly(t *testing.T) {
	for seed := range uint64(6) {
		r := newRiot(t, seed, 40, Settings{Threads: 1})
		var solids []geom.Box
		for _, p := range r.Props {
			if p.Solid {
				solids = append(solids, p.Box)
			}
		}
		for i := range r.Actors {
			r.Actors[i].Def.Solid = false
		}
		for tick := range 150 {
			r.stir()
			r.random.Shuffle(len(solids), func(i, j int) { solids[i], solids[j] = solids[j], solids[i] })
			predicted := slices.Clone(r.Actors)
			r.run(1)
			for i, a := range predicted {
				landed := Move(&a.Body, a.Def, a.Intent, &r.Laws, r.land.Own(), solids)
				for _, intent := range a.Backlog {
					landed = max(landed, Move(&a.Body, a.Def, intent, &r.Laws, r.land.Own(), solids))
				}
				if got := r.Actors[i]; got.Body != a.Body || got.Landed != landed {
					t.Fatalf("seed %d, tick %d, actor %d: solved %+v, predicted %+v", seed, tick, i, got.Body, a.Body)
				}
			}
		}
	}
}
