package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"emberbox/scripting/pack/index"
)

// indexFlags are those of every command that looks mods up by id.
type indexFlags struct {
	named    []string
	settings *settingsFlags
}

func addIndexFlags(cmd *cobra.Command) *indexFlags {
	f := &indexFlags{settings: addSettingsFlags(cmd)}
	cmd.Flags().StringArrayVar(&f.named, "index", nil,
		"use the index at `FILE|URL`; may be repeated (default those of the setting install.indexes, then builtin, the examples)")
	return f
}

func (f *indexFlags) library() (*index.Library, error) {
	if slices.Contains(f.named, "") {
		return nil, usage("--index needs a file or a URL")
	} else if len(f.named) > 0 {
		return &index.Library{Locations: f.named, CacheDir: index.UsualCacheDir()}, nil
	}
	file, err := f.settings.load()
	if err != nil {
		return nil, err
	}
	return index.NewLibrary(file.Settings.Install.Indexes.All()), nil
}
