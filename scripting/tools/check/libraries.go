package check

import (
	"regexp"
	"slices"
	"strings"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/suggest"
	"emberbox/scripting/api"
	"emberbox/scripting/problem"
	"emberbox/scripting/schema"
	"emberbox/scripting/vm/syntax"
)

// declaredKinds lists the mod's own kinds. It is false if a fault may have hidden one.
func (l *loading) declaredKinds() (kinds []*api.Kind, whole bool) {
	for _, name := range l.own.Kinds {
		declaration := l.catalog.Declaration(defs.Kind(name))
		if declaration == nil {
			return nil, false
		}
		kinds = append(kinds, declaration.Kind)
	}
	return kinds, len(l.unfinished) == 0
}

// unusedTags warns of the tags in the mod's lists of ids that stand for nothing. A mod that is not here may yet give them.
func (l *loading) unusedTags() (problems []*problem.Problem) {
	for _, entry := range l.catalog.Entries {
		for _, use := range entry.TagUses() {
			owner, file, line := entry.Fields.Locate(use.Path)
			if use.Mod == l.own.Mod.ID && owner == use.Mod && len(problems) < maxProblemsPerFile && len(l.catalog.Tagged(use.Tag, use.Kinds...)) == 0 {
				problems = append(problems, problem.WarningAt(file, line, "%s: %s", schema.PathText(use.Path), l.unusedTag(use.Tag, use.Kinds)))
			}
		}
	}
	return problems
}

func (l *loading) unusedTag(tag string, kinds []defs.Kind) problem.Text {
	var candidates []string
	for _, other := range l.catalog.Tags() {
		if len(l.catalog.Tagged(other, kinds...)) > 0 {
			candidates = append(candidates, "#"+other)
		}
	}
	what := "nothing that fits here"
	if len(kinds) == 1 {
		what = "no " + string(kinds[0])
	}
	return problem.Textf("%s has the tag %.80q%s", what, "#"+tag, suggest.DidYouMean("#"+tag, candidates))
}

// checkLibraryNames warns of a kind that does not exist, and of a tag that looks like a slip for another.
func (r *reading) checkLibraryNames(name string, function *api.Function, call syntax.Step) {
	known := r.loaded.catalog
	if function.Phase == api.AtTopLevel || isTest(r.file) || r.sets[name] {
		return
	}
	for i, argument := range call.Args[:min(len(call.Args), len(function.Params))] {
		switch text := literal(argument); {
		case text == "":
		case function.Params[i].Name == "kind" && api.KindNamed(defs.Kind(text)) == nil:
			kind := schema.Qualify(r.loaded.own.Mod.ID, text)
			if r.loaded.Mod(kind.Mod()) != nil && known.Find(api.KindOfKinds.Name, kind) == nil && !r.loaded.mayExist(kind, r.file.Display) {
				r.add(call.Line, false, "%s: %s", name, api.UnknownKind(text, known.IDs(api.KindOfKinds.Name)))
			}
		case function.Params[i].Name == "tag":
			tag, tags := strings.TrimPrefix(text, "#"), known.Tags()
			if hint := suggest.DidYouMean(tag, tags); hint.Meant != "" && !slices.Contains(tags, tag) {
				r.add(call.Line, false, "%s: nothing has the tag %.80q%s", name, tag, hint)
			}
		}
	}
}

var emitCall = regexp.MustCompile(`\bemit\s*\(?\s*["']([\w:]+)["']`)

// nearEvent gives the event that a mod emits, if a name looks like a slip for it. Others may be made as the mod runs.
func (l *loading) nearEvent(name defs.ID) suggest.Hint {
	source := l.Mod(name.Mod())
	if source == nil {
		return suggest.Hint{}
	}
	var emitted []defs.ID
	for _, file := range source.Files() {
		if !isLua(file) {
			continue
		}
		for _, match := range emitCall.FindAllSubmatch(file.Data, -1) {
			emitted = append(emitted, schema.Qualify(source.ID, string(match[1])))
		}
	}
	if slices.Contains(emitted, name) {
		return suggest.Hint{}
	}
	return api.Suggest(name, emitted)
}
