package problem

import (
	"cmp"
	"errors"
	"fmt"

	"emberbox/engine/core/suggest"
)

// Code says what sort of problem it is, for code that treats one sort specially. Most problems need none.
type Code string

// The codes, each with its Subject.
const (
	MissingFile Code = "missing-file" // the name that was asked for
	UnknownID   Code = "unknown-id"   // the id
	NilValue    Code = "nil-value"    // none: nil was used where it cannot be
	LeftOut     Code = "left-out"     // why the mod's relations to others keep it from loading
	OverQuota   Code = "over-quota"   // the mod that caused the work, or "" if the mod itself did
	Aborted     Code = "aborted"      // none: the call was ended from outside, as for time or memory
)

// Detail is what a message says, in a form that code can read. No code looks inside a message.
type Detail struct {
	Code       Code
	Subject    string
	Suggestion string // what may have been meant
}

// Text is a message, or a part of one, with its detail.
type Text struct {
	Message string
	Detail
}

// Detailed is a value that brings a detail into the message that it is formatted into.
type Detailed interface{ Details() Detail }

// Textf is fmt.Sprintf, but keeps the detail of any argument that is a suggest.Hint, is Detailed, or wraps an error that is.
func Textf(format string, args ...any) Text {
	text := Text{Message: fmt.Sprintf(format, args...)}
	for _, arg := range args {
		var detail Detail
		switch arg := arg.(type) {
		case suggest.Hint:
			detail.Suggestion = arg.Meant
		case Detailed:
			detail = arg.Details()
		case error:
			if wrapped := Detailed(nil); errors.As(arg, &wrapped) {
				detail = wrapped.Details()
			}
		}
		if detail.Code != "" {
			text.Code, text.Subject = detail.Code, detail.Subject
		}
		text.Suggestion = cmp.Or(detail.Suggestion, text.Suggestion)
	}
	return text
}

// As gives the text a code.
func (t Text) As(code Code, subject string) Text {
	t.Code, t.Subject = code, subject
	return t
}

// Details implements Detailed.
func (d Detail) Details() Detail { return d }

// Empty reports whether there is nothing to say.
func (t Text) Empty() bool { return t.Message == "" }

func (t Text) String() string { return t.Message }

// HintOr is the hint if there is one, and otherwise some advice.
func HintOr(hint suggest.Hint, format string, args ...any) Text {
	if hint.Meant != "" {
		return Textf("%s", hint)
	}
	return Textf(format, args...)
}
