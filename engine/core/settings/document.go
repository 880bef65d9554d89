package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"emberbox/engine/core/textfile"
)

const (
	maxFileSize = 128 << 10
	maxKeyParts = 16
)

// document is TOML text that knows where each key is, so that one can change without disturbing the rest.
type document struct {
	name, text string
	crlf       bool
	entries    []entry
	// tables begins with the root.
	tables []*table
}

// entry is one `key = value` whose value is not a table. Offsets are into the document's text.
type entry struct {
	path                   []string
	value                  Value
	table                  *table
	start, valueStart, end int
}

func (e entry) isVersion() bool { return slices.Equal(e.path, []string{"version"}) }

// table is the root, a [header] with its keys, or an inline table.
type table struct {
	path   []string
	inline bool
	// next is where a new key goes: after the brace of an inline table, or at the end of any other's last line.
	next int
}

func readDocument(path string) (*document, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist), path == os.DevNull:
		return parseDocument(path, "")
	case err != nil:
		return nil, fmt.Errorf("%s: cannot read the settings: %w", path, errors.Unwrap(err))
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: the settings must be an ordinary file", path)
	case info.Size() > maxFileSize:
		return nil, fmt.Errorf("%s: a settings file may hold at most %d KiB", path, maxFileSize>>10)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%s: cannot read the settings: %w", path, errors.Unwrap(err))
	}
	doc, err := parseDocument(path, string(textfile.Decode(data)))
	if err != nil {
		return nil, err
	}
	doc.crlf = bytes.IndexByte(data, '\r') >= 0
	return doc, doc.checkVersion()
}

func (d *document) checkVersion() error {
	i := slices.IndexFunc(d.entries, entry.isVersion)
	if i < 0 {
		return nil
	}
	value := d.entries[i].value
	switch version, _ := fromText(value.Text).Data.(float64); {
	case version > formatVersion:
		return fmt.Errorf("%s:%d: these settings are version %s and this Emberbox reads version %d; update Emberbox, or move the file away",
			d.name, value.Line, value.shown(), formatVersion)
	case version != formatVersion:
		return fmt.Errorf("%s:%d: version must be %d, not %s", d.name, value.Line, formatVersion, value.shown())
	}
	return nil
}

func parseDocument(name, text string) (*document, error) {
	var root map[string]any
	if err := toml.Unmarshal([]byte(text), &root); err != nil {
		return nil, syntaxError(name, text, err)
	}
	current := &table{}
	d := &document{name: name, text: text, tables: []*table{current}}
	var parser unstable.Parser
	parser.Reset([]byte(text))
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			if err := d.addEntry(root, current, node); err != nil {
				return nil, err
			}
			current.next = d.lineEnd(endOf(node))
			continue
		}
		path, keyEnd, err := d.fullKey(nil, node)
		if err != nil {
			return nil, err
		}
		if node.Kind == unstable.ArrayTable {
			return nil, fmt.Errorf("%s:%d: write [%s], with single brackets", name, d.line(keyEnd), dotted(path))
		}
		current = &table{path: path, next: d.lineEnd(keyEnd)}
		d.tables = append(d.tables, current)
	}
	return d, nil
}

func (d *document) addEntry(root map[string]any, parent *table, node *unstable.Node) error {
	path, keyEnd, err := d.fullKey(parent.path, node)
	if err != nil {
		return err
	}
	valueStart := len(d.text) - len(strings.TrimLeft(d.text[keyEnd:], " \t="))
	if node.Value().Kind == unstable.InlineTable {
		inline := &table{path: path, inline: true, next: valueStart + 1}
		d.tables = append(d.tables, inline)
		for children := node.Value().Children(); children.Next(); {
			if err := d.addEntry(root, inline, children.Node()); err != nil {
				return err
			}
		}
		return nil
	}
	value := Value{Data: root, Text: d.text[valueStart:endOf(node)], File: d.name, Line: d.line(keyEnd)}
	for _, part := range path {
		values, _ := value.Data.(map[string]any)
		value.Data = values[part]
	}
	switch data := value.Data.(type) {
	case int64:
		value.Data = float64(data)
	case string:
		value.Text = data
	}
	d.entries = append(d.entries, entry{path, value, parent, int(node.Raw.Offset), valueStart, endOf(node)})
	return nil
}

func (d *document) fullKey(parent []string, node *unstable.Node) (path []string, end int, err error) {
	path = slices.Clone(parent)
	for parts := node.Key(); parts.Next(); {
		path, end = append(path, string(parts.Node().Data)), endOf(parts.Node())
		if len(path) > maxKeyParts {
			return nil, 0, fmt.Errorf("%s:%d: a key may have at most %d parts", d.name, d.line(end), maxKeyParts)
		}
	}
	return path, end, nil
}

func endOf(node *unstable.Node) int { return int(node.Raw.Offset + node.Raw.Length) }

func (d *document) line(offset int) int { return 1 + strings.Count(d.text[:offset], "\n") }

func (d *document) lineEnd(offset int) int {
	rest, _, _ := strings.Cut(d.text[offset:], "\n")
	return offset + len(rest)
}
