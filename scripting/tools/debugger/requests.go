package debugger

import (
	"errors"
	"fmt"
	"time"

	"github.com/google/go-dap"

	"emberbox/scripting/vm"
)

const errorsFilter = "uncaught"

var errRunning = errors.New("the game is running; pause it first")

func (s *session) answer(message dap.Message) (reply, error) {
	if request, begins := message.(*dap.InitializeRequest); begins {
		return s.initialize(request.Arguments)
	}
	if s.attached.Load() != s {
		return reply{}, errors.New("the first request must be initialize")
	}
	switch request := message.(type) {
	case *dap.AttachRequest, *dap.LaunchRequest:
		return reply{}, nil
	case *dap.ConfigurationDoneRequest:
		return reply{then: func() { s.configure.Do(func() { close(s.configured) }) }}, nil
	case *dap.DisconnectRequest:
		s.attached.Store(nil)
		return reply{}, nil
	case *dap.SetBreakpointsRequest:
		return s.setBreakpoints(request.Arguments)
	case *dap.SetExceptionBreakpointsRequest:
		s.stopsOnErrors.Store(len(request.Arguments.Filters) > 0)
		return reply{}, nil
	case *dap.SourceRequest:
		return s.sources.content(request.Arguments)
	case *dap.PauseRequest:
		return reply{then: func() { s.pausing.Store(s.currentHalt() == nil) }}, nil
	case *dap.ThreadsRequest:
		return reply{body: dap.ThreadsResponseBody{Threads: s.currentHalt().listThreads()}}, nil
	}
	return s.answerAboutHalt(message)
}

func (s *session) initialize(editor dap.InitializeRequestArguments) (reply, error) {
	if editor.PathFormat != "path" {
		return reply{}, errors.New(`pathFormat must be "path"`)
	}
	if s.attached.Load() != s && !editor.LinesStartAt1 {
		s.lineOffset = -1
	}
	if !s.attached.CompareAndSwap(nil, s) {
		return reply{}, errors.New("an editor is attached to this game already")
	}
	capabilities := dap.Capabilities{
		SupportsConfigurationDoneRequest: true, SupportsConditionalBreakpoints: true, SupportsLogPoints: true,
		SupportsEvaluateForHovers: true, SupportsSetVariable: true, SupportsSetExpression: true, SupportsExceptionInfoRequest: true,
		SupportsDelayedStackTraceLoading: true, SupportsStepBack: s.canRewind,
		ExceptionBreakpointFilters: []dap.ExceptionBreakpointsFilter{{
			Filter: errorsFilter, Label: "Uncaught errors", Description: "Stop at an error before its handler is switched off.", Default: true,
		}},
	}
	return reply{capabilities, func() { s.notify("initialized", &dap.InitializedEvent{}) }}, s.conn.SetReadDeadline(time.Time{})
}

func (s *session) answerAboutHalt(message dap.Message) (reply, error) {
	var answer func(h *halt) (reply, error)
	switch request := message.(type) {
	case *dap.ContinueRequest:
		return reply{dap.ContinueResponseBody{AllThreadsContinued: true}, s.resume}, nil
	case *dap.NextRequest:
		answer = func(h *halt) (reply, error) { return h.stepOn(request.Arguments.ThreadId, vm.StepOver) }
	case *dap.StepInRequest:
		answer = func(h *halt) (reply, error) { return h.stepOn(request.Arguments.ThreadId, vm.StepIn) }
	case *dap.StepOutRequest:
		answer = func(h *halt) (reply, error) { return h.stepOn(request.Arguments.ThreadId, vm.StepOut) }
	case *dap.StepBackRequest, *dap.ReverseContinueRequest:
		answer = (*halt).stepBack
	case *dap.ExceptionInfoRequest:
		answer = (*halt).describeError
	case *dap.StackTraceRequest:
		answer = func(h *halt) (reply, error) { return h.stackTrace(request.Arguments) }
	case *dap.ScopesRequest:
		answer = func(h *halt) (reply, error) { return h.scopes(request.Arguments.FrameId) }
	case *dap.VariablesRequest:
		answer = func(h *halt) (reply, error) { return h.variables(request.Arguments) }
	case *dap.SetVariableRequest:
		answer = func(h *halt) (reply, error) { return h.setVariable(request.Arguments) }
	case *dap.SetExpressionRequest:
		answer = func(h *halt) (reply, error) { return h.setExpression(request.Arguments) }
	case *dap.EvaluateRequest:
		answer = func(h *halt) (reply, error) { return h.evaluate(request.Arguments) }
	default:
		return reply{}, fmt.Errorf("the request %q is not supported", message.(dap.RequestMessage).GetRequest().Command)
	}
	if h := s.currentHalt(); h != nil {
		return answer(h)
	}
	return reply{}, errRunning
}
