package server

import "sync"

// MinSpeed is the slowest slow motion.
const MinSpeed = 0.01

// timeScale decides on which ticks the world steps.
type timeScale struct {
	mutex  sync.Mutex
	paused bool
	speed  float64
	owed   float64 // of a step
	asked  int     // single steps
}

// SetPaused stops or restarts the world. Reloads and messages go on.
func (s *Server) SetPaused(paused bool) {
	s.timeScale.mutex.Lock()
	defer s.timeScale.mutex.Unlock()
	if s.timeScale.paused = paused; !paused {
		s.timeScale.asked = 0
	}
}

// SetSpeed slows the world and its clients to a share of real time, from MinSpeed to 1.
func (s *Server) SetSpeed(factor float64) {
	s.timeScale.mutex.Lock()
	defer s.timeScale.mutex.Unlock()
	if s.timeScale.speed = 1; factor < 1 {
		s.timeScale.speed = max(factor, MinSpeed)
	}
}

// StepOnce lets a paused world take one step.
func (s *Server) StepOnce() {
	s.timeScale.mutex.Lock()
	defer s.timeScale.mutex.Unlock()
	if s.timeScale.paused {
		s.timeScale.asked++
	}
}

func (p *timeScale) state() (paused bool, speed float64) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.paused, p.speed
}

func (p *timeScale) due() bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.paused {
		due := p.asked > 0
		p.asked = max(0, p.asked-1)
		return due
	}
	if p.owed += p.speed; p.owed < 1 {
		return false
	}
	p.owed--
	return true
}
