package cli

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"emberbox/engine/save"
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
	settings            *settingsFlags
	seed                int64
	flat                bool
	worldDir            string
	keepsWorld          bool // there is a saved world even without --world
	given               func(flag string) bool
}

func addGameFlags(cmd *cobra.Command, content fs.FS) *gameFlags {
	f, flags := &gameFlags{content: content, given: cmd.Flags().Changed}, cmd.Flags()
	flags.StringVar(&f.modsDir, "mods", usualModsDir, "load mods from `DIR`")
	flags.StringVar(&f.contentDir, "content", "", "load the base game from `DIR` (default ./content if it is there, else the built-in one)")
	flags.StringVar(&f.worldDir, "world", "", "open or make the saved world in `DIR` (default a throwaway one)")
	if f.keepsWorld = cmd.Name() == "play" || cmd.Name() == "serve"; f.keepsWorld {
		flags.Lookup("world").Usage = "open or make the saved world in `DIR` (default one for each seed, in your data folder)"
	}
	flags.Int64Var(&f.seed, "seed", 1, "grow the land from the number `N`")
	flags.BoolVar(&f.flat, "flat", false, "use empty, level ground whose surface is y = 0")
	f.settings = addSettingsFlags(cmd)
	return f
}

// config reads the settings and finds the mods and opens the saved world, if there is one.
func (f *gameFlags) config(stdout io.Writer) (game.Config, *settings.File, error) {
	file, err := f.settings.load()
	if err != nil {
		return game.Config{}, nil, err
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
	config := game.Config{Sources: sources, Seed: f.seed, Flat: f.flat, Settings: file.Settings, Stdout: stdout, Stderr: os.Stderr}
	err = f.openWorld(&config)
	return config, file, err
}

func (f *gameFlags) openWorld(config *game.Config) (err error) {
	if config.WorldDir = f.worldDir; f.worldDir == "" && f.keepsWorld {
		config.WorldDir, err = save.UsualDir(f.seed, f.flat)
	}
	if config.WorldDir == "" || err != nil {
		return err
	}
	if config.Store, err = game.OpenStore(config.WorldDir, f.seed, f.flat); err != nil {
		return err
	}
	if made := config.Store.Summary(); f.given("seed") && made.Seed != f.seed || f.given("flat") && made.Flat != f.flat {
		fmt.Fprintf(os.Stderr, "%s: warning: this world keeps the land it was made with (--seed %d --flat=%t)\n", config.WorldDir, made.Seed, made.Flat)
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
