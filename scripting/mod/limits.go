package mod

import (
	"strings"

	"emberbox/scripting/problem"
)

// api-docs/mods.md states these.
const (
	maxFileSize     = 64 << 20
	maxModSize      = 256 << 20
	maxFiles        = 20_000
	maxDepth        = 32
	maxZipIndexSize = 16 << 20
	maxManifestSize = 64 << 10
	maxIDLength     = 64
)

// tally holds one mod to the limits by the sizes that its files declare, before any of them is read.
type tally struct {
	mod   string // the mod's path
	count int
	size  uint64
}

func (t *tally) add(name, display string, size uint64) *problem.Problem {
	t.count++
	t.size += size
	switch {
	case size > maxFileSize:
		return problem.At(display, 0, "the file is larger than the limit of %d MiB", maxFileSize>>20)
	case t.size > maxModSize:
		return problem.At(t.mod, 0, "the mod's files add up to more than the limit of %d MiB", maxModSize>>20)
	case t.count > maxFiles:
		return problem.At(t.mod, 0, "the mod has more than the limit of %d files and folders", maxFiles)
	case strings.Count(name, "/") > maxDepth:
		return problem.At(t.mod, 0, "the mod's folders are nested deeper than the limit of %d", maxDepth)
	}
	return nil
}
