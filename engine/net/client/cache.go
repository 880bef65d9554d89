package client

import (
	"encoding/hex"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"emberbox/engine/core/defs"
	"emberbox/engine/net/protocol"
)

// fileBytes is the least that a file is taken to cost.
const fileBytes = 16 << 10

// Cache keeps definitions and assets on disk, each in a file named by the SHA-256 of its content.
// It is only a cache: whatever cannot be read, written or verified is fetched again.
type Cache struct {
	dir  string
	room int64
}

// OpenCache drops the longest unused files until the folder is half empty, and then fills it to no more than limit.
func OpenCache(dir string, limit int64) *Cache {
	entries, _ := os.ReadDir(dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	c := &Cache{dir: dir, room: limit}
	for _, file := range files {
		if size := max(file.Size(), fileBytes); c.room-size >= limit/2 {
			c.room -= size
		} else {
			_ = os.Remove(filepath.Join(dir, file.Name()))
		}
	}
	return c
}

func (c *Cache) path(hash defs.Hash) string { return filepath.Join(c.dir, hex.EncodeToString(hash[:])) }

func (c *Cache) load(hash defs.Hash) []byte {
	blob, err := os.ReadFile(c.path(hash))
	if err != nil || protocol.HashOf(blob) != hash {
		return nil
	}
	_ = os.Chtimes(c.path(hash), time.Time{}, time.Now())
	return blob
}

// store need not be atomic, since a torn file fails its hash.
func (c *Cache) store(hash defs.Hash, blob []byte) {
	if size := max(int64(len(blob)), fileBytes); c != nil && size <= c.room && os.MkdirAll(c.dir, 0o700) == nil {
		c.room -= size
		_ = os.WriteFile(c.path(hash), blob, 0o600)
	}
}
