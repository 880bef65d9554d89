package cli

import (
	"io/fs"

	"github.com/spf13/cobra"
)

func benchCommand(fs.FS) *cobra.Command { return &cobra.Command{Use: "bench"} }
