package cli

import (
	"io/fs"

	"github.com/spf13/cobra"
)

func init() { commands = append(commands, benchCommand) }

func benchCommand(fs.FS) *cobra.Command { return &cobra.Command{Use: "bench"} }
