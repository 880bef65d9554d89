package launcher

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"emberbox/engine/core/locale"
	"emberbox/scripting/tools/workspace"
)

// packedDir lies beside the mods folder, so that the game does not load what it has packed.
const packedDir = "packed"

// workshop implements backend.Workshop.
type workshop struct{ *Launcher }

func (w workshop) Templates() []string { return workspace.Templates }

// NewMod takes a name with capitals and spaces too.
func (w workshop) NewMod(name, template string) (string, error) {
	if name = strings.Join(strings.Fields(strings.ToLower(name)), "_"); name == "" {
		return "", errors.New(locale.Text("A mod needs a name."))
	}
	return workspace.New(w.config.Game.Sources.ModsDir, name, template)
}

func (w workshop) packedDir() string {
	mods, _ := filepath.Abs(w.config.Game.Sources.ModsDir)
	return filepath.Join(filepath.Dir(mods), packedDir)
}

// Pack runs the command in a process of its own, since its preview needs a main thread and the window has this one's.
func (w workshop) Pack(path, id, version string) (zip, report string, _ error) {
	whole, err := w.locate(path)
	if err != nil {
		return "", "", err
	}
	zip = filepath.Join(w.packedDir(), filepath.Base(id+"-"+version+".zip"))
	words := append(w.config.Pack(), whole, "--out", zip)
	var problems strings.Builder
	cmd := exec.CommandContext(w.ctx, words[0], words[1:]...)
	cmd.Stderr = &problems
	err = cmd.Run()
	if report = strings.TrimSpace(strings.ReplaceAll(problems.String(), whole, path)); err != nil && report != "" {
		return "", "", errors.New(report)
	}
	return zip, report, err
}

func (w workshop) Reveal(path string) error {
	if filepath.Dir(path) != w.packedDir() {
		var err error
		if path, err = w.locate(path); err != nil {
			return err
		}
	}
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		path = filepath.Dir(path)
	}
	if err := launch(fileManagerCommand(path)); err != nil {
		return errors.New(locale.Text("No file manager could be started ({cause}). The folder is {folder}", "cause", err.Error(), "folder", path))
	}
	return nil
}

func (w workshop) Edit(file string, line int) error {
	whole, err := w.locate(file)
	if err != nil {
		return err
	}
	words, err := editorCommand(w.config.Settings().Editor.Command, whole, line)
	if err == nil {
		err = launch(words)
	}
	if err != nil {
		return errors.New(locale.Text("No editor could be started ({cause}). Name yours under Settings, Advanced, Text editor. The file is {file}", "cause", err.Error(), "file", whole))
	}
	return nil
}

// locate gives the whole path of a mod or its file. A mod can make an error name any path, so no other will do.
func (w workshop) locate(path string) (string, error) {
	sources := w.config.Game.Sources
	whole, _ := filepath.Abs(path)
	switch {
	case within(sources.ModsDir, whole), sources.ContentDir != "" && within(sources.ContentDir, whole):
	case within(workspace.ContentDir, whole):
		return "", errors.New(locale.Text("{file} is built into the game. To get a copy that you can edit, run this command and start the game again:", "file", path) + "\n\nemberbox init")
	default:
		return "", errors.New(locale.Text("{file} is not a file of your mods.", "file", path))
	}
	_, err := os.Stat(whole)
	for outer := filepath.Dir(whole); err != nil && outer != filepath.Dir(outer); outer = filepath.Dir(outer) {
		if info, _ := os.Stat(outer); info != nil && info.Mode().IsRegular() {
			return "", errors.New(locale.Text("{file} is inside a zip. To edit it, unpack {zip} into the mods folder, and move the zip out of there.", "file", path, "zip", filepath.Base(outer)))
		}
	}
	if errors.Is(err, fs.ErrNotExist) {
		return "", errors.New(locale.Text("{file} is not there any more.", "file", path))
	}
	return whole, err
}

func within(folder, whole string) bool {
	folder, _ = filepath.Abs(folder)
	inside, err := filepath.Rel(folder, whole)
	return err == nil && filepath.IsLocal(inside)
}
