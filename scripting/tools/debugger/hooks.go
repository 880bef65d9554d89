package debugger

import (
	"slices"

	"github.com/google/go-dap"
	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/problem"
	"emberbox/scripting/runtime/host"
	"emberbox/scripting/vm"
)

// Stepping back again and again can reach at least this many of a mod's ticks.
const rememberedTicks = 1024

// hooks implements vm.DebugHooks, on the game's goroutine.
type hooks struct{ *Debugger }

func (h hooks) Entering(v *vm.VM) {
	ticks, now := h.ticksOfMod[v.Name()], h.game.Timeline.Now()
	if len(ticks) > 0 && ticks[len(ticks)-1] == now {
		return
	}
	earlier, _ := slices.BinarySearch(ticks, now)
	h.ticksOfMod[v.Name()] = append(ticks[max(earlier-rememberedTicks, 0):earlier], now)
}

func (h hooks) Tracing() bool {
	s := h.listening()
	return s != nil && (s.step != nil || s.pausing.Load() || len(*s.breakpoints.Load()) > 0)
}

func (h hooks) AtStatement(at vm.Statement) {
	s := h.listening()
	if s == nil || !isLuaFile(at.File) {
		return
	}
	stepped := s.step != nil && s.step(at)
	if s.rewinding && !stepped {
		return // other mods come before the one that was stepped back in
	}
	switch hit := s.breakpointsHit(at); {
	case len(hit) > 0 && !s.rewinding:
		s.halt(dap.StoppedEventBody{Reason: "breakpoint", HitBreakpointIds: hit}, &at)
	case stepped:
		s.halt(dap.StoppedEventBody{Reason: "step"}, &at)
	case s.pausing.Load():
		s.halt(dap.StoppedEventBody{Reason: "pause"}, &at)
	}
}

// AtError passes over what a test or an importing mod may be about to catch, and over slips at the console.
func (h hooks) AtError(p *problem.Problem, entry lua.LValue, outermost bool) {
	s, handler := h.listening(), h.game.Host.Game.HandlerOf(entry)
	if s == nil || !s.stopsOnErrors.Load() || p.File == host.ConsoleFile || handler == nil && !outermost || handler != nil && handler.IsExport() {
		return
	}
	s.fault = p
	s.halt(dap.StoppedEventBody{Reason: "exception", Description: "Paused on an error", Text: p.Message}, nil)
	s.fault = nil
}
