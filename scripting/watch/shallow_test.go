package watch

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestShallowHintsLeaveAModsSubfoldersToPolling(t *testing.T) {
	mods := filepath.Join(t.TempDir(), "mods")
	frost := filepath.Join(mods, "frost")
	h := systemHints()
	defer h.close()
	h.shallow = true
	if err := os.MkdirAll(filepath.Join(frost, "ai", "deep"), 0o755); err != nil {
		t.Fatal(err)
	}
	outer := []string{mods, frost}
	if h.cover(outer); h.pollInterval() != pollWithHints {
		t.Errorf("with no subfolder it polls every %v", h.pollInterval())
	}
	h.cover(append(outer, filepath.Join(frost, "ai"), filepath.Join(frost, "ai", "deep")))
	if watched := slices.Sorted(maps.Keys(h.watched)); !slices.Equal(watched, outer) || h.pollInterval() != pollWithoutHints {
		t.Errorf("it watches %v and polls every %v", watched, h.pollInterval())
	}
}
