package docgen

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"emberbox/scripting/schema"
)

func TestEveryDeclaredLimitIsInItsRowOfTheReference(t *testing.T) {
	files, homes := Files(baseGame()), newManual(baseGame()).homes
	want := func(file, name string, info *schema.Info) {
		for ; info != nil; info = info.Item {
			if info.Item != nil && info.Most == 0 {
				t.Errorf("%s: %s is a list or a map with no limit", file, name)
			}
			row := regexp.MustCompile(fmt.Sprintf("(?m)^\\| `%s` .*up to %d ", name, info.Most))
			if info.Most > 0 && !row.MatchString(files[referenceDir+"/"+file]) {
				t.Errorf("%s does not say that %s is limited to %d", file, name, info.Most)
			}
		}
	}
	for _, record := range recordsOf(everyFunction()) {
		for _, field := range record.Fields {
			want(homes[record.Name], field.Name, field.Type)
		}
	}
	for _, p := range newManual(baseGame()).pages {
		for _, f := range p.functions {
			for _, param := range f.Params {
				want(p.file, param.Name, param.Type)
			}
		}
	}
}

// The packages whose constants can limit a mod. The engine exports those that do. The limits of the language and of a
// mod's files are in lua.md and mods.md.
var (
	scriptingPackages = []string{"scripting/schema", "scripting/script", "scripting/api", "scripting/runtime/catalog", "scripting/tools/modtest"}
	enginePackages    = []string{"engine/asset/*", "engine/core/defs", "engine/core/entity", "engine/net/server", "engine/world/*"}
)

// notLimits are named like limits, but refuse a mod nothing.
var notLimits = map[string]string{
	"api.MaxArguments":         "the size of a buffer",
	"catalog.maxErrors":        "shortens a report",
	"modtest.longestPath":      "shortens a report",
	"schema.maxFaults":         "shortens a report",
	"script.maxMessageBytes":   "shortens a report",
	"script.mostRemembered":    "the size of a cache",
	"script.longestRemembered": "the size of a cache",
	"voxel.MaxRay":             "beyond any range that a mod can ask for",
}

var (
	limitName    = regexp.MustCompile(`^([mM]ax|[mM]ost|[lL]ongest)[A-Z]`)
	writtenLimit = regexp.MustCompile(`(at most|more than|the limit is) \d`)
	// The functions whose arguments reach the reference as a Range.
	declarers = []string{"Range", "ListOf", "OneOrMore", "MapOf", "vector"}
)

func parseSources(folders []string) (files []*ast.File) {
	for _, folder := range folders {
		for _, path := range must(filepath.Glob(filepath.Join(root, folder, "*.go"))) {
			if !strings.HasSuffix(path, "_test.go") {
				files = append(files, must(parser.ParseFile(token.NewFileSet(), path, nil, 0)))
			}
		}
	}
	return files
}

// namesIn lists all that a part of a file mentions, as package.Name.
func namesIn(file *ast.File, node ast.Node) (names []string) {
	ast.Inspect(node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			if owner, is := n.X.(*ast.Ident); is {
				names = append(names, owner.Name+"."+n.Sel.Name)
				return false
			}
		case *ast.Ident:
			names = append(names, file.Name.Name+"."+n.Name)
		}
		return true
	})
	return names
}

func declaredLimits(file *ast.File) (names []string) {
	for n := range ast.Preorder(file) {
		call, is := n.(*ast.CallExpr)
		if !is {
			continue
		}
		function, _ := call.Fun.(*ast.Ident)
		if method, is := call.Fun.(*ast.SelectorExpr); is {
			function = method.Sel
		}
		if function != nil && slices.Contains(declarers, function.Name) {
			for _, argument := range call.Args {
				names = append(names, namesIn(file, argument)...)
			}
		}
	}
	return names
}

func limitConstants(file *ast.File) (names []*ast.Ident) {
	for n := range ast.Preorder(file) {
		if declaration, is := n.(*ast.GenDecl); is && declaration.Tok == token.CONST {
			for _, spec := range declaration.Specs {
				names = append(names, spec.(*ast.ValueSpec).Names...)
			}
		}
	}
	return slices.DeleteFunc(names, func(name *ast.Ident) bool { return !limitName.MatchString(name.Name) })
}

func TestEveryLimitInTheCodeIsInTheReference(t *testing.T) {
	scripting := parseSources(scriptingPackages)
	page := must(parser.ParseFile(token.NewFileSet(), "limits.go", nil, 0))
	stated := namesIn(page, page)
	for _, file := range scripting {
		stated = append(stated, declaredLimits(file)...)
		for n := range ast.Preorder(file) {
			if text, is := n.(*ast.BasicLit); is && writtenLimit.MatchString(text.Value) {
				t.Errorf("%s has a limit that is not a named constant: %s", file.Name.Name, text.Value)
			}
		}
	}
	found := map[string]bool{}
	for _, file := range slices.Concat(scripting, parseSources(enginePackages)) {
		for _, constant := range limitConstants(file) {
			name := file.Name.Name + "." + constant.Name
			found[name] = true
			if (constant.IsExported() || slices.Contains(scripting, file)) && !slices.Contains(stated, name) && notLimits[name] == "" {
				t.Errorf("%s is not in the reference; use it in a declaration, or give it a row in limits.go", name)
			}
		}
	}
	for name := range notLimits {
		if !found[name] {
			t.Errorf("notLimits has %s, which is gone", name)
		}
	}
}
