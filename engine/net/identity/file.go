package identity

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/pelletier/go-toml/v2"

	"emberbox/engine/core/textfile"
)

const formatVersion = 1

func read(path string, into any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return decode(path, textfile.Decode(data), into)
}

func decode(path string, data []byte, into any) error {
	var head struct{ Version int }
	err := toml.Unmarshal(data, &head)
	if err == nil && head.Version == 0 {
		return fmt.Errorf("%s: the file lacks the line version = %d", path, formatVersion)
	} else if err == nil && head.Version != formatVersion {
		return fmt.Errorf("%s: the file has version %d, and this Emberbox reads version %d; if it is newer, update Emberbox", path, head.Version, formatVersion)
	} else if err == nil {
		err = toml.Unmarshal(data, into)
	}
	return textfile.TOMLError(path, err)
}

// write makes a file that only its owner can read, and has place move it to its path once it is whole.
func write(path string, value any, place func(from, to string) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+"-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(toml.NewEncoder(file).Encode(value), file.Sync(), file.Close()); err != nil {
		return err
	}
	return place(file.Name(), path)
}
