package cli

import (
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"emberbox/engine/world/save"
)

func init() { commands = append(commands, backupCommand) }

func backupCommand(fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use: "backup", Short: "Back a world up, even while it is being played",
		Long: "Back a world up, even while it is being played, and print the backup's path.\n" +
			"It holds the last save, which is usually at most three seconds old. The game never deletes a backup made this way.",
	}
	world := addWorldFlags(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		dir, err := world.existing()
		if err != nil {
			return err
		}
		backup, err := save.BackUp(dir)
		if err == nil {
			fmt.Fprintln(stdout, backup.Path)
		}
		return err
	}
	return cmd
}
