package mod

import (
	"bytes"
	"io"
	"strings"
)

// archiveSignatures are how other archives start.
var archiveSignatures = []struct {
	offset      int
	magic, name string
}{
	{0, "7z\xbc\xaf\x27\x1c", "7z"}, {0, "Rar!\x1a\x07", "RAR"}, {0, "\x1f\x8b", "gzip"}, {0, "\xfd7zXZ\x00", "xz"},
	{0, "BZh", "bzip2"}, {0, "\x28\xb5\x2f\xfd", "Zstandard"}, {257, "ustar", "tar"},
}

// whyNotZip explains a file that is named .zip and does not open as one.
func whyNotZip(data io.ReaderAt) string {
	head := make([]byte, 512)
	n, _ := data.ReadAt(head, 0)
	head = head[:n]
	for _, s := range archiveSignatures {
		if bytes.HasPrefix(head[min(s.offset, n):], []byte(s.magic)) {
			return "this is not a zip but an archive in the " + s.name + " format; unpack it into the mods folder"
		}
	}
	switch text := strings.ToLower(strings.TrimLeft(string(head), "\ufeff \t\r\n")); {
	case strings.HasPrefix(text, "<!doctype html"), strings.HasPrefix(text, "<html"):
		return "this is not a zip but a web page; download the mod's own file from that page"
	case strings.HasPrefix(text, "version https://git-lfs"):
		return "this is not a zip but a Git LFS pointer to one; run `git lfs pull`"
	}
	return "this is not a whole zip; it is damaged, or is still being copied"
}
