// Package pack turns a mod or a pack into a zip to share: checked, pictured and perhaps signed.
package pack

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"emberbox/scripting/mod"
	"emberbox/scripting/pack/archive"
	"emberbox/scripting/pack/source"
	"emberbox/scripting/problem"
	"emberbox/scripting/runtime/game"
	"emberbox/scripting/tools/check"
	"emberbox/scripting/tools/workspace"
)

// errCheckFailed means that the problems which were reported hold an error.
var errCheckFailed = errors.New("nothing was packed, because of the errors above")

var licenseFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying)[^/]*$`)

// Packer holds the choices for packing.
type Packer struct {
	Config    game.Config    // where the base game and dependencies are, and what the mods are checked with
	Finder    *source.Finder // its Options are used for everything that is packed
	NoPreview bool
	Report    func(p *problem.Problem)
}

// subject is what is being packed.
type subject struct {
	path     string
	manifest mod.Manifest
	files    []*mod.File
	shown    []*mod.Mod // the mods that the preview may show
	set      mod.Set    // with the base game and all dependencies
	pack     func(archive.Options) (*archive.Archive, error)
}

// Pack makes the zip of what is at path. To draw the preview it must be called on the main thread.
func (p Packer) Pack(path string) (*archive.Archive, error) {
	contents, problems := mod.Open(path)
	var s subject
	var err error
	switch {
	case contents.Pack != nil:
		s, err = p.checkPack(contents.Pack, problems)
	case contents.Mod != nil:
		s, err = p.checkMod(path)
	default:
		err = p.report(problems)
	}
	if err != nil {
		return nil, err
	}
	has := func(name *regexp.Regexp) bool {
		return slices.ContainsFunc(s.files, func(f *mod.File) bool { return name.MatchString(f.Name) })
	}
	if s.manifest.License == "" && !has(licenseFile) {
		p.Report(problem.WarningAt(s.path, 0, `no licence is stated, so others cannot tell what they may do with it; add license = "..." or a LICENSE file`))
	}
	options := p.Finder.Options
	if !p.NoPreview && !has(previewFile) {
		warn := func(message string) { p.Report(problem.WarningAt(s.path, 0, "in the preview, %s", message)) }
		if options.Preview, err = preview(s.set, s.shown, warn); err != nil {
			p.Report(problem.WarningAt(s.path, 0, "packed without a preview: %v; or supply %s, or pass --no-preview", err, archive.PreviewName))
		}
	}
	return s.pack(options)
}

func (p Packer) checkMod(path string) (subject, error) {
	target := workspace.NewFinder(path, p.Config.Sources).Find()
	if err := p.report(check.Mod(target, p.Config)); err != nil {
		return subject{}, err
	}
	m := target.Mod
	if m.ID == mod.BaseID {
		return subject{}, fmt.Errorf("%s: this is the base game, which is not packed; make your changes a mod with ember.patch", path)
	}
	for _, warning := range checkNames(m) {
		p.Report(warning)
	}
	pack := func(options archive.Options) (*archive.Archive, error) { return archive.OfMod(m, options) }
	return subject{m.Path, m.Manifest, m.Files(), []*mod.Mod{m}, target.Set, pack}, nil
}

// checkPack checks each mod with all the others, and with the pack's settings.
func (p Packer) checkPack(pack *mod.Pack, problems []*problem.Problem) (subject, error) {
	gathered, err := p.Finder.Gather(pack)
	for _, refusal := range p.Finder.Refusals {
		problems = append(problems, problem.WarningAt(pack.Manifest.File, pack.SourcesLine, "passed over %v", refusal))
	}
	if err != nil {
		return subject{}, errors.Join(p.report(problems), err)
	}
	set := workspace.PackSet(pack, gathered.Mods, p.Config.Sources)
	var shown []*mod.Mod
	var checker check.Checker
	problems = slices.Concat(problems, checkID(pack.ID, pack.Path, pack.Manifest), checkFileNames(archive.Documents(pack)))
	for _, m := range gathered.Mods {
		problems = append(problems, checkNames(m)...)
		problems = append(problems, checker.Mod(workspace.TargetIn(set, m), p.Config)...)
		if slices.ContainsFunc(pack.Manifest.Dependencies, func(r mod.Relation) bool { return r.ID == m.ID }) {
			shown = append(shown, m)
		}
	}
	for id, values := range pack.Settings {
		for _, value := range values {
			if !slices.ContainsFunc(set.Mods, func(m *mod.Mod) bool { return m.ID == id }) {
				problems = append(problems, problem.At(value.File, value.Line, "%q is not a mod of this pack; a pack sets only its mods' own settings", id))
			}
		}
	}
	return subject{pack.Path, pack.Manifest, pack.Files, shown, set, gathered.Pack}, p.report(problems)
}

func (p Packer) report(problems []*problem.Problem) error {
	told := map[string]bool{}
	for _, each := range problems {
		if !told[each.Error()] {
			told[each.Error()] = true
			p.Report(each)
		}
	}
	if problem.AnyError(problems) {
		return errCheckFailed
	}
	return nil
}
