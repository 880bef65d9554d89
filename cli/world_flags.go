package cli

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"emberbox/engine/world/library"
	"emberbox/engine/world/save"
)

// worldFlags name a saved world as play and serve do, for a command that runs no game.
type worldFlags struct {
	cmd  *cobra.Command
	dir  string
	seed int64
	flat bool
}

func addWorldFlags(cmd *cobra.Command) *worldFlags {
	f, flags := &worldFlags{cmd: cmd}, cmd.Flags()
	flags.StringVar(&f.dir, "world", "", "use the saved world in `DIR` (default the one that play opens)")
	flags.Int64Var(&f.seed, "seed", 1, "without --world: use the world of the seed `N`")
	flags.BoolVar(&f.flat, "flat", false, "without --world: use the flat world of that seed")
	return f
}

func (f *worldFlags) existing() (dir string, err error) {
	dir, named := f.dir, f.cmd.Flags().Changed("world")
	if !named && (f.cmd.Flags().Changed("seed") || f.cmd.Flags().Changed("flat")) {
		dir, err = save.UsualDir(f.seed, f.flat)
	} else if !named {
		var worlds library.Library
		worlds, err = library.Usual()
		dir = worlds.LastPlayed()
	}
	switch {
	case err != nil:
		return "", err
	case dir == "":
		return "", usage("--world is empty")
	case exists(filepath.Join(dir, save.FileName)) || exists(filepath.Join(dir, save.BackupsDir)):
		return dir, nil
	case named:
		return "", fmt.Errorf("%s: there is no saved world here; --world takes the folder that holds %s", dir, save.FileName)
	}
	return "", fmt.Errorf("%s: there is no saved world here; name its folder with --world", dir)
}
