package cli

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"emberbox/scripting/pack/sign"
)

func init() { commands = append(commands, keygenCommand) }

func keygenCommand(fs.FS) *cobra.Command {
	cmd := &cobra.Command{Use: "keygen", Short: "Make a key for signing your mods"}
	out := cmd.Flags().String("out", "", "write `FILE` (default emberbox/signing.key in your configuration folder)")
	cmd.RunE = func(*cobra.Command, []string) error {
		path, err := keyPath(*out)
		if err != nil {
			return err
		}
		key, err := sign.Create(path)
		if err == nil {
			fmt.Fprintf(stdout, "Made %s. Keep it secret, and keep a copy.\nPlayers will know you as %s\n", path, key.Public())
		}
		return err
	}
	return cmd
}

func keyPath(given string) (string, error) {
	if given != "" {
		return given, nil
	}
	folder, err := os.UserConfigDir()
	return filepath.Join(folder, "emberbox", "signing.key"), err
}
