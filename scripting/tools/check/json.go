package check

import (
	"emberbox/scripting/problem"
)

// Report is problems as JSON for an editor, as api-docs/testing.md describes.
type Report struct {
	Problems []finding `json:"problems"`
}

type finding struct {
	File       string `json:"file"`
	Line       int    `json:"line"`
	Severity   string `json:"severity"`
	Message    string `json:"message"`
	Suggestion string `json:"suggestion,omitempty"`
}

// ReportOf keeps the problems' order.
func ReportOf(problems []*problem.Problem) Report {
	r := Report{Problems: []finding{}}
	for _, p := range problems {
		f := finding{File: p.File, Line: p.Line, Severity: "error", Message: p.Message, Suggestion: p.Suggestion}
		if p.Warning {
			f.Severity = "warning"
		}
		r.Problems = append(r.Problems, f)
	}
	return r
}
