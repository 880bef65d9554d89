package textfile

import (
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestEveryEncodingAndLineEndGivesTheCleanText(t *testing.T) {
	const western = "-- café “crème” €5\n\nprint('é')\n"
	for name, c := range map[string]struct {
		encoding encoding.Encoding
		text     string
	}{
		"UTF-8":              {unicode.UTF8, western + "氷🧊"},
		"UTF-8 with mark":    {unicode.UTF8BOM, western},
		"UTF-16LE with mark": {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "氷🧊" + western},
		"UTF-16BE with mark": {unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "氷🧊" + western},
		"UTF-16LE":           {unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), western + "氷🧊"},
		"UTF-16BE":           {unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), western + "氷🧊"},
		"Windows-1252":       {charmap.Windows1252, western},
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			saved, err := c.encoding.NewEncoder().String(strings.ReplaceAll(c.text, "\n", end))
			if err != nil {
				t.Fatal(err)
			}
			if got := string(Decode([]byte(saved))); got != c.text {
				t.Errorf("%s, %q: got %q", name, end, got)
			}
		}
	}
}

func TestOddFilesDecodeSensibly(t *testing.T) {
	for saved, want := range map[string]string{
		"":                    "",
		"x":                   "x",
		"\xff\xfe":            "",
		"\ufeff\ufeffx":       "x",
		"\ufeffcaf\xe9":       "café",
		"é and \xe9":          "é and é",
		"s = 'a\x00b'":        "s = 'a\x00b'",
		"a\r\nb\rc\nd":        "a\nb\nc\nd",
		"\xff\xfea\x00b\x00c": "ab\ufffd",
	} {
		if got := string(Decode([]byte(saved))); got != want {
			t.Errorf("%q: got %q, want %q", saved, got, want)
		}
	}
}

func FuzzDecodeGivesUTF8WithoutCarriageReturns(f *testing.F) {
	f.Add([]byte("\xff\xfe\x00\xd8\r\x00"))
	f.Add([]byte("\x81\r\r\n\xc3"))
	f.Fuzz(func(t *testing.T, data []byte) {
		saved := string(data)
		text := string(Decode(data))
		if !utf8.ValidString(text) || strings.Contains(text, "\r") || string(data) != saved {
			t.Fatalf("%q became %q", saved, text)
		}
	})
}
