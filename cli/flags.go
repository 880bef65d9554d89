package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"emberbox/engine/settings"
	"emberbox/scripting/game"
	"emberbox/scripting/mod"
)

const (
	usualContentDir = "content"
	usualModsDir    = "mods"
)

// gameFlags are those of every command that opens a game.
type gameFlags struct {
	content             fs.FS
	contentDir, modsDir string
	settingsPath        string
	overrides           []string
	seed                int64
	flat                bool
}

func addGameFlags(cmd *cobra.Command, content fs.FS) *gameFlags {
	f, flags := &gameFlags{content: content}, cmd.Flags()
	flags.StringVar(&f.modsDir, "mods", usualModsDir, "load mods from `DIR`")
	flags.StringVar(&f.contentDir, "content", "", "load the base game from `DIR` (default ./content if it is there, else the built-in one)")
	flags.Int64Var(&f.seed, "seed", 1, "grow the land from the number `N`")
	flags.BoolVar(&f.flat, "flat", false, "use empty, level ground whose surface is y = 0")
	flags.StringVar(&f.settingsPath, "settings", "", "read settings from `FILE` (default emberbox/settings.toml in your configuration folder)")
	flags.StringArrayVar(&f.overrides, "set", nil, "override a setting with `KEY=VALUE`; may be repeated")
	return f
}

// config reads the settings and finds the mods.
func (f *gameFlags) config(stdout io.Writer) (game.Config, *settings.File, error) {
	path := f.settingsPath
	if path == "" {
		path = settings.DefaultPath()
	}
	file, err := settings.Load(path, f.overrides)
	if wrong := (*settings.UsageError)(nil); errors.As(err, &wrong) {
		return game.Config{}, nil, usageError{err}
	} else if err != nil {
		return game.Config{}, nil, err
	}
	for _, warning := range file.Warnings {
		fmt.Fprintln(os.Stderr, warning)
	}
	sources := mod.Sources{Content: f.content, ContentDir: f.contentDir, ModsDir: f.modsDir}
	if f.contentDir == "" && exists(filepath.Join(usualContentDir, "init.lua")) {
		sources.ContentDir = usualContentDir
	} else if f.contentDir != "" && !exists(f.contentDir) {
		return game.Config{}, nil, usage("--content: there is no folder %q", f.contentDir)
	}
	if f.modsDir != usualModsDir && !exists(f.modsDir) {
		fmt.Fprintf(os.Stderr, "%s: warning: there is no such mods folder yet\n", f.modsDir)
	}
	return game.Config{Sources: sources, Seed: f.seed, Flat: f.flat, Settings: file.Settings, Stdout: stdout, Stderr: os.Stderr}, file, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
