package translate

import (
	"path"
	"strings"

	"emberbox/scripting/api"
	"emberbox/scripting/mod"
	"emberbox/scripting/problem"
	"emberbox/scripting/tools/workspace"
	"emberbox/scripting/vm/syntax"
)

// A comment that starts so, on the line above a call, is passed on. It is gettext's custom.
const notePrefix = "-- TRANSLATORS:"

// textsOfCalls reads all of a mod's Lua but its tests.
func textsOfCalls(m *mod.Mod) (found []use, problems []*problem.Problem) {
	known, trees := newNames(), map[*mod.File]*syntax.File{}
	for _, file := range m.Files() {
		if name := strings.ToLower(file.Name); path.Ext(name) != ".lua" || strings.HasPrefix(name, workspace.TestsDir+"/") {
			continue
		}
		if tree, p := syntax.Parse(file.Display, string(file.Data)); p != nil {
			problems = append(problems, p)
		} else {
			trees[file] = tree
			syntax.Walk(tree.Main.Body, known.learn)
		}
	}
	for _, file := range m.Files() {
		if trees[file] != nil {
			r := fileReader{names: known, file: file, lines: strings.Split(string(file.Data), "\n")}
			syntax.Walk(trees[file].Main.Body, r.visit)
			found, problems = append(found, r.found...), append(problems, r.problems...)
		}
	}
	return found, problems
}

type fileReader struct {
	*names
	file     *mod.File
	lines    []string
	found    []use
	problems []*problem.Problem
}

func (r *fileReader) visit(node any) {
	p, is := node.(*syntax.Path)
	if !is {
		return
	}
	meaning := r.standsFor(p.Base)
	for _, step := range p.Steps {
		if step.Call && step.Key == nil && len(step.Args) > 0 && (meaning == api.Translate || meaning == api.TranslatePlural) {
			r.call(meaning, step)
		}
		meaning = r.after(meaning, step)
	}
}

func (r *fileReader) call(function string, call syntax.Step) {
	found, sources := use{file: r.file.Name, line: call.Line}, r.texts(call.Args[0])
	if call.Line >= 2 && call.Line-2 < len(r.lines) {
		if note, is := strings.CutPrefix(strings.TrimSpace(r.lines[call.Line-2]), notePrefix); is {
			found.note = note
		}
	}
	if function == api.TranslatePlural && len(call.Args) > 1 {
		found.plural = r.text(call.Args[1], 0)
	}
	if len(sources) == 0 || function == api.TranslatePlural && found.plural == "" {
		r.problems = append(r.problems, problem.WarningAt(r.file.Display, call.Line,
			"the text for ember.%s is not written out here, so the template lacks it; put what varies in a {placeholder}", function))
		return
	}
	for _, found.source = range sources {
		r.found = append(r.found, found)
	}
}
