package install

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"emberbox/scripting/mod"
	"emberbox/scripting/pack/archive"
	. "emberbox/scripting/pack/packtest"
	"emberbox/scripting/pack/registry"
	"emberbox/scripting/pack/sign"
	. "emberbox/tests/filetest"
)

// player has a mods folder, and a published folder to install from.
type player struct {
	Folder
	t           *testing.T
	home, shelf string
}

func newPlayer(t *testing.T, published ...string) *player {
	home := t.TempDir()
	p := &player{Folder{Dir: filepath.Join(home, "game", "mods"), Client: &registry.Client{}}, t, home, filepath.Join(home, "shelf")}
	p.publish(nil, published...)
	return p
}

func (p *player) publish(key *sign.Key, specs ...string) {
	p.t.Helper()
	for _, spec := range specs {
		Must(p.t, p.Client.PublishFolder(p.t.Context(), Mod(p.t, spec, key), p.shelf))
	}
}

func (p *player) publishPack(version string, key *sign.Key, members ...*archive.Archive) {
	p.t.Helper()
	text := "version = '" + version + "'\n[settings.a]\nlevel = '" + version + "'\n[mods]\na = '*'\n"
	contents, _ := mod.OpenZip("winter.zip", Zip(p.t, "pack.toml", text))
	a, err := archive.OfPack(contents.Pack, members, archive.Options{Key: key, Uncompressed: true})
	Must(p.t, err)
	Must(p.t, p.Client.PublishFolder(p.t.Context(), a, p.shelf))
}

func (p *player) install(name string) (Report, error) {
	return p.Install(p.t.Context(), filepath.Join(p.shelf, name))
}

func (p *player) update(ids ...string) (Report, error) { return p.Update(p.t.Context(), ids) }
func (p *player) remove(ids ...string) (Report, error) { return p.Remove(p.t.Context(), ids) }

// describe gives what a game would load, with the setting that packs in these tests make.
func describe(set mod.Set) string {
	var words []string
	for _, m := range set.Mods {
		words = append(words, m.ID+" "+m.Version.String())
	}
	if level, set := set.Settings["a"]["level"]; set {
		words = append(words, "level "+level.Text)
	}
	return strings.Join(append(words, set.Broken...), ", ")
}

func (p *player) loads() string { return describe(mod.NewScanner(mod.Sources{ModsDir: p.Dir}).Scan()) }

// then checks a command's result, as in p.then("a 1.0.0")(p.install("a")).
func (p *player) then(want string, notes ...string) func(Report, error) {
	return func(report Report, err error) {
		p.t.Helper()
		if Must(p.t, err); p.loads() != want {
			p.t.Fatalf("the game loads %q, want %q", p.loads(), want)
		}
		for _, note := range notes {
			if !strings.Contains(strings.Join(report.Notes, "\n"), note) {
				p.t.Errorf("the notes are %q, want %q", report.Notes, note)
			}
		}
	}
}

// refuses checks a command that must fail and leave all as it was, as in p.refuses("why")(p.install("a")).
func (p *player) refuses(parts ...string) func(Report, error) {
	before := Snapshot(p.t, filepath.Dir(p.Dir))
	return func(_ Report, err error) {
		p.t.Helper()
		Refused(p.t, err, parts...)
		if after := Snapshot(p.t, filepath.Dir(p.Dir)); !maps.Equal(before, after) {
			p.t.Errorf("the folder was %v, and is %v", before, after)
		}
	}
}

func (p *player) read(name string) string {
	p.t.Helper()
	data, err := os.ReadFile(filepath.Join(p.Dir, name))
	Must(p.t, err)
	return string(data)
}
