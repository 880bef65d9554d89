package physics

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"emberbox/engine/core/geom"
	pt "emberbox/engine/world/physics/physicstest"
)

// walkers has one body in every nine square metres, walking at 2 m/s among steps and pillars.
func walkers(t testing.TB, count int, settings Settings) *stage {
	s, def := newStage(t, pt.NewLand(), settings), pt.Sized(0.8, 1.8)
	side := int(math.Ceil(math.Sqrt(float64(count))))
	for i := range count {
		x, z := i%side*3, i/side*3
		for y := range 3 - i%2*2 {
			s.land.Set(geom.C(int32(x+1), int32(y), int32(z+1)), pt.Stone)
		}
		s.add(def, float64(x), 0, float64(z)).Intent = Intent{Move: geom.Direction(float64(i)*2.4, 0), Pace: 0.5}
	}
	s.land.Commit()
	return s
}

func heap(t testing.TB, count int) *stage {
	s, def := newStage(t, pt.NewLand(), Settings{}), pt.Person()
	for range count {
		s.add(def, 0, 0, 0)
	}
	return s
}

// replay measures the same ticks over and over, so that the scene does not thin out.
func replay(b *testing.B, s *stage, ticks int) {
	actors, missiles := slices.Clone(s.Actors), slices.Clone(s.Missiles)
	s.run(ticks)
	b.ReportAllocs()
	for tick := 0; b.Loop(); tick++ {
		if tick%ticks == 0 {
			copy(s.Actors, actors)
			copy(s.Missiles, missiles)
		}
		s.run(1)
	}
}

func BenchmarkWalkers(b *testing.B) {
	for _, count := range []int{1000, 10000} {
		for _, threads := range []int{0, 2} {
			b.Run(fmt.Sprintf("count=%d/threads=%d", count, threads), func(b *testing.B) {
				replay(b, walkers(b, count, Settings{Threads: threads, DeferAABBUpdate: true}).run(60), 120)
			})
		}
	}
}

func BenchmarkThousandOnOneSpot(b *testing.B) { replay(b, heap(b, 1000), 30) }

func BenchmarkThousandMissilesAmongWalkers(b *testing.B) {
	s := walkers(b, 1000, Settings{})
	for i, a := range s.Actors {
		s.Missiles = append(s.Missiles, Missile{
			Position: a.Position.Up(2), Velocity: a.Intent.Move.Scale(30), Radius: 0.2, Gravity: 1, Bounce: 0.5, HitsActors: true, Ignore: int32(i),
		})
	}
	replay(b, s, 60)
}
