package script

import (
	"slices"

	"emberbox/engine/core/digest"
	"emberbox/engine/core/snapshot"
)

// Keep adds what all scripts share to a snapshot, while no handler runs.
func (g *Game) Keep(s *snapshot.Snapshot) {
	snapshot.Value(s, &g.Settings)
	snapshot.Value(s, &g.ListenersChanged)
	snapshot.Value(s, &g.lastHook)
	g.Pool.Keep(s)
	s.OnRestore(0, func() { clear(g.Hooks) }) // each live script puts its own back
}

// Keep adds the script to a snapshot, after its Game.
func (s *Script) Keep(to *snapshot.Snapshot) {
	s.VM.Keep(to)
	snapshot.Value(to, s)
	snapshot.Map(to, s.hooks)
	to.OnRestore(0, func() {
		s.changed = true // so that the save follows
		for hook, handler := range s.hooks {
			s.Game.Hooks[hook] = handler
		}
	})
	snapshot.Slice(to, s.Listeners)
	snapshot.Values(to, s.Handlers())
	snapshot.Slice(to, s.refs)
	snapshot.Values(to, slices.DeleteFunc(slices.Clone(s.refs), func(ref *Ref) bool { return ref == nil }))
	snapshot.Map(to, s.shown)
	snapshot.Map(to, s.uses)
	snapshot.Map(to, s.chunks)
	snapshot.Map(to, s.consoleGlobals)
	snapshot.Map(to, s.accounts)
	for _, a := range s.accounts {
		snapshot.Value(to, a)
	}
	snapshot.Map(to, s.footprint.touched)
	snapshot.Value(to, s.footprint.lastChunk)
	snapshot.Map(to, s.blocks.placed)
	snapshot.Map(to, s.blocks.removed)
	s.keepTimers(to)
	s.keepBrains(to)
}

func (s *Script) keepTimers(to *snapshot.Snapshot) {
	snapshot.Slice(to, s.clock.timers)
	snapshot.Values(to, slices.Clone(s.clock.timers))
	snapshot.Map(to, s.clock.failed)
	queue := slices.Clone(s.named.queue)
	to.OnRestore(16*len(queue), func() {
		clear(s.named.byOwner)
		s.named.queue = nil
		for _, t := range queue {
			s.named.Push(t)
		}
	})
}

func (s *Script) keepBrains(to *snapshot.Snapshot) {
	snapshot.Map(to, s.brains)
	all := make([]*brain, 0, len(s.brains))
	for _, b := range s.brains {
		for ; b != nil; b = b.inherited {
			all = append(all, b)
		}
	}
	snapshot.Values(to, all)
}

// Keep implements vm.Keeper, for a handle that its script has forgotten and that only Lua holds.
func (r *Ref) Keep(to *snapshot.Snapshot) {
	if i := r.handle.Index(); i >= len(r.script.refs) || r.script.refs[i] != r {
		snapshot.Value(to, r)
	}
}

// DeepDigest sums up what Digest leaves out: locals, timers, tasks and which handlers are on. It is only for one build.
func (s *Script) DeepDigest() digest.Sum {
	sum := s.VM.Digest().Add(uint64(s.clock.serial))
	for _, h := range s.Handlers() {
		if !h.Off {
			sum += digest.Sum(h.Calls).Text(h.Name)
		}
	}
	for _, t := range s.clock.timers {
		sum += digest.Sum(t.due).Add(uint64(t.serial))
	}
	for handle, b := range s.brains {
		sum += digest.Sum(b.wake).Add(uint64(handle))
	}
	return sum
}
