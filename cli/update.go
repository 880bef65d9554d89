package cli

import (
	"io/fs"

	"github.com/spf13/cobra"
)

func init() { commands = append(commands, updateCommand) }

func updateCommand(fs.FS) *cobra.Command {
	cmd := &cobra.Command{Use: "update [ID...]", Short: "Move installed mods and packs to the newest versions that fit"}
	folder := addInstallFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, ids []string) error {
		f, err := folder()
		if err != nil {
			return err
		}
		return printReport(f.Update(cmd.Context(), ids))
	}
	return cmd
}
