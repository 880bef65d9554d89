package debugger

import (
	"fmt"
	"slices"

	"github.com/google/go-dap"
	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/runtime/host"
	"emberbox/scripting/vm"
)

// evaluationContext is where an expression is taken to stand.
type evaluationContext struct {
	machine *vm.VM
	frame   *vm.Frame // may be nil
}

// contextOf takes the innermost frame for 0, and between ticks, the console.
func (h *halt) contextOf(frameID int) (evaluationContext, error) {
	switch frames := h.threads[0].frames; {
	case frameID != 0:
		f, err := byNumber(h.frames, frameID, "frame")
		if err != nil {
			return evaluationContext{}, err
		}
		return evaluationContext{f.VM(), &f}, nil
	case len(frames) > 0:
		return evaluationContext{frames[0].VM(), &frames[0]}, nil
	}
	console, err := h.game.Host.Enter(host.ConsoleID)
	return evaluationContext{machine: console.VM}, err
}

// run takes statements only where the editor means to change something.
func (h *halt) run(context evaluationContext, text string, changes bool) ([]lua.LValue, error) {
	chunk, err := vm.CompileExpression(text, changes)
	if err != nil {
		return nil, err
	}
	if changes {
		h.game.Timeline.Pin()
	}
	return h.tracer.Evaluate(context.machine, context.frame, chunk)
}

func (h *halt) evaluate(asked dap.EvaluateArguments) (reply, error) {
	context, err := h.contextOf(asked.FrameId)
	if err != nil {
		return reply{}, err
	}
	results, err := h.run(context, asked.Expression, asked.Context != "hover" && asked.Context != "watch")
	body := dap.EvaluateResponseBody{Result: showAll(results)}
	if len(results) == 1 {
		body.Result, body.Type, body.VariablesReference = h.present(context, results[0])
	}
	return reply{body: body}, err
}

func (h *halt) setVariable(asked dap.SetVariableArguments) (reply, error) {
	c, err := byNumber(h.containers, asked.VariablesReference, "value")
	if err != nil {
		return reply{}, err
	}
	if c.listed == nil {
		c.listed = c.list()
	}
	place := slices.IndexFunc(c.listed, func(m member) bool { return m.name == asked.Name })
	if place < 0 || c.listed[place].set == nil {
		return reply{}, fmt.Errorf("%.80q cannot be set here; use the debug console", asked.Name)
	}
	results, err := h.run(c.context, "("+asked.Value+"\n)", true)
	if err != nil {
		return reply{}, err
	}
	c.listed[place].set(first(results))
	var body dap.SetVariableResponseBody
	body.Value, body.Type, body.VariablesReference = h.present(c.context, first(results))
	return reply{body: body}, nil
}

func (h *halt) setExpression(asked dap.SetExpressionArguments) (reply, error) {
	context, err := h.contextOf(asked.FrameId)
	if err != nil {
		return reply{}, err
	}
	results, err := h.run(context, fmt.Sprintf("%s = %s\nreturn %[1]s", asked.Expression, asked.Value), true)
	var body dap.SetExpressionResponseBody
	body.Value, body.Type, body.VariablesReference = h.present(context, first(results))
	return reply{body: body}, err
}
