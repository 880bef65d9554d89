package cli

import (
	"fmt"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
)

// Otherwise cobra answers a double click with "This is a command line tool", and exits.
func init() { cobra.MousetrapHelpText = "" }

// keepErrorInSight holds open the console that a double click made, which would close with the program.
func keepErrorInSight() {
	if mousetrap.StartedByExplorer() {
		fmt.Fprint(stderr, "Press Enter to close.")
		_, _ = fmt.Scanln()
	}
}
