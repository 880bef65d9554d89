package cli

import (
	"io/fs"

	"github.com/spf13/cobra"
)

func init() { commands = append(commands, removeCommand) }

func removeCommand(fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "remove ID...",
		Short: "Remove installed mods or packs, and what only they needed",

		SuggestFor: []string{"uninstall", "delete"},
	}
	folder := addFolderFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, ids []string) error { return printReport(folder.Remove(cmd.Context(), ids)) }
	return cmd
}
