package cli

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/devtools"
	"emberbox/engine/world/save"
)

func init() { commands = append(commands, restoreCommand) }

func restoreCommand(fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use: "restore [BACKUP]", Short: "List a world's backups, and go back to one",
		Long: "List a world's backups, and go back to the newest sound one, or to the one with BACKUP in its name.\n" +
			"What it replaces is kept as another backup, which is restored only by name.",
	}
	world := addWorldFlags(cmd)
	onlyList := cmd.Flags().Bool("list", false, "only list the backups")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if *onlyList && len(args) > 0 {
			return usage("--list takes no BACKUP")
		}
		if slices.Contains(args, "") {
			return usage("BACKUP is empty")
		}
		dir, err := world.existing()
		if err == nil && len(args) == 0 {
			err = listBackups(dir)
		}
		if err != nil || *onlyList {
			return err
		}
		done, err := save.Restore(dir, strings.Join(args, ""))
		for _, unsound := range done.Unsound {
			fmt.Fprintln(stderr, unsound)
		}
		if err == nil {
			fmt.Fprintln(stdout, "Restored", done.From.Name)
			printKept(done.Kept)
		}
		return err
	}
	return cmd
}

const backupTimeLayout = "Mon 2 Jan 2006 15:04"

var backupReasons = map[save.BackupKind]string{
	save.Automatic: "automatic", save.Manual: "made with backup", save.Original: "before an upgrade", save.Replaced: "replaced by restore or repair",
}

func listBackups(dir string) error {
	backups, err := save.Backups(dir)
	if err == nil && len(backups) == 0 {
		fmt.Fprintln(stdout, "This world has no backups.")
	}
	table := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)
	for _, b := range backups {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n",
			b.Name, b.Time.Local().Format(backupTimeLayout), devtools.Size(float64(b.Bytes)), backupReasons[b.Kind], describeBackup(b))
	}
	return cmp.Or(err, table.Flush())
}

func describeBackup(b save.Backup) string {
	summary, err := b.Summary()
	if err != nil {
		return "cannot be used: " + err.Error()
	}
	return fmt.Sprintf("seed %d, played for %v", summary.Seed, time.Duration(summary.Tick/defs.TickRate)*time.Second)
}

func printKept(kept *save.Backup) {
	if kept != nil {
		fmt.Fprintln(stdout, "What was there is kept as", kept.Name)
	}
}
