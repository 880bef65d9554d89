package cli

import (
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"emberbox/scripting/check"
	"emberbox/scripting/workspace"
)

func init() { commands = append(commands, checkCommand) }

func checkCommand(content fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check PATH",
		Short: "List all that is wrong with a mod",
		Long: "List all that is wrong with a mod: syntax, fields, ids, files and undefined names.\n" +
			"PATH is a mod, or the base game's folder. The exit code is 1 if there is an error; warnings do not count.",
		Args: cobra.ExactArgs(1),
	}
	flags := addGameFlags(cmd, content)
	cmd.Flags().Lookup("world").Usage = "load the mod with the state that it has in the saved world in `DIR`"
	asJSON := cmd.Flags().Bool("json", false, "print the problems to stdout as JSON, for an editor")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		config, _, err := flags.config(os.Stdout)
		if err != nil {
			return err
		}
		if config.Store != nil {
			defer config.Store.Close()
		}
		problems := check.Mod(workspace.NewFinder(args[0], config.Sources).Find(), config)
		switch {
		case *asJSON:
			err = check.WriteJSON(os.Stdout, problems)
		case len(problems) == 0:
			fmt.Printf("%s: no problems\n", args[0])
		default:
			for _, p := range problems {
				fmt.Fprintln(os.Stderr, p.Error())
			}
		}
		if err == nil && check.Failed(problems) {
			return errReported
		}
		return err
	}
	return cmd
}
