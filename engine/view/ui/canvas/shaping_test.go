package canvas

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"emberbox/engine/core/locale"
	"emberbox/engine/view/ui/fallback"
)

// withFonts has an Arabic font, one with 中, and one that is damaged, all from our dependencies' test data.
func withFonts(t *testing.T) *Canvas {
	dir := t.TempDir()
	for module, name := range map[string]string{"github.com/go-text/typesetting": "Amiri-Regular.ttf", "golang.org/x/image": "CFFTest.otf"} {
		root, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", module).Output()
		if err != nil {
			t.Fatal(err)
		}
		data, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "font", "testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		for name, data := range map[string][]byte{name: data, "0-cut-" + name: data[:len(data)/3]} {
			if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	c := begun(1)
	c.Fonts = fallback.InFolder(dir)
	return c
}

// settled lays a text out once its fonts have been found.
func settled(c *Canvas, text string) []placedGlyph {
	c.Width(text, plain)
	c.Fonts.Wait()
	c.Begin(800, 600, 1)
	return c.shaped(text, c.faceOf(plain)).glyphs
}

func drawn(c *Canvas, text string) int {
	before := len(c.Overlay().Quads)
	c.Text(c.Bounds, text, plain)
	return (len(c.Overlay().Quads) - before) / 2 // each has a shadow
}

func TestALackingLetterIsBlankUntilItsFontIsFoundAndABoxIfThereIsNone(t *testing.T) {
	c := withFonts(t)
	if got := drawn(c, "Жλ中ก"); got != 2 {
		t.Errorf("%d letters are drawn at first", got)
	}
	glyphs, box := settled(c, "Жλ中ก"), c.glyph(c.faceOf(plain), '□').mask
	if glyphs[2].fallback == nil || c.placed(glyphs[2].glyphKey).mask == box || c.placed(glyphs[3].glyphKey).mask != box || drawn(c, "Жλ中ก") != 4 {
		t.Errorf("the glyphs are %+v", glyphs)
	}
	c.Fonts = fallback.InFolder(filepath.Join(t.TempDir(), "none"))
	c.Begin(800, 600, 1)
	if glyphs = settled(c, "中"); c.placed(glyphs[0].glyphKey).mask != box {
		t.Errorf("with no fonts, the glyphs are %+v", glyphs)
	}
}

func TestArabicJoinsAndRunsFromTheRight(t *testing.T) {
	c := withFonts(t)
	alone, joined := settled(c, "ب"), settled(c, "ببب")
	if len(joined) != 3 || slices.ContainsFunc(joined, func(g placedGlyph) bool { return g.fallback == nil || g.id == alone[0].id }) {
		t.Errorf("alone it is %+v, and joined %+v", alone, joined)
	}
	order := ""
	for _, g := range settled(c, "ب (ab) 12 د!") {
		if g.fallback == nil {
			order += string(g.letter)
		} else {
			order += map[bool]string{true: "B", false: "D"}[g.id == alone[0].id]
		}
	}
	if order != "!D 12 (ab) B" {
		t.Errorf("from the left it is %q", order)
	}
}

func TestTextWithoutSpacesWrapsButNotBeforeAFullStop(t *testing.T) {
	c := begun(1)
	got := c.Wrap("a 中中中中中中。中中中", plain, c.Width("中中中中", plain), 9)
	if want := []string{"a 中中", "中中中", "中。中中", "中"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	long := strings.Repeat("中", 3000)
	if got := strings.Join(c.Wrap(long, plain, 700, 999), ""); got != long {
		t.Errorf("%d bytes of %d are left", len(got), len(long))
	}
}

func TestTextIsResolvedWhereverItIsMeasured(t *testing.T) {
	c, text := begun(1), locale.Text("Quit")
	c.Translator = locale.NewTranslator(locale.Catalog{Entries: []locale.Entry{{Source: "Quit", Forms: []string{"Spiel beenden"}}}})
	got := slices.Concat(c.Wrap(text, plain, 60, 2), []string{c.Clip(text, plain, 200), c.Tail(text, plain, 200)})
	if !slices.Equal(got, []string{"Spiel", "beenden", "Spiel beenden", "Spiel beenden"}) || drawn(c, text) != 12 || c.Width(text, plain) != c.Width(got[2], plain) {
		t.Errorf("got %q", got)
	}
}
