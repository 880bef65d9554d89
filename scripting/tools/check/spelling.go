package check

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"emberbox/engine/core/suggest"
	"emberbox/scripting/mod"
	"emberbox/scripting/problem"
	"emberbox/scripting/schema"
	"emberbox/scripting/script"
)

// spellings warns of file names that load only because the game forgives case and backslashes.
func spellings(m *mod.Mod, definitions []script.Definition) (problems []*problem.Problem) {
	for _, definition := range definitions {
		eachText(definition.Fields, nil, func(text string, at []string) {
			name := strings.TrimPrefix(text, m.ID+":")
			if path.Ext(name) == "" {
				return
			}
			if file, err := m.File(name); err == nil && file.Name != path.Clean(name) {
				_, where, line := definition.Fields.Locate(at)
				problems = append(problems, misspelled(where, line, name, file.Name))
			}
		})
	}
	return problems
}

func misspelled(file string, line int, written, right string) *problem.Problem {
	return problem.WarningAt(file, line, "%q is not spelled as its file is%s", written, suggest.Hint{Meant: right})
}

func eachText(n *schema.Node, at []string, visit func(text string, at []string)) {
	if n.Kind == schema.StringNode {
		visit(n.Text, at)
	}
	for i, item := range n.Items {
		eachText(item, append(slices.Clip(at), strconv.Itoa(i+1)), visit)
	}
	for _, key := range n.Keys {
		eachText(n.Fields[key], append(slices.Clip(at), key), visit)
	}
}
