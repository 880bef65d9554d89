package ui

import (
	"fmt"
	"testing"

	"emberbox/engine/core/locale"
)

func TestALanguageIsChosenFromThoseOfTheGameAndTheMods(t *testing.T) {
	f := newFixture(t)
	f.SetLanguage(locale.English, nil, []locale.Language{"ar", "de", "pt_BR"})
	if got := fmt.Sprint(f.languageChoices()); got != "[auto ar de en pt_BR]" {
		t.Errorf("the choices are %s", got)
	}
	f.open(&settingsMenu{tab: 1})
	f.frame(0)
	f.click(660, f.menuRow(6))
	f.click(float64(f.display.Width)/2, float64(f.display.Height)/2+20) // the middle row
	if _, back := f.top().(*settingsMenu); !back || f.saved().Player.Language != "de" {
		t.Errorf("%q is saved, and a %T is open", f.saved().Player.Language, f.top())
	}
}
