package cli

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"emberbox/scripting/mod"
	"emberbox/scripting/pack/install"
	"emberbox/scripting/pack/source"
	"emberbox/scripting/workspace"
)

func init() { commands = append(commands, installCommand) }

func installCommand(fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "install [SOURCE]",
		Short: "Install a mod or a pack, with all that it needs",
		Long: `Install a mod or a pack, with all that it needs. SOURCE is one of:

  frost.zip, frost/, https://example.com/frost.zip
  registry.example.com/ada/frost    the newest version; add :1.2.0 for that one, or @^1.2 to stay in a range
  shelf/frost                       the same, in a folder that was published to
  emberbox.lock                     exactly the mods that it lists

With no SOURCE, it installs what the mods folder's own emberbox.lock lists.`,
		Args: cobra.MaximumNArgs(1),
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

func addFolderFlag(cmd *cobra.Command) *install.Folder {
	f := &install.Folder{Client: registryClient()}
	cmd.Flags().StringVar(&f.Dir, "mods", workspace.ModsDir, "use the mods folder `DIR`")
	return f
}

func addInstallFlags(cmd *cobra.Command) func() (*install.Folder, error) {
	f := addFolderFlag(cmd)
	from := cmd.Flags().StringArray("from", nil, "look for dependencies first in `PLACE`, a folder or a registry's namespace; may be repeated")
	cmd.Flags().StringArrayVar(&f.AllowKeyChange, "allow-key-change", nil, "accept that the mod or pack `ID` has a new signing key, or none; may be repeated")
	return func() (*install.Folder, error) {
		for _, text := range *from {
			place, err := source.ParsePlace(text, ".")
			if err != nil {
				return nil, usage("--from: %v", err)
			}
			f.From = append(f.From, place)
		}
		return f, nil
	}
}

func printReport(report install.Report, err error) error {
	for _, c := range report.Changes {
		switch {
		case c.New == nil:
			fmt.Printf("Removed %s\n", c.Old.Title())
		case c.Old == nil:
			fmt.Printf("Installed %s%s\n", c.New.Title(), about(c.New))
		default:
			fmt.Printf("Replaced %s with %s%s\n", c.Old.Title(), c.New.Version, about(c.New))
		}
	}
	for _, note := range report.Notes {
		fmt.Fprintln(os.Stderr, plainLines(note))
	}
	if err == nil && len(report.Changes) == 0 {
		fmt.Println("Nothing to change")
	}
	return err
}

func about(e *install.Entry) (text string) {
	if e.Description != "" {
		text = ": " + plain(e.Description)
	}
	if e.Key != "" {
		text += "\n  signed by " + plain(e.Key)
	}
	return text
}
