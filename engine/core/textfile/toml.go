package textfile

import (
	"errors"
	"fmt"

	"github.com/pelletier/go-toml/v2"
)

// TOMLError puts the file, and the line if it is known, before an error of decoding. It gives nil for nil.
func TOMLError(path string, err error) error {
	if wrong, is := errors.AsType[*toml.DecodeError](err); is {
		line, _ := wrong.Position()
		return fmt.Errorf("%s:%d: %w", path, line, err)
	} else if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
