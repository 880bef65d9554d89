package cli

import (
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"emberbox/scripting/runtime/game"
)

func init() { commands = append(commands, runCommand) }

func runCommand(content fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run --ticks N",
		Short: "Run the mods with no window and no player, as fast as possible",
		Long:  "Run the mods with no window and no player, as fast as possible.\nStdout is exactly what they print. The exit code is 1 if a mod failed.",
	}
	flags := addGameFlags(cmd, content)
	ticks := cmd.Flags().Uint64("ticks", 60, "stop after `N` ticks; there are 60 in a second")
	cmd.RunE = func(*cobra.Command, []string) error {
		config, _, err := flags.config(os.Stdout)
		if err != nil {
			return err
		}
		g := game.Open(config)
		g.Start()
		for range *ticks {
			g.Server.Tick()
		}
		if err := g.Close(); err != nil || !g.Host.Failed() {
			return err
		}
		return errReported
	}
	return cmd
}
