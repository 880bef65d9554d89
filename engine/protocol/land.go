package protocol

import "emberbox/engine/defs"

// LandIsPlayable reports whether a chunk takes at most about a tenth of a second to generate, which is well within
// what a client accepts.
func LandIsPlayable(r *defs.Registry) bool { return chunkWork(r) <= maxChunkWork/20 }
