package cli

import (
	"context"
	"fmt"
	"io/fs"
	"time"

	"github.com/spf13/cobra"

	"emberbox/engine/net/online"
)

const maxStatusSeconds = 3600

func init() { commands = append(commands, statusCommand) }

func statusCommand(fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "status ADDR",
		Short: "Check that a server's world is ticking",
		Long:  "Check that a server's world is ticking, and print one line of figures.\nThe exit code is 0 only if it is.",
		Args:  oneAddress,
	}
	timeout := cmd.Flags().Float64("timeout", 5, "give up after `SECONDS`")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if !(*timeout > 0 && *timeout <= maxStatusSeconds) {
			return usage("--timeout must be above 0 and at most %d seconds", maxStatusSeconds)
		}
		ctx, cancel := context.WithTimeout(context.Background(), time.Duration(*timeout*float64(time.Second)))
		defer cancel()
		health, err := online.Health(ctx, args[0])
		if err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		fmt.Fprintf(stdout, "tick=%d players=%d max_players=%d\n", health.Tick, health.Players, health.MaxPlayers)
		return nil
	}
	return cmd
}
