package debugger

import (
	"slices"

	"github.com/google/go-dap"

	"emberbox/scripting/vm"
)

// Of each mod, no more waiting tasks and brains than this are listed.
const maxListedTasks = 100

const gameThreadName = "game"

// thread is what the editor takes for one: the calls under way, or a waiting task.
type thread struct {
	name   string
	frames []vm.Frame
}

func (h *halt) gatherThreads() {
	h.threads = []thread{{gameThreadName, fromFirstLua(h.tracer.Stack())}}
	for _, s := range h.game.Host.EveryScript() {
		for _, task := range page(s.Tasks(), 0, maxListedTasks) {
			if frames := fromFirstLua(task.Task.Stack()); len(frames) > 0 {
				h.threads = append(h.threads, thread{task.Name, frames})
			}
		}
	}
}

// fromFirstLua leaves out the built-in function that raised an error or is waiting, so that the editor shows the line that called it.
func fromFirstLua(frames []vm.Frame) []vm.Frame {
	if first := slices.IndexFunc(frames, func(f vm.Frame) bool { return !f.Function().IsG }); first >= 0 {
		return frames[first:]
	}
	return nil
}

// listThreads also serves while the game runs, and there is no halt.
func (h *halt) listThreads() (list []dap.Thread) {
	if h == nil {
		return []dap.Thread{{Id: gameThread, Name: gameThreadName}}
	}
	for i, t := range h.threads {
		list = append(list, dap.Thread{Id: i + 1, Name: t.name})
	}
	return list
}

func (h *halt) stackTrace(asked dap.StackTraceArguments) (reply, error) {
	t, err := byNumber(h.threads, asked.ThreadId, "thread")
	body := dap.StackTraceResponseBody{StackFrames: []dap.StackFrame{}, TotalFrames: len(t.frames)}
	for _, f := range page(t.frames, asked.StartFrame, asked.Levels) {
		h.frames = append(h.frames, f)
		shown := dap.StackFrame{Id: len(h.frames), Name: f.Name()}
		if handler := h.game.Host.Game.HandlerOf(f.Entry); handler != nil && f.Entry == f.Function() {
			shown.Name = handler.Name
		}
		file, line := f.Where()
		if h.at != nil && f.Is(h.at.Frame) {
			line = h.at.Line
		}
		if shown.Source = h.sourceOf(file); shown.Source != nil {
			shown.Line, shown.Column = line+h.lineOffset, 1
		} else {
			shown.PresentationHint = "subtle"
		}
		body.StackFrames = append(body.StackFrames, shown)
	}
	return reply{body: body}, err
}
