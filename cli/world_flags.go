package cli

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"emberbox/engine/world/save"
)

// worldFlags name a saved world as play and serve do, for a command that runs no game.
type worldFlags struct {
	dir  string
	seed int64
	flat bool
}

func addWorldFlags(cmd *cobra.Command) *worldFlags {
	f, flags := &worldFlags{}, cmd.Flags()
	flags.StringVar(&f.dir, "world", "", "use the saved world in `DIR` (default the one that play opens)")
	flags.Int64Var(&f.seed, "seed", 1, "without --world: use the world of the seed `N`")
	flags.BoolVar(&f.flat, "flat", false, "without --world: use the flat world of that seed")
	return f
}

func (f *worldFlags) existing() (dir string, err error) {
	dir = f.dir
	if dir == "" {
		dir, err = save.UsualDir(f.seed, f.flat)
	}
	if err == nil && !exists(filepath.Join(dir, save.FileName)) && !exists(filepath.Join(dir, save.BackupsDir)) {
		err = fmt.Errorf("%s: there is no saved world here; name its folder with --world", dir)
	}
	return dir, err
}
