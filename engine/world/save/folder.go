package save

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// UsualDir is the folder of the world that a seed gets when none is named, in the user's data folder.
func UsualDir(seed int64, flat bool) (string, error) {
	name := fmt.Sprintf("seed-%d", seed)
	if flat {
		name = "flat-" + name
	}
	data, err := dataDir()
	if err != nil {
		return "", fmt.Errorf("there is no folder to keep the world in (%w); name one with --world", err)
	}
	return filepath.Join(data, "emberbox", "worlds", name), nil
}

func dataDir() (string, error) {
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
