package mod

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"emberbox/scripting/problem"
)

// document is decoded TOML that remembers the lines of its keys, three levels deep.
type document struct {
	values map[string]any
	lines  map[[3]string]int
}

func parseDocument(file *File) (*document, *problem.Problem) {
	doc := &document{lines: map[[3]string]int{}}
	if err := toml.Unmarshal(file.Data, &doc.values); err != nil {
		return nil, syntaxProblem(file, err)
	}
	var parser unstable.Parser
	parser.Reset(file.Data)
	var table []string
	for parser.NextExpression() {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			doc.record(file.Data, table, node)
		} else {
			table = doc.record(file.Data, nil, node)
		}
	}
	return doc, nil
}

func (d *document) line(keys ...string) int {
	var key [3]string
	copy(key[:], keys)
	return d.lines[key]
}

// record notes where a header or an assignment first names its keys, and returns its full key.
func (d *document) record(data []byte, keys []string, node *unstable.Node) []string {
	for parts := node.Key(); parts.Next() && len(keys) < 3; {
		keys = append(keys[:len(keys):len(keys)], string(parts.Node().Data))
		var key [3]string
		copy(key[:], keys)
		if d.lines[key] == 0 {
			d.lines[key] = 1 + bytes.Count(data[:parts.Node().Raw.Offset], []byte("\n"))
		}
	}
	if len(keys) < 3 && node.Kind == unstable.KeyValue && node.Value().Kind == unstable.InlineTable {
		for children := node.Value().Children(); children.Next(); {
			d.record(data, keys, children.Node())
		}
	}
	return keys
}

func syntaxProblem(file *File, err error) *problem.Problem {
	message := strings.TrimPrefix(err.Error(), "toml: ")
	var located *toml.DecodeError
	if !errors.As(err, &located) {
		return problem.At(file.Display, 0, "not valid TOML: %s", message)
	}
	line, _ := located.Position()
	if lines := strings.Split(string(file.Data), "\n"); line >= 1 && line <= len(lines) {
		if cause := likelyCause(lines[line-1]); cause != "" {
			return problem.At(file.Display, line, "not valid TOML: %s (%s)", cause, message)
		}
	}
	return problem.At(file.Display, line, "not valid TOML: %s", message)
}

// windowsPath finds a backslash that begins no escape.
var windowsPath = regexp.MustCompile(`(^|[^\\])\\[^\\"btnfr]`)

// likelyCause names the slips that are hard to see, or that the parser describes only by a character.
func likelyCause(line string) string {
	line = strings.Trim(line, " \t")
	_, value, assigns := strings.Cut(line, "=")
	value = strings.Trim(value, " \t")
	switch {
	case strings.ContainsAny(line, "“”„‘’") && strings.Count(line, `"`) < 2:
		return `the line has curly quotes; type straight ones (")`
	case strings.ContainsAny(line, "\u00a0\u200b\u202f\u3000\ufeff"):
		return "the line has a no-break or invisible space; type it again"
	case strings.HasPrefix(line, "--"), strings.HasPrefix(line, "//"), strings.HasPrefix(line, ";"):
		return "a comment starts with #"
	case strings.HasPrefix(line, "```"):
		return "the line is a code fence that was pasted with the text; delete it"
	case strings.Count(value, `"`) >= 2 && windowsPath.MatchString(value):
		return `a backslash starts an escape; write / in a path, or \\`
	case !assigns && strings.Contains(line, ":"):
		return `write key = "value", with = and not a colon`
	case assigns && !strings.ContainsAny(value, `"'[{`) && strings.Trim(value, "0123456789") != "":
		return `text and versions go in quotes, like "1.2.0"`
	}
	return ""
}
