package cli

import (
	"cmp"
	"fmt"
	"io/fs"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"emberbox/scripting/pack/archive"
	"emberbox/scripting/pack/install"
)

func init() { commands = append(commands, listCommand) }

// Listing is what `list --json` prints.
type Listing struct {
	Mods []install.Item `json:"mods"`
}

func listCommand(fs.FS) *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List the mods and packs in the mods folder"}
	folder := addFolderFlag(cmd)
	asJSON := cmd.Flags().Bool("json", false, "print the list as JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		items, err := folder.List(cmd.Context())
		switch {
		case err != nil:
			return err
		case *asJSON:
			return printJSON(Listing{items})
		case len(items) == 0:
			fmt.Fprintf(stdout, "There are no mods in %s\n", folder.Dir)
			return nil
		}
		table := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "ID\tVERSION\tSTATE\tNEEDED BY\tFROM")
		for _, item := range items {
			if item.Kind == archive.KindPack {
				item.State += " pack"
			}
			if item.Key != "" {
				item.State += ", signed"
			}
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", item.ID, cmp.Or(item.Version, "-"), item.State,
				cmp.Or(strings.Join(item.NeededBy, ", "), "-"), cmp.Or(plain(item.Source), "-"))
		}
		return table.Flush()
	}
	return cmd
}
