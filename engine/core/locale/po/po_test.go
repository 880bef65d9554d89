package po

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"emberbox/engine/core/locale"
)

const russian = `# A comment
#, fuzzy
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && "
"n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

#: init.lua:3
msgid ""
"Say \"{word}\"\n"
"\tnow\\"
msgstr "Скажи " "{word}\n"
  "\101\x42\'"
msgctxt "verb"
msgid "Bow"
msgstr "Кланяться"

msgid "Bow"
msgstr "Лук"

msgctxt "noun"
msgid "Light"
msgstr "Свет"

#, fuzzy, python-brace-format
#| msgid "Swords"
msgid "Sword"
msgstr "Мечи"

# Ask about this one.
msgid "Axe"
msgstr ""

msgid "One key"
msgid_plural "{count} keys"
msgstr[0] "{count} ключ"
msgstr[1] "{count} ключа"
msgstr[2] "{count} ключей"

#~| msgid "Older"
#~ msgid "Old"
#~ msgstr ""
#~ "Старый"
`

const russianRead = `["Say \"{word}\"\n\tnow\\" ["Скажи {word}\nAB'"] "Bow" ["Лук"] "Light" ["Свет"] "One key" ["{count} ключ" "{count} ключа" "{count} ключей"]]`

func translations(catalog locale.Catalog) string {
	var all []any
	for _, e := range catalog.Entries {
		all = append(all, e.Source, e.Forms)
	}
	return fmt.Sprintf("%q", all)
}

func TestACatalogueIsReadHoweverItWasSaved(t *testing.T) {
	in := func(charset encoding.Encoding, name string) string {
		text, err := charset.NewEncoder().String(strings.Replace(russian, "UTF-8", name, 1))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for name, text := range map[string]string{
		"plain": russian, "BOM and CRLF": "\ufeff" + strings.ReplaceAll(russian, "\n", "\r\n"), "no last line end": strings.TrimSpace(russian),
		"no header": russian[strings.Index(russian, "#: init"):], "UTF-16": in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-8"),
		"KOI8-R": in(charmap.KOI8R, "KOI8-R"), "CP1251": in(charmap.Windows1251, "CP1251"), "Shift JIS": in(japanese.ShiftJIS, "Shift_JIS"),
		"a stale charset": in(unicode.UTF8, "ISO-8859-5"),
	} {
		catalog, faults := Read([]byte(text), "shop", "ru")
		if got := translations(catalog); got != russianRead || len(faults) > 0 {
			t.Errorf("%s: got %s, with %v", name, got, faults)
		}
		keys := locale.Message{Mod: "shop", Source: "One key", Plural: "{count} keys", Values: []locale.Value{{Name: "count", Text: "23"}}}
		if got := locale.NewTranslator(catalog).Resolve(keys.String()); got != "23 ключа" {
			t.Errorf("%s: 23 keys are %q", name, got)
		}
	}
}

func TestAFaultIsToldByLineAndCostsOnlyItsEntry(t *testing.T) {
	header := func(plurals string) string { return "msgid \"\"\nmsgstr \"Plural-Forms: " + plurals + "\\n\"" }
	for text, want := range map[string]string{
		"msgid \"a\"\nmsgstr \"b":                          "4 the closing quotation mark is missing",
		"msgid \"a\"\nmsgstr \"say \"b\"\"":                `4 more follows the closing quotation mark`,
		"msgid \"a\"\nmsgstr „b“":                          "4 the text must stand between straight",
		"msgid \"a\"\nmsgstr \"C:\\mods\"":                 "4 a backslash starts no known escape",
		"msgid \"a\"\nmsgtsr \"b\"":                        `4 "msgtsr \"b\"" is not understood`,
		"msgid \"a\"":                                      "3 this msgid has no msgstr",
		"#\nmsgstr \"a\"":                                  "4 this msgstr has no msgid",
		"\n=======":                                        `4 "=======" is not understood`,
		"msgid \"{name}\"\nmsgstr \"{nane}\"":              `3 the translation of "{name}" has {nane}, which the source lacks; did you mean "name"?`,
		"msgid \"first\"\nmsgstr \"again\"":                `3 "first" is translated on line 1 already`,
		"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr \"c\"":    "5 msgstr[0] should come here",
		"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"c\"": `3 "a" has 1 plural forms, but the language has 2`,
		header("nplurals=2; plural=(n = 1);"):              `3 the header's Plural-Forms cannot be used: ")" should stand at "= 1)"`,
		header("nplurals=2; plural=n;"):                    "3 the header's Plural-Forms cannot be used: for 2 it chooses a form beyond",
		"msgid \"a\"\nmsgstr \"\xcb\xf3\xea\"":             "4 this line is not UTF-8",
	} {
		catalog, faults := Read([]byte("msgid \"first\"\nmsgstr \"1\"\n"+text+"\n\nmsgid \"last\"\nmsgstr \"2\"\n"), "shop", "de")
		if len(faults) != 1 || !strings.HasPrefix(fmt.Sprint(faults[0].Line, " ", faults[0].Message), want) {
			t.Errorf("%q has the faults %v, want %s", text, faults, want)
		}
		if got := translations(catalog); got != `["first" ["1"] "last" ["2"]]` {
			t.Errorf("%q leaves %s", text, got)
		}
	}
}

func TestUpdatingLosesNoTranslation(t *testing.T) {
	file, _ := Parse([]byte(russian))
	update := func(sources ...string) string {
		template := NewTemplate("shop")
		for _, source := range sources {
			one, many, _ := strings.Cut(source, "|")
			template.Add(one, many, "init.lua:1", "")
		}
		file.Update(template, "ru")
		var faults []Fault
		if file, faults = Parse(file.Bytes()); len(faults) > 0 {
			t.Fatal(faults)
		}
		catalog, _ := Read(file.Bytes(), "shop", "ru")
		return translations(catalog)
	}
	if got := update("Old", "New|News"); got != `["Old" ["Старый"]]` || len(file.Untranslated()[0].Forms) != 3 {
		t.Errorf("got %s from\n%s", got, file.Bytes())
	}
	if got := update("Say \"{word}\"\n\tnow\\", "Bow", "Light", "Sword", "Axe", "One key|{count} keys"); got != russianRead {
		t.Errorf("got %s", got)
	}
	update("One key")
	for _, kept := range []string{"# A comment", "Кланяться", "Мечи", "Ask about", "Older", "{count} ключей"} {
		if !strings.Contains(string(file.Bytes()), kept) {
			t.Errorf("%q is lost from\n%s", kept, file.Bytes())
		}
	}
}

func TestEveryUsualRuleWorks(t *testing.T) {
	for languages, plurals := range pluralsOf {
		if _, _, cause := parsePlurals(plurals); cause != "" {
			t.Errorf("%s: %s", languages, cause)
		}
	}
}

func FuzzWhatIsWrittenReadsTheSame(f *testing.F) {
	f.Add([]byte(russian))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, _ := Parse(data)
		file.Update(NewTemplate("shop"), "de")
		again, faults := Parse(file.Bytes())
		if len(faults) > 0 || len(again.Entries) != len(file.Entries) {
			t.Fatalf("%v in\n%s", faults, file.Bytes())
		}
		for i, e := range file.Entries {
			if other := again.Entries[i]; e.Source != other.Source || !reflect.DeepEqual(e.Forms, other.Forms) {
				t.Fatalf("%+v became %+v", e, other)
			}
		}
	})
}
