package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"emberbox/scripting/mod"
	"emberbox/scripting/pack/install"
	"emberbox/scripting/pack/registry"
	"emberbox/scripting/pack/source"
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
	cmd.RunE = plainly(func(cmd *cobra.Command, args []string) error {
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
	})
	return cmd
}

func addFolderFlag(cmd *cobra.Command) *install.Folder {
	f := &install.Folder{Client: registryClient()}
	cmd.Flags().StringVar(&f.Dir, "mods", usualModsDir, "use the mods folder `DIR`")
	return f
}

func addInstallFlags(cmd *cobra.Command) func() (*install.Folder, error) {
	f := addFolderFlag(cmd)
	from := cmd.Flags().StringArray("from", nil, "look for dependencies first in `PLACE`, a folder or a registry's namespace; may be repeated")
	cmd.Flags().StringArrayVar(&f.Trust, "trust", nil, "accept that `ID` has a new signing key, or none; may be repeated")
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

func registryClient() *registry.Client {
	return &registry.Client{Progress: func(label string, size int64) io.WriteCloser {
		onTerminal := term.IsTerminal(int(os.Stderr.Fd()))
		if label = "Fetching " + plain(label); !onTerminal {
			fmt.Fprintln(os.Stderr, label)
		}
		if size == 0 {
			size = -1
		}
		return progressBar{progressbar.NewOptions64(size,
			progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetVisibility(onTerminal), progressbar.OptionSetDescription(label),
			progressbar.OptionShowBytes(true), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish(),
			progressbar.OptionSetWidth(20), progressbar.OptionSetSpinnerChangeInterval(0),
		)}
	}}
}

type progressBar struct{ *progressbar.ProgressBar }

// Write never fails, since a bar that cannot be drawn is no reason to stop a download.
func (b progressBar) Write(data []byte) (int, error) {
	_ = b.Add(len(data))
	return len(data), nil
}

// plain makes a stranger's text one short line that cannot command the terminal.
func plain(text string) string {
	const longest = 200
	line := []rune(strings.Join(strings.Fields(plainLines(text)), " "))
	if len(line) > longest {
		return string(line[:longest]) + "..."
	}
	return string(line)
}

func plainLines(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return ' '
		}
		return r
	}, text)
}

// plainly cleans a command's error, which may quote a zip or a server.
func plainly(run func(*cobra.Command, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		err := run(cmd, args)
		if err == nil || errors.As(err, &usageError{}) {
			return err
		}
		return errors.New(plainLines(err.Error()))
	}
}
