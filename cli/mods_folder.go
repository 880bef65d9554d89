package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"emberbox/scripting/pack/install"
	"emberbox/scripting/pack/source"
	"emberbox/scripting/tools/workspace"
)

// What install, update, remove and list share.

func addFolderFlag(cmd *cobra.Command) *install.Folder {
	f := &install.Folder{Client: registryClient()}
	cmd.Flags().StringVar(&f.Dir, "mods", workspace.ModsDir, "use the mods folder `DIR`")
	return f
}

func addInstallFlags(cmd *cobra.Command) func() (*install.Folder, error) {
	f := addFolderFlag(cmd)
	from := cmd.Flags().StringArray("from", nil, "look for dependencies first in `PLACE`, a folder or a registry's namespace; may be repeated")
	cmd.Flags().StringArrayVar(&f.AllowKeyChange, "allow-key-change", nil, "accept that the mod or pack `ID` has a new signing key, or none; may be repeated")
	indexes := addIndexFlags(cmd)
	return func() (_ *install.Folder, err error) {
		if f.Indexes, err = indexes.library(); err != nil {
			return nil, err
		}
		f.IndexesNamed = len(indexes.named) > 0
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
			fmt.Fprintf(stdout, "Removed %s\n", c.Old.Title())
		case c.Old == nil:
			fmt.Fprintf(stdout, "Installed %s%s\n", c.New.Title(), about(c.New))
		default:
			fmt.Fprintf(stdout, "Replaced %s with %s%s\n", c.Old.Title(), c.New.Version, about(c.New))
		}
	}
	for _, note := range report.Notes {
		fmt.Fprintln(stderr, note)
	}
	if err == nil && len(report.Changes) == 0 {
		fmt.Fprintln(stdout, "Nothing to change")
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
