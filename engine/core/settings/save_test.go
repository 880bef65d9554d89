package settings

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFirstSaveHoldsOnlyWhatThePlayerChanged(t *testing.T) {
	path := filepath.Join(t.TempDir(), "emberbox", "settings.toml")
	f := load(t, path, "audio.volume=0", "graphics.fov=50")
	must(t, f.Set("graphics.fov", "90"))
	must(t, f.Set("graphics.gamma", "1"))
	must(t, f.SetKeys("jump", []string{"space"}))
	must(t, f.SetKeys("frost:freeze", []string{"h", "mouse_4"}))
	failsWith(t, f.Set("graphics.fov", "900"), "from 30 to 120")
	must(t, f.Save())
	equal(t, read(t, path), "version = 1\n\n[graphics]\nfov = 90\n\n[keys]\n\"frost:freeze\" = [\"h\", \"mouse_4\"]\n")
}

func TestSavingKeepsCommentsUnknownKeysAndLaterEdits(t *testing.T) {
	path := write(t, "")
	f := load(t, path)
	must(t, os.WriteFile(path, []byte("# Mine\r\n[graphics]\r\nfov  = 80 # wide\r\ngamma = 2 # dark room\r\nwidth = 800\r\nrays = 3\r\n\r\n# End\r\n"), 0o644))
	for _, set := range [][2]string{{"fov", "90"}, {"gamma", "1"}, {"width", "1280"}, {"vsync", "false"}} {
		must(t, f.Set("graphics."+set[0], set[1]))
	}
	must(t, f.Save())
	equal(t, read(t, path), "version = 1\r\n# Mine\r\n[graphics]\r\nfov  = 90 # wide\r\n# dark room\r\nrays = 3\r\nvsync = false\r\n\r\n# End\r\n")
}

func TestAFileThatCannotBeUnderstoodIsNeverOverwritten(t *testing.T) {
	for text, want := range map[string]string{"[graphics": "not valid TOML", "version = 2": "version 2", "graphics = 1": "clashes"} {
		path := write(t, "")
		f := load(t, path)
		must(t, os.WriteFile(path, []byte(text), 0o644))
		must(t, f.Set("graphics.fov", "90"))
		failsWith(t, f.Save(), want)
		equal(t, read(t, path), text)
	}
}

func TestSavingFollowsALinkAndLeavesNoLitter(t *testing.T) {
	target, link := write(t, ""), filepath.Join(t.TempDir(), "link.toml")
	must(t, os.Chmod(target, 0o640))
	must(t, os.Symlink(target, link))
	must(t, load(t, link).Save())
	equal(t, read(t, target), "version = 1\n")
	files, err := os.ReadDir(filepath.Dir(target))
	must(t, err)
	info, err := os.Stat(target)
	must(t, err)
	equal(t, []any{len(files), info.Mode().Perm()}, []any{1, os.FileMode(0o640)})
}

func TestWhatIsSavedIsWhatLoadsWhateverTheLayout(t *testing.T) {
	layouts := []string{
		"", "# only a comment", "[graphics]", "[mods]\n[keys] # none", read(t, "testdata/version1.toml"),
		"graphics.fov = 80\nkeys.jump = [\n 'j',\n 'k',\n] # two\nmods.frost.a = 1",
		"graphics = { fov = 80, gamma = 2 }\nkeys = {}\nmods = { frost = { a = 1 } }",
		"graphics = {\n fov = 80, # wide\n gamma = 2 # bright\n , vsync = false\n}\nkeys = { # none\n}",
		"mods = { frost.a = 1 }", "[mods]\nfrost.a = 1", "[mods.other]\na = '''x\ny'''\n[graphics.rays]\nn = 1",
		"[graphics.rays]\nn = 1\n[graphics]\n\t'fov'=80",
	}
	sets := strings.Fields(`graphics.fov=70 graphics.fov=99.5 graphics.gamma=1 graphics.gamma=2 graphics.vsync=true graphics.vsync=false
		keys.jump=space keys.jump=j,k keys.jump= keys.a:b=x player.name=Player player.name=A"\é limits.instructions=1e12
		mods.frost.a=2 mods.frost.b=x mods.fire.a=true mods.fire.big=1e300 mods.fire.a.b="\u0007"`)
	meaning := func(s Settings) []any {
		mods := map[string]any{}
		for mod, values := range s.Mods {
			for name, value := range values {
				mods[mod+"/"+name] = value.Data
			}
		}
		s.Mods = nil
		return []any{s, mods}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, layout := range layouts {
		for range 10 {
			path := write(t, layout)
			f := load(t, path)
			for range 8 {
				key, value, _ := strings.Cut(sets[random.IntN(len(sets))], "=")
				must(t, f.Set(key, value))
			}
			if err := f.Save(); err != nil {
				t.Fatalf("%v\n%s", err, layout)
			}
			equal(t, meaning(load(t, path).Settings), meaning(f.Settings))
			equal(t, strings.Count(read(t, path), "#"), strings.Count(layout, "#"))
		}
	}
}
