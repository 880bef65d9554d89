package locale

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func message(source string, namesAndValues ...string) string {
	return Message{Mod: "shop", Source: source, Values: pairs(namesAndValues)}.String()
}

func coins(count string) string {
	return Message{Mod: "shop", Source: "{count} coin", Plural: "{count} coins", Values: []Value{{Count, count}}}.String()
}

var polish = Catalog{Mod: "shop", PluralRule: "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)", Entries: []Entry{
	{Source: "{name} pays {price}", Forms: []string{"{price} płaci {name}"}},
	{Source: "{count} coin", Plural: true, Forms: []string{"{count} moneta", "{count} monety", "{count} monet"}},
}}

// Worlds hold text like this, so it must be read for ever.
const stored = "> \x1c1shop\x1f{name} pays {price}\x1ename\x1fAda\x1eprice\x1f\x1c1shop\x1f{count} coin\x1f{count} coins\x1ecount\x1f22\x1d\x1d!"

func TestTheStoredFormIsFrozen(t *testing.T) {
	if made := "> " + message("{name} pays {price}", "name", "Ada", "price", coins("22")) + "!"; made != stored {
		t.Errorf("made %q", made)
	}
	if got := Source(stored); got != "> Ada pays 22 coins!" {
		t.Errorf("the source is %q", got)
	}
	if got := NewTranslator(polish).Resolve(stored); got != "> 22 monety płaci Ada!" {
		t.Errorf("translated to %q", got)
	}
}

func TestResolving(t *testing.T) {
	translator := NewTranslator(polish)
	for text, want := range map[string]string{
		coins("1"): "1 moneta", coins("12"): "12 monet", coins("-1"): "-1 moneta", coins("1.5"): "1.5 monety",
		message("{name} pays {price}", "name", "{price}", "price", "{name}"): "{name} płaci {price}",
		message("{ a } {} {b} {{c}}", "c", "x"):                              "{ a } {} {b} {x}",
		Message{Mod: "other", Source: "{name} pays {price}"}.String():        "{name} pays {price}",
		message("{a}, {b}", "a", coins("1")[:20], "b", "x\x1d\x1ea\x1fy"):    "{count} moneta, xay",
		strings.Replace(coins("5"), "1", "2", 1):                             "5 coins", // of a later version
	} {
		if got := translator.Resolve(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestDamagedTextShowsNoMarker(t *testing.T) {
	translator := NewTranslator(polish, Catalog{Mod: "a", PluralRule: "n/0+9", Entries: []Entry{{Source: "a", Forms: []string{"\x1c1a\x1fa\x1d{a}"}}}})
	rapid.Check(t, func(t *rapid.T) {
		cut := stored[rapid.IntRange(0, len(stored)).Draw(t, "from"):]
		cut = cut[:rapid.IntRange(0, len(cut)).Draw(t, "to")]
		pieces := rapid.SliceOf(rapid.SampledFrom([]string{"\x1c", "\x1c1a\x1fa", "\x1d", "\x1e", "\x1f", "a", "{a}", cut})).Draw(t, "pieces")
		if got := translator.Resolve(cut + strings.Join(pieces, "")); indexMarker(got) >= 0 {
			t.Fatalf("got %q", got)
		}
	})
}

func TestATranslationThatMultipliesItsValuesIsCutOff(t *testing.T) {
	translator := NewTranslator(Catalog{Mod: "shop", Entries: []Entry{{Source: "{a}", Forms: []string{strings.Repeat("{a}", 2000)}}}})
	for _, text := range []string{"x", ""} {
		for range MaxDepth {
			text = message("{a}", "a", text)
		}
		if got := translator.Resolve(text); len(got) > maxResolved+len(text) {
			t.Errorf("got %d bytes", len(got))
		}
	}
}

func TestPluralRules(t *testing.T) {
	counts := []uint64{0, 1, 2, 5, 11, 21, 102}
	for expression, want := range map[string]string{
		"0": "0000000", "n>1": "0011111", "(n != 1)": "1011111", "!(n-1)": "0100000", "n%0 + n/0": "0000000", "1+2*3-8/4": "5555555",
		"n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2": "2012201",
		"n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5":   "0123445",
	} {
		rule, err := ParseRule(expression)
		if err != nil {
			t.Fatalf("%s: %v", expression, err)
		}
		for i, n := range counts {
			if form := rule(n); form != uint64(want[i]-'0') {
				t.Errorf("%s gives %d for %d", expression, form, n)
			}
		}
	}
	for _, bad := range []string{"", "n ==", "(n", "n ? 1", "n = 1", "x", "EXPRESSION", strings.Repeat("(", 9999), strings.Repeat("9", 30)} {
		if _, err := ParseRule(bad); err == nil {
			t.Errorf("%.20q is taken for a rule", bad)
		}
	}
}
