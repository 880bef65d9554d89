package cli

import (
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"emberbox/scripting/mod"
)

func init() { commands = append(commands, installCommand) }

func installCommand(fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "install [SOURCE]",
		Short: "Install a mod or a pack, with all that it needs",
		Long: `Install a mod or a pack, with all that it needs. SOURCE is one of:

  frost                             the newest version in an index; 'emberbox search' lists them
  frost.zip, frost/, https://example.com/frost.zip
  registry.example.com/ada/frost    the newest version; add :1.2.0 for that one, or @^1.2 to stay in a range
  shelf/frost                       the same, in a folder that was published to
  emberbox.lock                     exactly the mods that it lists

With no SOURCE, it installs what the mods folder's own emberbox.lock lists.`,
	}
	folder := addInstallFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		f, err := folder()
		if err != nil {
			return err
		}
		from := strings.Join(args, "")
		run := f.Install
		if len(args) == 0 || filepath.Ext(from) == filepath.Ext(mod.LockName) && !strings.Contains(from, "://") {
			run = f.Restore
		}
		return printReport(run(cmd.Context(), from))
	}
	return cmd
}
