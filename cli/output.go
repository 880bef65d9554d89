package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"emberbox/engine/core/terminal"

	"github.com/rogpeppe/go-internal/robustio"
)

// printJSON is every command's --json: one object on one line, so that a later version can add keys.
func printJSON(object any) error {
	encoder := json.NewEncoder(stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

func warn(file, format string, args ...any) {
	fmt.Fprintf(stderr, "%s: warning: %s\n", file, fmt.Sprintf(format, args...))
}

// writeOut is every command's --out. It makes the folder, and never leaves half a file under the name.
func writeOut(path string, data []byte) error {
	partial := fmt.Sprintf("%s.%d.part", path, os.Getpid())
	defer os.Remove(partial)
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if err == nil {
		err = os.WriteFile(partial, data, 0o666)
	}
	if err == nil {
		err = robustio.Rename(partial, path)
	}
	if err != nil {
		return fmt.Errorf("%s: cannot be written: %w", path, errors.Unwrap(err))
	}
	return nil
}

// plain makes a stranger's text one short line that cannot command the terminal.
func plain(text string) string {
	const longest = 200
	line := []rune(strings.Join(strings.Fields(terminal.Escape(text)), " "))
	if len(line) > longest {
		return string(line[:longest]) + "..."
	}
	return string(line)
}
