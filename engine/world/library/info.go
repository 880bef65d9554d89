package library

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"emberbox/engine/core/textfile"
)

// InfoFile lies beside a world's database. A world needs none.
const InfoFile = "world.toml"

const (
	formatVersion = 1
	maxFileBytes  = 1 << 20
)

// Info is what is known of a world without opening it.
type Info struct {
	Version  int      `toml:"version"`
	Name     string   `toml:"name,omitempty"`
	Seed     *int64   `toml:"seed,omitempty" comment:"Only for the list of worlds. Changing it does not change the land."`
	Disabled []string `toml:"disabled_mods,omitempty"`
}

// ReadInfo gives the zero Info for a world that has no such file.
func ReadInfo(dir string) (info Info, _ error) {
	if err := readTOML(filepath.Join(dir, InfoFile), &info); err != nil {
		return Info{}, err
	}
	info.Name = CleanName(info.Name)
	return info, nil
}

// The game and the menus each change their own part.
var updating sync.Mutex

// UpdateInfo leaves alone a file that it cannot read.
func UpdateInfo(dir string, change func(*Info)) error {
	updating.Lock()
	defer updating.Unlock()
	info, err := ReadInfo(dir)
	if err != nil {
		return err
	}
	change(&info)
	info.Version = formatVersion
	return writeTOML(filepath.Join(dir, InfoFile), info)
}

// readTOML takes a missing file for an empty one.
func readTOML(path string, into any) error {
	data, err := readFile(path, maxFileBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	data = textfile.Decode(data)
	var head struct{ Version int }
	if err = toml.Unmarshal(data, &head); err == nil && head.Version > formatVersion {
		return fmt.Errorf("%s: the file has version %d, and this Emberbox reads version %d; update Emberbox", path, head.Version, formatVersion)
	} else if err == nil {
		err = toml.Unmarshal(data, into)
	}
	return textfile.TOMLError(path, err)
}

func writeTOML(path string, value any) error {
	data, err := toml.Marshal(value)
	if err != nil {
		return err
	}
	return textfile.Replace(path, string(data))
}

func readFile(path string, limit int64) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > limit) {
		return nil, fmt.Errorf("%s: this must be a file of at most %d MiB", path, limit>>20)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}
