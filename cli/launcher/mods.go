package launcher

import (
	"context"
	"path/filepath"
	"strings"

	"emberbox/engine/core/terminal"
	"emberbox/engine/view/ui/backend"
	"emberbox/scripting/pack/index"
	"emberbox/scripting/pack/install"
)

// mods implements backend.Mods.
type mods struct{ *Launcher }

// folder has the indexes that the settings list now. It reads none of them yet.
func (m mods) folder() install.Folder {
	return install.Folder{Dir: m.config.Game.Sources.ModsDir, Indexes: index.NewLibrary(m.config.Settings().Install.Indexes.All())}
}

func (m mods) Browse(ctx context.Context, online bool) backend.Catalog {
	folder := m.folder()
	if online {
		return newCatalog(folder, folder.Indexes.Load(ctx), true)
	}
	return newCatalog(folder, folder.Indexes.LoadOffline(), false)
}

func (m mods) PlanFile(ctx context.Context, path string) (*backend.Plan, error) {
	whole, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	return describePlan(m.folder().PlanInstall(ctx, whole))
}

func (m mods) Remove(id string) (removed []string, _ error) {
	report, err := m.folder().Remove(m.ctx, []string{id})
	for _, change := range report.Changes {
		if change.New == nil {
			removed = append(removed, label(oneLine(change.Old.Name), change.Old.ID))
		}
	}
	return removed, terminal.PlainError(err)
}

func describePlan(plan *install.Plan, err error) (*backend.Plan, error) {
	if err != nil {
		return nil, terminal.PlainError(err)
	}
	described := &backend.Plan{Download: plan.Download, Notes: plan.Notes}
	for _, s := range plan.Steps {
		described.Steps = append(described.Steps, backend.Step{
			Name: label(s.Name, s.ID), Description: s.Description, Version: s.Version, Replaces: s.Replaces, Removed: s.Removed, Asked: s.Asked, InPack: s.InPack,
			Key: s.Key, KnownKey: s.PinnedKey,
		})
	}
	described.Apply = func(ctx context.Context, progress func(done, total int64)) ([]string, error) {
		report, err := plan.Apply(ctx, plan.ChangedKeys(), func(p install.Progress) { progress(p.Done, p.Total) })
		return report.Notes, err
	}
	return described, nil
}

// label makes "Apple pot" of apple_pot, for a mod that has no name.
func label(name, id string) string {
	if name != "" || id == "" {
		return name
	}
	return strings.ToUpper(id[:1]) + strings.NewReplacer("_", " ", "-", " ").Replace(id[1:])
}

// oneLine is for text that comes straight from a mod's manifest.
func oneLine(text string) string { return strings.Join(strings.Fields(terminal.Escape(text)), " ") }
