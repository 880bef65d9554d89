package docgen

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/scripting/api"
	"emberbox/scripting/mod"
	"emberbox/scripting/runtime/game"
)

var update = flag.Bool("update", false, "write the generated files")

const (
	root    = "../../.."
	docsDir = root + "/api-docs"
)

var baseGame = sync.OnceValue(func() *defs.Registry {
	g := game.Open(game.Config{Sources: mod.Sources{ContentDir: root + "/content"}, Flat: true, Stdout: os.Stdout, Stderr: os.Stderr})
	defer g.Close()
	return g.Host.World.Registry
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestGeneratedFilesAreCurrent(t *testing.T) {
	const remedy = "run `go test ./scripting/tools/docgen -update`"
	files := Files(baseGame())
	for name, want := range files {
		path := filepath.Join(docsDir, name)
		if got, _ := os.ReadFile(path); string(got) != want && *update {
			write(t, path, want)
		} else if string(got) != want {
			t.Errorf("api-docs/%s is stale; %s", name, remedy)
		}
	}
	for _, entry := range must(os.ReadDir(filepath.Join(docsDir, referenceDir))) {
		name := referenceDir + "/" + entry.Name()
		if files[name] == "" && (!*update || os.Remove(filepath.Join(docsDir, name)) != nil) {
			t.Errorf("api-docs/%s is no longer generated; %s", name, remedy)
		}
	}
}

func TestEverythingIsDescribed(t *testing.T) {
	want := func(what, doc string) {
		if strings.TrimSpace(doc) == "" {
			t.Errorf("%s has no description", what)
		}
	}
	for _, f := range everyFunction() {
		want("the function "+f.Name, f.Doc)
	}
	for _, event := range api.Events {
		want("the event "+event.Name, event.Doc)
	}
	for _, variable := range api.Variables {
		want("the variable "+variable.Name, variable.Doc)
	}
	for _, record := range recordsOf(everyFunction()) {
		want(record.Name, record.Doc)
		for _, field := range record.Fields {
			want(record.Name+"."+field.Name, field.Doc)
		}
	}
	for _, p := range newManual(baseGame()).pages {
		if want(p.file, p.doc); p.example == "" {
			t.Errorf("%s has no example", p.file)
		}
	}
}

func TestEveryNamedTypeIsDeclaredOnce(t *testing.T) {
	text := definitions()
	declared := map[string]int{}
	for _, match := range regexp.MustCompile(`---@(?:class|alias) (\S+)`).FindAllStringSubmatch(text, -1) {
		declared[match[1]]++
	}
	used := regexp.MustCompile(`ember\.[A-Z]\w*`).FindAllString(text, -1)
	slices.Sort(used)
	for _, name := range slices.Compact(used) {
		if declared[name] != 1 {
			t.Errorf("%s is declared %d times", name, declared[name])
		}
	}
}

func TestEveryLinkInTheReferenceLeadsSomewhere(t *testing.T) {
	files, links := Files(baseGame()), regexp.MustCompile(`\]\(([^)#]+)(?:#([^)]+))?\)`)
	for name, text := range files {
		for _, link := range links.FindAllStringSubmatch(text, -1) {
			path := filepath.ToSlash(filepath.Join(filepath.Dir(name), link[1]))
			target := files[path]
			if target == "" {
				data, _ := os.ReadFile(filepath.Join(docsDir, path))
				target = string(data)
			}
			if target == "" || link[2] != "" && !strings.Contains(strings.ReplaceAll(strings.ToLower(target), " ", "-"), "#-"+link[2]+"\n") {
				t.Errorf("%s: nothing is at %s", name, link[0])
			}
		}
	}
}
