package locale

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// Language is spelled as gettext's files are named: de, pt_BR or zh_Hant. "" is no language: the source text.
type Language string

// English is the language of the game's own source text.
const English Language = "en"

const longestLanguage = 40

// ParseLanguage also takes pt-br, and a locale such as de_DE.UTF-8 or sr_RS@latin.
func ParseLanguage(name string) (Language, error) {
	code, modifier, _ := strings.Cut(strings.TrimSpace(name[:min(len(name), longestLanguage)]), "@")
	code, _, _ = strings.Cut(code, ".")
	tag, err := language.Parse(code)
	base, script, region := tag.Raw()
	if err != nil || base == (language.Base{}) {
		return "", fmt.Errorf("%.40q is not the code of a language, such as de or pt_BR", name)
	}
	if modifier == "latin" {
		script = language.MustParseScript("Latn")
	}
	return spell(base, script, region), nil
}

func spell(base language.Base, script language.Script, region language.Region) Language {
	name := base.String()
	if script != (language.Script{}) {
		name += "_" + script.String()
	}
	if region != (language.Region{}) {
		name += "_" + region.String()
	}
	return Language(name)
}

// Tag is the language as golang.org/x/text knows it.
func (l Language) Tag() language.Tag { return language.Make(string(l)) }

// Fallbacks lists the languages whose catalogues serve a reader of this one, best first: de_AT, de, and then the usual
// region's de_DE, which is how many editors name a file.
func (l Language) Fallbacks() []Language {
	if l == "" {
		return nil
	}
	tag := l.Tag()
	base, _, region := tag.Raw()
	script, _ := tag.Script()
	usual, _ := spell(base, script, language.Region{}).Tag().Region()
	var list []Language
	for _, next := range []Language{
		l, spell(base, language.Script{}, region), spell(base, script, language.Region{}),
		spell(base, language.Script{}, language.Region{}), spell(base, language.Script{}, usual),
	} {
		if theirs, _ := next.Tag().Script(); theirs == script && !slices.Contains(list, next) {
			list = append(list, next)
		}
	}
	return list
}
