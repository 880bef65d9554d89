package cli

import (
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"emberbox/engine/net/identity"
	"emberbox/engine/net/online"
)

func init() { commands = append(commands, fingerprintCommand) }

func fingerprintCommand(fs.FS) *cobra.Command {
	return &cobra.Command{
		Use:   "fingerprint",
		Short: "Print the fingerprint that servers know you by",
		RunE: func(*cobra.Command, []string) error {
			profile, err := online.UserProfile()
			if err != nil {
				return err
			}
			key, err := profile.Key()
			if err == nil {
				fmt.Fprintln(stdout, identity.FingerprintOf(key))
			}
			return err
		},
	}
}
