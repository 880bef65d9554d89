package debugger

import (
	"errors"
	"fmt"
	"slices"

	"github.com/google/go-dap"

	"emberbox/scripting/vm"
)

// The editor's id for whatever is running. Waiting tasks follow it.
const gameThread = 1

// halt is one stop of the game. The numbers by which the editor names its frames and values count from 1, and end with it.
type halt struct {
	*session
	over       chan struct{}
	at         *vm.Statement // nil at an error, and between ticks
	startsTick bool          // it was reached by stepping back
	threads    []thread
	frames     []vm.Frame
	containers []*container
}

// halt keeps the game's goroutine until the editor lets it go.
func (s *session) halt(event dap.StoppedEventBody, at *vm.Statement) {
	h := &halt{session: s, over: make(chan struct{}), at: at, startsTick: s.rewinding}
	h.gatherThreads()
	s.step, s.rewinding, s.pauseWaited = nil, false, false
	s.halting.Lock()
	if s.gone {
		s.halting.Unlock()
		return
	}
	s.halted = h
	s.pausing.Store(false)
	s.halting.Unlock()
	event.ThreadId, event.AllThreadsStopped = gameThread, true
	s.notify("stopped", &dap.StoppedEvent{Body: event})
	<-h.over
	s.tracer.Resumed()
}

func (s *session) currentHalt() *halt {
	s.halting.Lock()
	defer s.halting.Unlock()
	return s.halted
}

func (s *session) resume() {
	s.halting.Lock()
	defer s.halting.Unlock()
	if s.halted != nil {
		close(s.halted.over)
		s.halted = nil
	}
}

func (h *halt) stepOn(threadID int, kind vm.StepKind) (reply, error) {
	t, err := byNumber(h.threads, threadID, "thread")
	if err != nil {
		return reply{}, err
	}
	h.step = func(vm.Statement) bool { return true }
	if len(t.frames) > 0 {
		step := h.tracer.StepFrom(t.frames[0], kind)
		h.step = func(at vm.Statement) bool { return h.tracer.Ends(step, at) }
	}
	return reply{then: h.resume}, nil
}

// stepBack goes to the first statement that the halted mod ran in this tick, and from there, to its first in an earlier one.
func (h *halt) stepBack() (reply, error) {
	frames, tick := h.threads[0].frames, h.game.Timeline.Now()
	if len(frames) == 0 {
		return reply{}, errors.New("cannot step back: no mod is running; step forward into one first")
	}
	modID := frames[0].VM().Name()
	if h.startsTick {
		place, _ := slices.BinarySearch(h.ticksOfMod[modID], tick)
		if place == 0 {
			return reply{}, fmt.Errorf("cannot step back: %s is not known to have run before this tick", modID)
		}
		tick = h.ticksOfMod[modID][place-1]
	}
	s := h.session
	err := h.game.Timeline.Redo(tick, func() {
		s.rewinding, s.step = true, func(at vm.Statement) bool { return at.Frame.VM().Name() == modID }
	})
	if err != nil {
		return reply{}, fmt.Errorf("cannot step back: %w", err)
	}
	return reply{then: h.resume}, nil
}

func (h *halt) describeError() (reply, error) {
	if h.fault == nil {
		return reply{}, errors.New("the game has not stopped on an error")
	}
	return reply{body: dap.ExceptionInfoResponseBody{
		ExceptionId: "error", Description: h.fault.Message, BreakMode: "unhandled",
		Details: &dap.ExceptionDetails{Message: h.fault.Error(), StackTrace: h.fault.Traceback},
	}}, nil
}

func byNumber[T any](list []T, number int, what string) (item T, err error) {
	if number < 1 || number > len(list) {
		return item, fmt.Errorf("there is no %s %d in this stop", what, number)
	}
	return list[number-1], nil
}

// page gives count items from a start, or with a count of 0, all from there.
func page[T any](list []T, start, count int) []T {
	list = list[min(max(start, 0), len(list)):]
	if count > 0 {
		return list[:min(count, len(list))]
	}
	return list
}
