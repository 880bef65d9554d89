package index

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"emberbox/engine/core/terminal"
	"emberbox/engine/core/textfile"
)

const maxCachedPreviews = 64 << 20

// UsualCacheDir is in the user's cache folder, or "" when there is none.
func UsualCacheDir() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "emberbox", "indexes")
}

func (l *Library) cachePath(key, extension string) string {
	if l.CacheDir == "" {
		return ""
	}
	return filepath.Join(l.CacheDir, fmt.Sprintf("%x%s", sha256.Sum256([]byte(key)), extension))
}

// keep does not fail: without the copy, all that is lost is its use offline.
func (l *Library) keep(key, extension string, data []byte) {
	if l.CacheDir != "" && os.MkdirAll(l.CacheDir, 0o700) == nil {
		_ = textfile.Replace(l.cachePath(key, extension), string(data))
	}
}

// lastCopy is nil if there is none that can be read.
func (l *Library) lastCopy(location string, why error) *Index {
	path := l.cachePath(location, ".json")
	info, err := os.Stat(path)
	if err != nil {
		return nil
	}
	x, _, err := l.read(location, func() (io.ReadCloser, int64, error) { return openFile(path) })
	if err == nil {
		x.Offline, x.Fetched = terminal.PlainError(why), info.ModTime()
	}
	return x
}

// pruneCache keeps the newest previews.
func pruneCache(dir string) {
	entries, _ := os.ReadDir(dir)
	var previews []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == ".png" {
			previews = append(previews, info)
		}
	}
	slices.SortFunc(previews, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var total int64
	for _, preview := range previews {
		if total += preview.Size(); total > maxCachedPreviews {
			_ = os.Remove(filepath.Join(dir, preview.Name()))
		}
	}
}
