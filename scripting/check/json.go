package check

import (
	"encoding/json"
	"io"
	"regexp"
	"strconv"

	"emberbox/scripting/problem"
)

const reportVersion = 1

type report struct {
	Version  int       `json:"version"`
	Problems []finding `json:"problems"`
}

type finding struct {
	File       string `json:"file"`
	Line       int    `json:"line"`
	Severity   string `json:"severity"`
	Message    string `json:"message"`
	Suggestion string `json:"suggestion,omitempty"`
}

var suggestion = regexp.MustCompile(`did you mean (".*")\?$`)

// WriteJSON writes problems for an editor, as api-docs/testing.md describes.
func WriteJSON(out io.Writer, problems []*problem.Problem) error {
	r := report{Version: reportVersion, Problems: []finding{}}
	for _, p := range problems {
		f := finding{File: p.File, Line: p.Line, Severity: "error", Message: p.Message}
		if p.Warning {
			f.Severity = "warning"
		}
		if meant := suggestion.FindStringSubmatch(p.Message); meant != nil {
			f.Suggestion, _ = strconv.Unquote(meant[1])
		}
		r.Problems = append(r.Problems, f)
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}
