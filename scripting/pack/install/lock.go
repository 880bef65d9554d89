package install

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"emberbox/engine/textfile"
	"emberbox/scripting/mod"
	"emberbox/scripting/pack/archive"
	"emberbox/scripting/problem"
)

const (
	format      = 1
	maxFileSize = 16 << 20
	pinsName    = "emberbox.pins"
)

var digestForm = regexp.MustCompile(`^sha256:[0-9a-f]{64}$`)

// Entry is one installed package.
type Entry struct {
	archive.Summary
	Requested string `toml:"requested,omitempty"` // the range that the user asked for; "" for what only others need
	Source    string `toml:"source"`
	InPack    string `toml:"in_pack,omitempty"` // the pack that Source names, if it does
	Digest    string `toml:"digest"`            // of the file in the mods folder
	Key       string `toml:"key,omitempty"`
}

func (e Entry) fileName() string {
	if e.Kind == archive.KindPack {
		return e.ID + mod.PackSuffix
	}
	return e.ID + ".zip"
}

type lock map[string]Entry

type lockFile struct {
	Format   int     `toml:"format"`
	Packages []Entry `toml:"package,omitempty"`
}

type pinFile struct {
	Format int               `toml:"format"`
	Keys   map[string]string `toml:"keys"`
}

// readFile decodes one of the installer's files.
func readFile(path string, into any) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if err != nil {
		return err
	}
	if len(data) > maxFileSize {
		return problem.At(path, 0, "the file is larger than the limit of %d MiB", maxFileSize>>20)
	}
	data = textfile.Decode(data)
	var head struct{ Format int }
	if err = toml.Unmarshal(data, &head); err == nil && head.Format != format {
		return problem.At(path, 0, "the file has format %d, but this Emberbox reads %d; if it is newer, update Emberbox", head.Format, format)
	} else if err == nil {
		err = toml.Unmarshal(data, into)
	}
	if located, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := located.Position()
		return problem.At(path, line, "the file is damaged: %v", err)
	} else if err != nil {
		return problem.At(path, 0, "the file is damaged: %v", err)
	}
	return nil
}

func readLock(path string) (lock, error) {
	var file lockFile
	entries := lock{}
	if err := readFile(path, &file); err != nil {
		return entries, err
	}
	for _, e := range file.Packages {
		if err := e.Validate(); err != nil {
			return nil, problem.At(path, 0, "%v", err)
		}
		if _, twice := entries[e.ID]; twice {
			return nil, problem.At(path, 0, "%s is listed twice", e.ID)
		}
		if !digestForm.MatchString(e.Digest) || e.Source == "" || mod.ParseRange(e.Requested) == nil {
			return nil, problem.At(path, 0, "%s needs a source, a sha256 digest, and a range if it is requested", e.ID)
		}
		entries[e.ID] = e
	}
	return entries, nil
}

func (l lock) encode() ([]byte, error) {
	file := lockFile{Format: format}
	for _, id := range sorted(l) {
		file.Packages = append(file.Packages, l[id])
	}
	text, err := toml.Marshal(file)
	return fmt.Appendf(nil, "# What is installed here. 'emberbox install' with this file gives the same mods elsewhere.\n%s", text), err
}

func encodePins(pins map[string]string) ([]byte, error) {
	text, err := toml.Marshal(pinFile{format, pins})
	return fmt.Appendf(nil, "# The key that first signed each package. Later versions must be signed by the same.\n%s", text), err
}

func sorted[V any](byID map[string]V) []string { return slices.Sorted(maps.Keys(byID)) }
