package mod

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const maxLinks = 255

var errBrokenLink = errors.New("the link leads nowhere, or round in a circle")

// Tests replace these to see links as Windows reports them.
var (
	lstat        = os.Lstat
	evalSymlinks = filepath.EvalSymlinks
)

// linkTarget is "" unless path is a symbolic link or a Windows junction. Go reports a junction as an irregular file,
// along with other reparse points that lead nowhere else.
func linkTarget(path string, info fs.FileInfo) string {
	if info.Mode()&(fs.ModeSymlink|fs.ModeIrregular) == 0 {
		return ""
	}
	target, _ := os.Readlink(path)
	return target
}

// RealPath makes an absolute path free of links. Unlike filepath.EvalSymlinks, which keeps a junction at the end of
// a path and fails on one in the middle, it follows those too.
func RealPath(path string) (string, error) {
	real, steps := splitPath(path)
	for links := 0; len(steps) > 0; {
		next := filepath.Join(real, steps[0])
		steps = steps[1:]
		info, err := lstat(next)
		if err != nil {
			return "", err
		}
		target := linkTarget(next, info)
		if target == "" {
			real = next
			continue
		}
		if links++; links > maxLinks {
			return "", errBrokenLink
		}
		root, first := splitPath(target)
		if filepath.VolumeName(root) != "" {
			real = root
		} else if root != "" {
			real = filepath.VolumeName(real) + root
		}
		steps = append(first, steps...)
	}
	// On Windows this also gives each name its true case, in which changes are reported.
	return evalSymlinks(real)
}

// splitPath keeps each "..", since what that means depends on the links before it. root is "" for a relative path.
func splitPath(path string) (root string, steps []string) {
	const separator = string(filepath.Separator)
	path = filepath.FromSlash(path)
	root = filepath.VolumeName(path)
	rest := path[len(root):]
	if root != "" || strings.HasPrefix(rest, separator) {
		root += separator
	}
	return root, strings.FieldsFunc(rest, func(r rune) bool { return r == filepath.Separator })
}
