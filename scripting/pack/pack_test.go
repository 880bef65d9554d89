package pack

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"emberbox/engine/core/settings"
	"emberbox/scripting/mod"
	"emberbox/scripting/pack/registry"
	"emberbox/scripting/pack/source"
	"emberbox/scripting/problem"
	"emberbox/scripting/runtime/game"
	. "emberbox/tests/filetest"
)

// warningsOf packs the folder "src" of some files, which must succeed, and gives a line for each warning.
func warningsOf(t *testing.T, files ...string) string {
	t.Helper()
	content := t.TempDir()
	Write(t, content, "init.lua", "")
	Enter(t, append(files, "src/LICENSE", "")...)
	var said strings.Builder
	_, err := Packer{
		Config:    game.Config{Settings: settings.Default(), Sources: mod.Sources{Content: os.DirFS(content)}},
		Finder:    &source.Finder{Context: t.Context(), Client: &registry.Client{}},
		NoPreview: true,
		Report:    func(p *problem.Problem) { said.WriteString(filepath.ToSlash(p.Error()) + "\n") },
	}.Pack("src")
	if err != nil {
		t.Fatalf("%v\n%s", err, &said)
	}
	return said.String()
}

func TestVoxelsOfColourZeroAreWarnedOf(t *testing.T) {
	const oneVoxel = "VOX \x96\x00\x00\x00MAIN\x00\x00\x00\x00\x2c\x00\x00\x00" +
		"SIZE\x0c\x00\x00\x00\x00\x00\x00\x00\x01\x00\x00\x00\x01\x00\x00\x00\x01\x00\x00\x00" +
		"XYZI\x08\x00\x00\x00\x00\x00\x00\x00\x01\x00\x00\x00\x00\x00\x00"
	said := warningsOf(t, "src/init.lua", `ember.model("a", { file = "a.vox" }) ember.item("b", { model = "b.vox" })`,
		"src/a.vox", oneVoxel+"\x01", "src/b.vox", oneVoxel+"\x00")
	if !strings.HasPrefix(said, "src/init.lua:1: warning:") || !strings.Contains(said, `"b.vox": colour 0`) || strings.Contains(said, "a.vox") {
		t.Errorf("the warnings are:\n%s", said)
	}
}
