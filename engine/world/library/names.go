package library

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// longestName is the most letters in a world's name.
const longestName = 48

const longestFolder = 32

var (
	notInFolder = regexp.MustCompile(`[^a-z0-9]+`)
	// Windows cannot make a folder of a device's name, and the others belong to --seed.
	reservedFolder = regexp.MustCompile(`^(con|prn|aux|nul|(com|lpt)\d|(flat-)?seed(-\d+)?)$`)
)

// CleanName makes any text one short, printable line.
func CleanName(text string) string {
	letters := slices.DeleteFunc([]rune(strings.Join(strings.Fields(text), " ")), func(letter rune) bool { return !unicode.IsPrint(letter) })
	return strings.Join(strings.Fields(string(letters[:min(len(letters), longestName)])), " ")
}

// folderFor gives a name that every file system takes, and that a terminal needs no quotes for.
func folderFor(name string) string {
	plain := strings.Map(func(letter rune) rune {
		if unicode.Is(unicode.Mn, letter) || letter == '\'' {
			return -1
		}
		return unicode.ToLower(letter)
	}, norm.NFKD.String(strings.ReplaceAll(name, "ß", "ss")))
	plain = strings.TrimLeft(notInFolder.ReplaceAllString(plain, "-"), "-")
	plain = strings.TrimRight(plain[:min(len(plain), longestFolder)], "-")
	if plain == "" || reservedFolder.MatchString(plain) {
		return strings.TrimLeft(plain+"-world", "-")
	}
	return plain
}

// claim calls take with paths in a folder, numbering a name, until one is free.
func claim(parent, name string, take func(path string) error) (string, error) {
	if err := os.MkdirAll(parent, 0o755); err != nil {
		return "", err
	}
	for path, n := filepath.Join(parent, name), 2; ; path, n = filepath.Join(parent, fmt.Sprint(name, "-", n)), n+1 {
		if _, err := os.Lstat(path); err == nil {
			continue
		}
		if err := take(path); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
	}
}

// distinct numbers a name that another world has.
func distinct(name string, others []World) string {
	choice, letters := name, []rune(name)
	for n := 2; slices.ContainsFunc(others, func(w World) bool { return strings.EqualFold(w.Name, choice) }); n++ {
		number := fmt.Sprintf(" (%d)", n)
		choice = CleanName(string(letters[:min(len(letters), longestName-len(number))]) + number)
	}
	return choice
}

// ParseSeed takes a whole number as it is, makes one of any other text, and draws one for no text.
func ParseSeed(text string) int64 {
	if text = strings.TrimSpace(text); text == "" {
		return 1 + rand.Int64N(999_999)
	}
	if number, err := strconv.ParseInt(text, 10, 64); err == nil {
		return number
	}
	hash := fnv.New32a()
	hash.Write([]byte(norm.NFC.String(text)))
	return int64(hash.Sum32())
}
