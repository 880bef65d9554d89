package builtin

import (
	"bytes"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"emberbox/engine/core/input"
	"emberbox/engine/core/locale"
	"emberbox/engine/core/locale/po"
	"emberbox/engine/core/settings"
)

var update = flag.Bool("update", false, "rewrite template.pot, and give the catalogues its entries")

const root = "../../../.."

// gameTemplate has the text of every call of locale.Text and locale.Plural, and the declared labels that the menus mark.
func gameTemplate(t *testing.T) *po.Template {
	template := po.NewTemplate("Emberbox")
	for _, folder := range []string{"engine", "scripting", "cli"} {
		err := fs.WalkDir(os.DirFS(root), folder, func(path string, _ fs.DirEntry, err error) error {
			if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
				addCalls(t, template, path)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, setting := range settings.Declared() {
		for _, text := range append([]string{setting.Label, setting.Doc}, setting.Choices...) {
			template.Add(text, "", "", "of the setting "+setting.Key)
		}
	}
	for _, binding := range input.Defaults() {
		template.Add(binding.Label, "", "", "what a key does")
	}
	for _, key := range input.Keys() {
		if input.IsWord(key.Label()) {
			template.Add(key.Label(), "", "", "the name of a key")
		}
	}
	return template
}

func addCalls(t *testing.T, template *po.Template, path string) {
	source, err := os.ReadFile(filepath.Join(root, path))
	if err != nil {
		t.Fatal(err)
	} else if !bytes.Contains(source, []byte("locale.")) {
		return
	}
	file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	literal := func(e ast.Expr) (text string) {
		if quoted, is := e.(*ast.BasicLit); is {
			text, _ = strconv.Unquote(quoted.Value)
		} else {
			t.Errorf("%s: %s must be a literal, to be found for the template", path, source[e.Pos()-1:e.End()-1])
		}
		return text
	}
	for node := range ast.Preorder(file) {
		call, is := node.(*ast.CallExpr)
		if !is {
			continue
		}
		var one, many string
		var values []ast.Expr
		switch string(source[call.Fun.Pos()-1 : call.Fun.End()-1]) {
		case "locale.Text":
			one, values = literal(call.Args[0]), call.Args[1:]
		case "locale.Plural":
			one, many, values = literal(call.Args[0]), literal(call.Args[1]), call.Args[3:]
		}
		wanted := slices.DeleteFunc(locale.Placeholders(one, many), func(name string) bool { return many != "" && name == locale.Count })
		for pair := range slices.Chunk(values, 2) {
			wanted = slices.DeleteFunc(wanted, func(name string) bool { return len(pair) == 2 && name == literal(pair[0]) })
		}
		if template.Add(one, many, path, ""); len(wanted) > 0 {
			t.Errorf("%s: %q is given no value for %v", path, one, wanted)
		}
	}
}

func TestTheTemplateIsCurrentAndEveryCatalogueIsWhole(t *testing.T) {
	template := gameTemplate(t)
	rewrite := func(name string, data []byte) {
		if err := os.WriteFile(name, data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if old, _ := os.ReadFile("template.pot"); *update {
		rewrite("template.pot", template.Bytes())
	} else if !bytes.Equal(old, template.Bytes()) {
		t.Error("template.pot is stale; run: make generated")
	}
	for _, language := range Catalogs().Languages() {
		name := string(language) + ".po"
		data, _ := files.ReadFile(name)
		if _, faults := po.Read(data, locale.Engine, language); len(faults) > 0 {
			t.Fatalf("%s:%d: %s", name, faults[0].Line, faults[0].Message)
		}
		catalog, _ := po.Parse(data)
		if catalog.Update(template, language); *update {
			rewrite(name, catalog.Bytes())
			continue
		}
		for _, entry := range catalog.Untranslated() {
			t.Errorf("%s lacks %q; `make generated` adds its entry", name, entry.Source)
		}
	}
}
