// Package problem is the one shape of everything that is said to a modder about their files.
package problem

import (
	"fmt"
	"slices"
	"strings"
)

// Problem is an error or a warning about a place in a mod.
type Problem struct {
	Mod       string // id of the mod at fault, if known
	File      string // as the user would type it
	Line      int    // 0 when the whole file is meant
	Message   string
	Traceback string
	Warning   bool
	Tick      int64 // on which a running mod had it; 0 for any other
	Private   bool  // it quotes a setting, which may be a secret
	Detail
}

// At makes an error about a line of a file. Its message is made by Textf.
func At(file string, line int, format string, args ...any) *Problem {
	text := Textf(format, args...)
	return &Problem{File: file, Line: line, Message: text.Message, Detail: text.Detail}
}

// WarningAt makes a warning about a line of a file.
func WarningAt(file string, line int, format string, args ...any) *Problem {
	p := At(file, line, format, args...)
	p.Warning = true
	return p
}

// AnyError reports whether any of some problems is more than a warning.
func AnyError(problems []*Problem) bool {
	return slices.ContainsFunc(problems, func(p *Problem) bool { return !p.Warning })
}

// Error gives "file:line: message", without the traceback.
func (p *Problem) Error() string {
	var text strings.Builder
	if p.File != "" {
		text.WriteString(p.File)
		if p.Line > 0 {
			fmt.Fprintf(&text, ":%d", p.Line)
		}
		text.WriteString(": ")
	}
	if p.Warning {
		text.WriteString("warning: ")
	}
	text.WriteString(p.Message)
	return text.String()
}
