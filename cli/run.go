package cli

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"emberbox/scripting/runtime/game"
)

func init() { commands = append(commands, runCommand) }

func runCommand(content fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run --ticks N",
		Short: "Run the mods with no window and no player, as fast as possible",
		Long:  "Run the mods with no window and no player, as fast as possible.\nStdout is exactly what they print. The exit code is 1 if a mod failed, or if a signal or a closed stdout cut the run short.",
	}
	flags := addGameFlags(cmd, content)
	ticks := cmd.Flags().Uint64("ticks", 60, "stop after `N` ticks; there are 60 in a second")
	cmd.RunE = func(*cobra.Command, []string) error {
		config, _, err := flags.config()
		if err != nil {
			return err
		}
		ctx, stop := untilSignal()
		defer stop()
		output := queueOutput(ctx, &config)
		g := game.Open(config)
		g.Start()
		var done uint64
		for ; done < *ticks && ctx.Err() == nil && output.printed.Err() == nil; done++ {
			g.Server.Tick()
		}
		if done < *ticks {
			fmt.Fprintf(config.Stderr, "emberbox: stopped after %d of %d ticks: %v\n", done, *ticks, cmp.Or(output.printed.Err(), context.Cause(ctx)))
		}
		err = g.Close()
		if output.flush(); err == nil && (done < *ticks || g.Host.Failed()) {
			return errReported
		}
		return err
	}
	return cmd
}
