package locale

import (
	"fmt"
	"testing"
)

func TestALanguageFallsBackToWiderOnes(t *testing.T) {
	for name, want := range map[string]string{
		"de":          "[de de_Latn de_DE]",
		"de_AT.UTF-8": "[de_AT de_Latn de de_DE]",
		"PT-br":       "[pt_BR pt_Latn pt]",
		"zh-Hans-CN":  "[zh_Hans_CN zh_CN zh_Hans zh]",
		"zh_HK":       "[zh_HK zh_Hant zh_TW]",
		"sr@latin":    "[sr_Latn]",
	} {
		language, err := ParseLanguage(name)
		if got := fmt.Sprint(language.Fallbacks()); err != nil || got != want {
			t.Errorf("%s falls back to %s (%v), want %s", name, got, err, want)
		}
	}
	for _, name := range []string{"", "C", "german", "auto", "und", "template", "../de"} {
		if language, err := ParseLanguage(name); err == nil {
			t.Errorf("%q is taken for %q", name, language)
		}
	}
}
