package mod

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"emberbox/scripting/problem"
	. "emberbox/tests/filetest"
)

func buildZip(t testing.TB, add func(*zip.Writer)) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	add(archive)
	Must(t, archive.Close())
	return data.String()
}

func addToZip(t testing.TB, archive *zip.Writer, header *zip.FileHeader, text string) {
	t.Helper()
	file, err := archive.CreateHeader(header)
	Must(t, err)
	_, err = file.Write([]byte(text))
	Must(t, err)
}

func TestZipThatIsStillBeingCopiedLoadsWhenWhole(t *testing.T) {
	whole := zipOf(t, "init.lua", "x", "ai/chase.lua", "y")
	scanner := workspace(t)
	for size := range len(whole) {
		// Some copiers set the full length first.
		for _, partial := range []string{whole[:size], whole[:size/2] + strings.Repeat("\x00", len(whole)-size/2)} {
			Write(t, ".", "mods/frost.zip", partial)
			expectSet(t, scanner.Scan(), "frost!", "mods/frost.zip: …still being copied")
		}
	}
	Write(t, ".", "mods/frost.zip", whole)
	expectSet(t, scanner.Scan(), "frost(ai/chase.lua init.lua)")
}

func TestOtherFileNamedZipIsCalledWhatItIs(t *testing.T) {
	for want, start := range map[string]string{
		"7z format; unpack": "7z\xbc\xaf\x27\x1c\x00\x04", "RAR": "Rar!\x1a\x07\x01\x00", "gzip": "\x1f\x8b\x08",
		"tar": strings.Repeat("\x00", 257) + "ustar", "web page": "\ufeff\n<!DOCTYPE html>",
		"git lfs pull": "version https://git-lfs.github.com/spec/v1\n",
	} {
		expectSet(t, workspace(t, "mods/a.zip", start).Scan(), "a!", "mods/a.zip: not loaded: this is not a zip but…"+want)
	}
}

func TestZipEntryCannotEscape(t *testing.T) {
	for _, name := range []string{"../x.lua", "a/../../x.lua", `..\x.lua`, "/x.lua", `\\host\x.lua`, `C:\x.lua`, "../.hidden"} {
		set := workspace(t, "mods/a.zip", zipOf(t, "init.lua", "", name, "")).Scan()
		expectSet(t, set, "a!", "mods/a.zip: …points outside the mod")
	}
}

func TestLinkInAZipIsNeverFollowed(t *testing.T) {
	archive := buildZip(t, func(archive *zip.Writer) {
		addToZip(t, archive, &zip.FileHeader{Name: "init.lua"}, "")
		link := &zip.FileHeader{Name: "link.lua"}
		link.SetMode(fs.ModeSymlink | 0o777)
		addToZip(t, archive, link, "../secret.txt")
	})
	set := workspace(t, "mods/a.zip", archive, "mods/secret.txt", "").Scan()
	expectSet(t, set, "a(init.lua)", "mods/a.zip/link.lua: warning: a link inside a zip")
}

func TestZipThatCannotBeUnpackedSafelyIsRefused(t *testing.T) {
	var zeros bytes.Buffer
	packer, err := flate.NewWriter(&zeros, flate.BestSpeed)
	Must(t, err)
	_, err = packer.Write(make([]byte, 1<<20))
	Must(t, err)
	Must(t, packer.Close())
	for name, c := range map[string]struct {
		count  int
		header zip.FileHeader
		data   []byte
		want   string
	}{
		"large file":    {1, zip.FileHeader{UncompressedSize64: 1 << 63}, nil, "64 MiB"},
		"large mod":     {5, zip.FileHeader{UncompressedSize64: maxFileSize}, nil, "256 MiB"},
		"many files":    {maxFiles + 1, zip.FileHeader{}, nil, "20000 files"},
		"deep":          {1, zip.FileHeader{Name: strings.Repeat("d/", maxDepth+1)}, nil, "limit of 32"},
		"large index":   {300, zip.FileHeader{Extra: make([]byte, 60_000)}, nil, "16 MiB"},
		"false size":    {1, zip.FileHeader{Method: zip.Deflate, UncompressedSize64: 9, CompressedSize64: uint64(zeros.Len())}, zeros.Bytes(), "damaged"},
		"bad checksum":  {1, zip.FileHeader{UncompressedSize64: 1, CompressedSize64: 1, CRC32: 1}, []byte("x"), "damaged"},
		"password":      {1, zip.FileHeader{Flags: zipEncryptedFlag}, nil, "password"},
		"other packing": {1, zip.FileHeader{Method: 14}, nil, "other than Deflate"},
	} {
		t.Run(name, func(t *testing.T) {
			archive := buildZip(t, func(archive *zip.Writer) {
				for i := range c.count {
					header := c.header
					header.Name += fmt.Sprint(i, ".lua")
					file, err := archive.CreateRaw(&header)
					Must(t, err)
					_, err = file.Write(c.data)
					Must(t, err)
				}
			})
			expectSet(t, workspace(t, "mods/a.zip", archive).Scan(), "a!", "mods/a.zip…"+c.want)
		})
	}
}

func TestZipWithTwoFilesOfOneNameIsRefused(t *testing.T) {
	set := workspace(t, "mods/a.zip", zipOf(t, "init.lua", "one", "./init.lua", "two")).Scan()
	expectSet(t, set, "a!", "mods/a.zip/init.lua: the zip holds two files")
}

func FuzzZipGivesAContainedModOrAnError(f *testing.F) {
	f.Add([]byte(zipOf(f, "a/init.lua", "print(1)", "a/mod.toml", "id = 'x'", `a\b\c.vox`, "VOX ")))
	f.Add([]byte(zipOf(f, "one.lua", "", "__MACOSX/._x", "", "a/../b", "")))
	f.Fuzz(func(t *testing.T, data []byte) {
		s := &source{origin: origin{path: "a.zip", name: "a", form: zipForm}}
		s.accept(readZip(s.path, bytes.NewReader(data), int64(len(data)), &tally{}))
		if (s.mod == nil) != problem.AnyError(s.problems) {
			t.Fatalf("got %v with %q", s.mod, s.problems)
		}
		if s.mod == nil {
			return
		}
		textOf(t, s.mod, s.mod.Entry)
		for _, file := range s.mod.Files() {
			if found, err := s.mod.File(file.Name); found != file || !fs.ValidPath(file.Name) {
				t.Fatalf("%q gives %v, %v", file.Name, found, err)
			}
		}
	})
}
