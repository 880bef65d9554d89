package server

// LimitHeldRuns stands for clients that can hold less, so that a test need not fill one.
func (s *Server) LimitHeldRuns(most int) {
	for _, p := range s.peers {
		p.land.most = most
	}
}

// StreamInBackground makes batches as Run does.
func (s *Server) StreamInBackground() { s.realTime = true }
