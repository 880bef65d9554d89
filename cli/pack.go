package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"emberbox/scripting/mod"
	"emberbox/scripting/pack"
	"emberbox/scripting/pack/archive"
	"emberbox/scripting/pack/sign"
	"emberbox/scripting/pack/source"
	"emberbox/scripting/problem"
)

func init() { commands = append(commands, packCommand) }

func packCommand(content fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pack PATH [--out FILE.zip]",
		Short: "Check a mod or a pack, and make a zip of it to share",
		Long:  "Check a mod or a pack, and make a zip of it to share.\nPATH is a mod, or a folder with a pack.toml.",
		Args:  cobra.ExactArgs(1),
	}
	packer, flags := pack.Packer{Sources: mod.Sources{Content: content}}, cmd.Flags()
	out := flags.String("out", "", "write `FILE` (default ID-VERSION.zip)")
	signed := flags.Bool("sign", false, "sign with the key that keygen made")
	keyPath := flags.String("key", "", "sign with the key in `FILE`")
	flags.BoolVar(&packer.NoPreview, "no-preview", false, "draw no preview")
	flags.StringVar(&packer.Sources.ModsDir, "mods", usualModsDir, "look for dependencies in `DIR`")
	flags.StringVar(&packer.Sources.ContentDir, "content", "", "check against the base game in `DIR` (default ./content if it is there, else the built-in one)")
	cmd.RunE = plainly(func(cmd *cobra.Command, args []string) (err error) {
		if *out != "" && filepath.Ext(*out) != ".zip" {
			return usage("--out must end in .zip")
		}
		if packer.Sources.ContentDir == "" && exists(filepath.Join(usualContentDir, "init.lua")) {
			packer.Sources.ContentDir = usualContentDir
		}
		packer.Finder = &source.Finder{Context: cmd.Context(), Client: registryClient(), ModsDir: packer.Sources.ModsDir}
		packer.Report = func(p *problem.Problem) { fmt.Fprintln(os.Stderr, plainLines(p.Error())) }
		if *signed || *keyPath != "" {
			if packer.Finder.Options.Key, err = loadKey(*keyPath); err != nil {
				return err
			}
		}
		a, err := packer.Pack(args[0])
		if err != nil {
			return err
		}
		path := cmp.Or(*out, a.ID+"-"+a.Version+".zip")
		if err := writeWhole(path, a.Data); err != nil {
			return fmt.Errorf("%s: cannot be written: %w", path, err)
		}
		printPacked(a, path)
		return nil
	})
	return cmd
}

func loadKey(path string) (key *sign.Key, err error) {
	if path, err = keyPath(path); err != nil {
		return nil, err
	}
	if key, err = sign.Load(path); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: there is no key here; 'emberbox keygen' makes one", path)
	}
	return key, err
}

// writeWhole never leaves half a file under the name.
func writeWhole(path string, data []byte) error {
	partial := fmt.Sprintf("%s.%d.part", path, os.Getpid())
	defer os.Remove(partial)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(partial, data, 0o666)); err != nil {
		return err
	}
	return os.Rename(partial, path)
}

func printPacked(a *archive.Archive, path string) {
	fmt.Printf("Packed %s as %s\n", a.Title(), path)
	for _, member := range a.Members {
		fmt.Printf("  holds %s\n", member.Title())
	}
	if fmt.Printf("  %d bytes, %s\n", len(a.Data), a.Digest); a.Key != "" {
		fmt.Printf("  signed by %s\n", a.Key)
	}
}
