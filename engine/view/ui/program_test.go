package ui

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/input"
	"emberbox/engine/core/locale"
	"emberbox/engine/view/ui/backend"
)

// program stands in for every part of the backend, and notes what it is asked to do.
type program struct {
	mutex    sync.Mutex
	calls    []string
	previews []string
	refusals map[string]error // by how a call begins; each is used once
	gate     chan struct{}    // if set, joins and installations wait for it

	kept, deleted []backend.World
	recent        []backend.Server
	listings      []*backend.Listing
	steps         []backend.Step
}

func newMenuFixture(t *testing.T) (*fixture, *program) {
	f, p := newFixture(t), &program{
		refusals: map[string]error{},
		kept:     []backend.World{{Dir: "home", Name: "Home", Current: true}, {Dir: "isle", Name: "Isle"}},
		listings: []*backend.Listing{{ID: "frost", Name: "Frost"}, {ID: "pets", Name: "Pets", Installed: "1.0.0", Update: "1.1.0"}},
		steps:    []backend.Step{{Name: "Frost", Asked: true}},
	}
	f.host.Backend = backend.Backend{Worlds: p, Servers: p, Mods: p, Workshop: p}
	f.host.Quit = func() { _ = p.note("quit") }
	return f, p
}

func (p *program) note(words ...any) error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	call := strings.TrimSpace(fmt.Sprintln(words...))
	p.calls = append(p.calls, call)
	for start, err := range p.refusals {
		if strings.HasPrefix(call, start) {
			delete(p.refusals, start)
			return err
		}
	}
	return nil
}

func (p *program) wait(ctx context.Context) error {
	if p.gate != nil {
		select {
		case <-p.gate:
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

// expect checks all that was done since it was last called.
func (p *program) expect(t *testing.T, want ...string) {
	t.Helper()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !slices.Equal(p.calls, want) {
		t.Fatalf("the program was asked %q, want %q", p.calls, want)
	}
	p.calls = nil
}

func (p *program) List() (kept, deleted []backend.World, _ error) { return p.kept, p.deleted, nil }
func (p *program) Picture(string) *defs.Image                     { return nil }
func (p *program) Play(dir string) error                          { return p.note("play", dir) }
func (p *program) Copy(from, name string) (string, error)         { return "copy", p.note("copy", from, name) }
func (p *program) Rename(dir, name string) error                  { return p.note("rename", dir, name) }
func (p *program) Undelete(dir string) error                      { return p.note("undelete", dir) }
func (p *program) Erase(dir string) error                         { return p.note("erase", dir) }
func (p *program) BackUp(dir string) error                        { return p.note("back up", dir) }
func (p *program) Restore(dir, backup string) error               { return p.note("restore", dir, backup) }
func (p *program) Recent() ([]backend.Server, error)              { return p.recent, nil }
func (p *program) Forget(address string) error                    { return p.note("forget", address) }
func (p *program) Remove(id string) ([]string, error)             { return []string{id}, p.note("remove", id) }
func (p *program) Problems() []string                             { return nil }
func (p *program) Recheck() backend.Catalog                       { return p }
func (p *program) Templates() []string                            { return []string{"weapon", "creature"} }
func (p *program) Reveal(path string) error                       { return p.note("reveal", path) }
func (p *program) Edit(file string, line int) error               { return p.note("edit", file, line) }

func (p *program) Create(name, seed string, flat bool) (string, error) {
	return "new", p.note("create", name, seed, flat)
}

func (p *program) Delete(dir string) error {
	p.kept, p.deleted = p.kept[:1], p.kept[1:]
	return p.note("delete", dir)
}

func (p *program) Backups(string) ([]backend.Backup, error) {
	return []backend.Backup{{Name: "newer"}, {Name: "older"}}, nil
}

func (p *program) Join(ctx context.Context, login backend.Login) error {
	if err := p.wait(ctx); err != nil {
		return err
	}
	return p.note("join", login.Address, login.Name, login.Password, login.Trust)
}

func (p *program) Browse(_ context.Context, online bool) backend.Catalog {
	if online {
		_ = p.note("fetch indexes")
	}
	return p
}

func (p *program) Search(text string, onlyInstalled bool) []*backend.Listing {
	return slices.DeleteFunc(slices.Clone(p.listings), func(l *backend.Listing) bool {
		return !strings.Contains(l.ID, text) || onlyInstalled && l.Installed == ""
	})
}

func (p *program) Preview(_ context.Context, id string) *defs.Image {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.previews = append(p.previews, id)
	return nil
}

func (p *program) PlanFile(ctx context.Context, path string) (*backend.Plan, error) {
	return p.Plan(ctx, path)
}

func (p *program) Plan(_ context.Context, id string) (*backend.Plan, error) {
	return &backend.Plan{Steps: slices.Clone(p.steps), Apply: func(ctx context.Context, progress func(done, total int64)) ([]string, error) {
		if progress(1, 4); p.wait(ctx) != nil {
			return nil, ctx.Err()
		}
		return nil, p.note("install", id)
	}}, nil
}

func (p *program) NewMod(name, template string) (string, error) {
	return "mods/" + name, p.note("new mod", name, template)
}

func (p *program) Pack(path, _, _ string) (zip, report string, _ error) {
	return "packed/a.zip", "", p.note("pack", path)
}

// settle runs frames until no work is under way.
func (f *fixture) settle() {
	for f.frame(0.01); ; f.frame(0.01) {
		if f.tasks.running.Wait(); !f.tasks.deliver() {
			return
		}
	}
}

// clickOn takes the English label of a button, or the id of another control.
func (f *fixture) clickOn(label string) {
	f.t.Helper()
	if f.frame(0); f.controls() == nil {
		f.t.Fatalf("%T has no controls", f.top())
	}
	area, found := f.controls().Locate(locale.Mark(locale.Engine, label))
	if !found {
		area, found = f.controls().Locate(label)
	}
	if !found {
		f.t.Fatalf("%T has no %q to click", f.top(), label)
	}
	f.click((area.X+area.W/2)*f.surface.Scale, (area.Y+area.H/2)*f.surface.Scale)
}

// press clicks on controls in turn, and waits for what each sets off.
func (f *fixture) press(labels ...string) {
	f.t.Helper()
	for _, label := range labels {
		f.clickOn(label)
		f.settle()
	}
}

func (f *fixture) offers(label string) bool {
	_, found := f.controls().Locate(locale.Text(label))
	return found
}

// write types with no frame between the keys, as on a slow machine. Words in angle brackets are keys.
func (f *fixture) write(parts ...string) {
	for _, part := range parts {
		if name, isKey := strings.CutPrefix(part, "<"); isKey {
			f.KeyDown(input.Key(strings.TrimSuffix(name, ">")))
		} else {
			f.KeyDown("a")
			f.Type(part)
		}
	}
	f.settle()
}

// told checks the message on top, and closes it.
func (f *fixture) told(want string) {
	f.t.Helper()
	box, is := f.top().(*messageBox)
	if !is || !strings.Contains(locale.Source(box.text), want) {
		f.t.Fatalf("the top screen is %+v, want a message with %q", f.top(), want)
	}
	f.write("<enter>")
}
