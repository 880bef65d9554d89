package cli

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/spf13/cobra"

	"emberbox/engine/world/save"
)

func init() { commands = append(commands, repairCommand) }

func repairCommand(fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use: "repair", Short: "Save every sound record of a damaged world",
		Long: "Save every sound record of a damaged world, and name what had to be dropped.\nThe damaged file is kept as a backup.",
	}
	world := addWorldFlags(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		dir, err := world.existing()
		if err != nil {
			return err
		}
		done, err := save.Repair(dir)
		switch {
		case err != nil:
			return err
		case done.Damage == nil:
			fmt.Fprintln(stdout, "The world is sound, and was left as it is.")
			return nil
		}
		fmt.Fprintf(stdout, "The world was damaged (%v). Saved %d records.\n", done.Damage, done.Records)
		for _, loss := range done.Losses {
			fmt.Fprintln(stdout, "  "+loss)
		}
		if len(done.Losses) == 0 {
			fmt.Fprintln(stdout, "Nothing was lost.")
		}
		printKept(done.Kept)
		backups, _ := save.Backups(dir)
		if i := slices.IndexFunc(backups, func(b save.Backup) bool { return b.Kind != save.Replaced }); i >= 0 && len(done.Losses) > 0 {
			fmt.Fprintf(stdout, "To go back to the backup of %s instead: emberbox restore --world %s %s\n",
				backups[i].Time.Local().Format(backupTimeLayout), shellWord(dir), backups[i].Name)
		}
		return nil
	}
	return cmd
}
