package translate

import (
	"testing"

	"emberbox/engine/core/locale/po"
	"emberbox/engine/core/settings"
	"emberbox/scripting/mod"
	"emberbox/scripting/tools/workspace"
)

func TestTheBaseGameIsWhollyTranslated(t *testing.T) {
	const content = "../../../content"
	target := workspace.NewFinder(content, mod.Sources{ContentDir: content, ModsDir: t.TempDir()}).Find()
	template, problems := Template(target, settings.Default())
	if problems = append(problems, target.Set.Problems...); len(problems) > 0 {
		t.Fatal(problems[0])
	}
	file := target.Mod.CatalogFile("de")
	catalog, _ := po.Parse(file.Raw)
	catalog.Update(template, "de")
	for _, entry := range catalog.Untranslated() {
		t.Errorf("%s lacks %q, from %s; `make generated` adds its entry", file.Display, entry.Source, entry.References[0])
	}
}
