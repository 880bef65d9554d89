package launcher

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/locale"
	"emberbox/engine/core/terminal"
	"emberbox/engine/view/ui/backend"
	"emberbox/scripting/pack/archive"
	"emberbox/scripting/pack/index"
	"emberbox/scripting/pack/install"
)

const previewPatience = 15 * time.Second

// catalog implements backend.Catalog.
type catalog struct {
	folder   install.Folder
	indexes  *index.Catalog
	online   bool
	listings map[string]*backend.Listing
	unlisted []*backend.Listing // installed, and in no index
	problems []string
}

func newCatalog(folder install.Folder, indexes *index.Catalog, online bool) *catalog {
	c := &catalog{folder: folder, indexes: indexes, online: online, listings: map[string]*backend.Listing{}}
	for _, failure := range indexes.Failures {
		c.problems = append(c.problems, failure.Error())
	}
	for _, x := range indexes.Indexes {
		if x.Offline != nil && online {
			c.problems = append(c.problems, locale.Text("{index} cannot be reached, so its last copy is shown.", "index", oneLine(x.Location)))
		}
	}
	for _, l := range indexes.Search("") {
		c.listings[l.ID] = &backend.Listing{
			ID: l.ID, Name: label(l.Name, l.ID), BuiltIn: l.Index.Location == index.BuiltIn, Version: l.Version, Description: l.Description, Authors: l.Authors, Tags: l.Tags, License: l.License,
			Key: l.Key, Index: cmp.Or(l.Index.Name, l.Index.Location), Bytes: l.Size, IsPack: l.Kind == archive.KindPack, Unusable: l.Unusable(),
		}
	}
	if err := c.markInstalled(); err != nil {
		c.problems = append(c.problems, terminal.Escape(err.Error()))
	}
	return c
}

func (c *catalog) markInstalled() error {
	items, err := c.folder.List(context.Background())
	if err != nil {
		return err
	}
	updates, err := c.folder.Updates(context.Background(), c.indexes)
	for _, item := range items {
		l, own := c.listings[item.ID], item.State != install.StateInstalled
		if item.State == install.StateMissing || l == nil && own {
			continue
		} else if l == nil {
			l = &backend.Listing{ID: item.ID, Name: label(oneLine(item.Name), item.ID), Version: item.Version, Key: oneLine(item.Key), IsPack: item.Kind == archive.KindPack}
			c.listings[item.ID], c.unlisted = l, append(c.unlisted, l)
		}
		l.Installed, l.Own, l.NeededBy = cmp.Or(item.Version, "?"), own, item.NeededBy
		if newer := updates[item.ID]; newer != nil {
			l.Update = newer.Version
		}
	}
	return err
}

func (c *catalog) Search(text string, onlyInstalled bool) (found []*backend.Listing) {
	for _, l := range c.indexes.Search(text) {
		found = append(found, c.listings[l.ID])
	}
	for _, l := range c.unlisted {
		if strings.Contains(strings.ToLower(l.ID+" "+l.Name), strings.ToLower(strings.TrimSpace(text))) {
			found = append(found, l)
		}
	}
	return slices.DeleteFunc(found, func(l *backend.Listing) bool { return onlyInstalled && l.Installed == "" })
}

func (c *catalog) Problems() []string { return c.problems }

func (c *catalog) Recheck() backend.Catalog { return newCatalog(c.folder, c.indexes, c.online) }

func (c *catalog) Preview(ctx context.Context, id string) *defs.Image {
	listing := c.indexes.Find(id)
	if listing == nil {
		return nil
	}
	// Few are loaded at a time, so a silent host must not keep the others waiting for long.
	ctx, giveUp := context.WithTimeout(ctx, previewPatience)
	defer giveUp()
	picture, err := listing.Picture(ctx)
	if err != nil {
		return nil
	}
	return &defs.Image{Width: picture.Rect.Dx(), Height: picture.Rect.Dy(), Pixels: picture.Pix, Smooth: true}
}

func (c *catalog) Plan(ctx context.Context, id string) (*backend.Plan, error) {
	if c.listings[id].Installed != "" {
		return describePlan(c.folder.PlanUpdate(ctx, []string{id}))
	}
	return describePlan(c.folder.PlanListed(ctx, c.indexes.Find(id)))
}
