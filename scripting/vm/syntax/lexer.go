package syntax

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"emberbox/scripting/problem"
	"emberbox/scripting/vm/number"
)

// The kind of a keyword or symbol is its own text.
const (
	kindName   = "<name>"
	kindString = "<string>"
	kindNumber = "<number>"
	kindEnd    = "<eof>"
)

const maxQuotedLength = 80

type token struct {
	kind   string
	text   string // as written
	value  string // of a string
	number float64
	line   int // where it ends
}

type lexer struct {
	file, source string
	at, line     int
	escapes      []LaterEscape
}

func (l *lexer) fail(near, format string, args ...any) {
	if len(near) > maxQuotedLength {
		near = strings.ToValidUTF8(near[:maxQuotedLength], "") + "..."
	}
	if len(near) == 1 && (near[0] < ' ' || near[0] == 127) {
		near = fmt.Sprintf("char(%d)", near[0])
	}
	panic(problem.At(l.file, l.line, "%s near '%s'%s", fmt.Sprintf(format, args...), near, l.hintAt(near)))
}

// peek gives 0 past the end.
func (l *lexer) peek(ahead int) byte {
	if l.at+ahead < len(l.source) {
		return l.source[l.at+ahead]
	}
	return 0
}

func (l *lexer) ended() bool { return l.at >= len(l.source) }

func isDigit(c byte) bool   { return '0' <= c && c <= '9' }
func isNewline(c byte) bool { return c == '\n' || c == '\r' }
func isWord(c byte) bool    { return c == '_' || isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z' }

func isKeyword(word string) bool {
	switch word {
	case "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "if", "in", "local",
		"nil", "not", "or", "repeat", "return", "then", "true", "until", "while":
		return true
	}
	return false
}

func (l *lexer) skipWhile(wanted func(byte) bool) {
	for !l.ended() && wanted(l.source[l.at]) {
		l.at++
	}
}

func (l *lexer) skipLine() { l.skipWhile(func(c byte) bool { return !isNewline(c) }) }

func (l *lexer) skipNewline() {
	if next := l.peek(1); isNewline(next) && next != l.peek(0) {
		l.at++
	}
	l.at++
	l.line++
}

func (l *lexer) skipSpaceAndComments() {
	for {
		switch c := l.peek(0); {
		case isNewline(c):
			l.skipNewline()
		case c == ' ' || c == '\t' || c == '\v' || c == '\f':
			l.at++
		case c == '-' && l.peek(1) == '-':
			l.at += 2
			if level, ok := l.bracket('['); ok {
				l.longText(level, "comment")
			} else {
				l.skipLine()
			}
		default:
			return
		}
	}
}

func (l *lexer) next() (t token) {
	l.skipSpaceAndComments()
	start := l.at
	switch c := l.peek(0); {
	case l.ended():
		return token{kind: kindEnd, text: kindEnd, line: l.line}
	case isDigit(c) || c == '.' && isDigit(l.peek(1)):
		t.kind, t.number = kindNumber, l.numeral()
	case isWord(c):
		l.skipWhile(isWord)
		if !isKeyword(l.source[start:l.at]) {
			t.kind = kindName
		}
	case c == '"' || c == '\'':
		t.kind, t.value = kindString, l.quotedText()
	case c == '[' && (l.peek(1) == '[' || l.peek(1) == '='):
		level, ok := l.bracket('[')
		if !ok {
			l.fail(l.source[start:start+1+level], "invalid long string delimiter")
		}
		t.kind, t.value = kindString, l.longText(level, "string")
	case c == '.':
		l.skipWhile(func(c byte) bool { return c == '.' && l.at < start+3 })
	case l.peek(1) == '=' && strings.IndexByte("=~<>", c) >= 0, c == ':' && l.peek(1) == ':':
		l.at += 2
	case c >= utf8.RuneSelf:
		l.refuseCharacter()
	default:
		l.at++
	}
	t.text, t.line = l.source[start:l.at], l.line
	if t.kind == "" {
		t.kind = t.text
	}
	return t
}

// refuseCharacter explains what a word processor or a web page has done to the code.
func (l *lexer) refuseCharacter() {
	r, size := utf8.DecodeRuneInString(l.source[l.at:])
	var message string
	switch {
	case size == 1:
		message = fmt.Sprintf("unexpected byte %d outside a string; save the file as UTF-8", l.peek(0))
	case '\u2018' <= r && r <= '\u201f':
		message = fmt.Sprintf(`curly quote %c cannot start or end a string; retype it as a straight " or '`, r)
	case r == '\u00a0' || r == '\u202f' || r == '\u2007':
		message = fmt.Sprintf("no-break space (%U) in code; retype it as an ordinary space", r)
	case !unicode.IsPrint(r):
		message = fmt.Sprintf("invisible character (%U) in code; delete it", r)
	case unicode.Is(unicode.Pd, r) || r == '\u2212':
		message = fmt.Sprintf("typographic dash %c (%U) in code; retype it as -", r, r)
	default:
		message = fmt.Sprintf("unexpected symbol near '%c'; outside strings and comments Lua takes only ASCII", r)
	}
	panic(problem.At(l.file, l.line, "%s", message))
}

func (l *lexer) numeral() float64 {
	start := l.at
	l.skipWhile(func(c byte) bool { return isDigit(c) || c == '.' })
	if l.peek(0)|0x20 == 'e' && (l.peek(1) == '+' || l.peek(1) == '-') {
		l.at += 2
	}
	l.skipWhile(isWord)
	value, ok := number.Parse(l.source[start:l.at])
	if !ok {
		l.fail(l.source[start:l.at], "malformed number")
	}
	return value
}

// bracket recognises `[==[` or `]==]` without consuming it.
func (l *lexer) bracket(side byte) (level int, ok bool) {
	if l.peek(0) != side {
		return 0, false
	}
	for l.peek(1+level) == '=' {
		level++
	}
	return level, l.peek(1+level) == side
}

func (l *lexer) longText(level int, what string) string {
	opened := l.line
	l.at += level + 2
	if isNewline(l.peek(0)) {
		l.skipNewline()
	}
	var text []byte
	for !l.ended() {
		if closing, ok := l.bracket(']'); ok && closing == level {
			l.at += level + 2
			return string(text)
		}
		if level == 0 && l.peek(0) == '[' && l.peek(1) == '[' {
			l.fail("[", "nesting of [[...]] is deprecated")
		}
		if c := l.peek(0); isNewline(c) {
			l.skipNewline()
			text = append(text, '\n')
		} else {
			l.at++
			text = append(text, c)
		}
	}
	if opened != l.line {
		what += fmt.Sprintf(" (starting at line %d)", opened)
	}
	l.fail(kindEnd, "unfinished long %s", what)
	return ""
}

func (l *lexer) quotedText() string {
	start, quote := l.at, l.peek(0)
	var text []byte
	for l.at++; ; {
		switch c := l.peek(0); {
		case l.ended() || isNewline(c):
			l.refuseUnfinished(l.source[start:l.at])
		case c == quote:
			l.at++
			return string(text)
		case c == '\\' && l.at+1 < len(l.source):
			text = append(text, l.escape(start))
		default:
			l.at++
			text = append(text, c)
		}
	}
}

func (l *lexer) refuseUnfinished(text string) {
	switch {
	case strings.ContainsAny(text, "\u2018\u2019\u201c\u201d"):
		l.fail(text, "unfinished string (a curly quote cannot end it)")
	case l.ended():
		l.fail(kindEnd, "unfinished string")
	}
	l.fail(text, "unfinished string")
}

func (l *lexer) escape(stringStart int) byte {
	backslash := l.at
	l.at++
	c := l.peek(0)
	switch {
	case isNewline(c):
		l.skipNewline()
		return '\n'
	case isDigit(c):
		code := 0
		for ; l.at <= backslash+3 && isDigit(l.peek(0)); l.at++ {
			code = code*10 + int(l.peek(0)-'0')
		}
		if code > 255 {
			l.fail(l.source[stringStart:backslash], "escape sequence too large")
		}
		return byte(code)
	}
	l.at++
	if c == 'x' || c == 'u' || c == 'z' {
		l.escapes = append(l.escapes, LaterEscape{c, l.line})
	}
	if i := strings.IndexByte("abfnrtv", c); i >= 0 {
		return "\a\b\f\n\r\t\v"[i]
	}
	return c
}
