package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// checkOperands holds a command to the names that its usage line has before any flag: NAME, [OPTIONAL] and MANY...
func checkOperands(cmd *cobra.Command, args []string) error {
	most := 0
	for _, name := range strings.Fields(cmd.Use)[1:] {
		switch {
		case strings.Contains(name, "--"):
			return checkSurplus(args, most)
		case len(args) <= most && !strings.HasPrefix(name, "["):
			return fmt.Errorf("%s is missing", strings.TrimSuffix(name, "..."))
		case strings.Contains(name, "..."):
			return nil
		}
		most++
	}
	return checkSurplus(args, most)
}

func checkSurplus(args []string, most int) error {
	if len(args) > most {
		return fmt.Errorf("unexpected argument %q", args[most])
	}
	return nil
}
