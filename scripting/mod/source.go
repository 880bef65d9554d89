package mod

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"emberbox/scripting/problem"
)

// source is one place that holds a mod, or was meant to, with what earlier scans learned about it.
type source struct {
	origin
	mod      *Mod // nil while the place is unreadable
	lastGood *Mod
	problems []*problem.Problem

	pack     *Pack // nil unless the place is a readable pack
	lastPack *Pack
	members  []*source // of lastPack

	listed  listing
	trusted bool               // an equal listing means an equal result
	known   map[diskFile]*File // files whose stamps prove their content
}

// id is the mod's id, or the best guess while it is unreadable, or "".
func (s *source) id() string {
	if s.lastPack != nil || s.form == packFileForm {
		return ""
	}
	if s.lastGood != nil {
		return s.lastGood.ID
	}
	for _, p := range s.problems {
		if p.Mod != "" {
			return p.Mod
		}
	}
	if id := s.defaultID(); id != BaseID || s.isBase {
		return id
	}
	return ""
}

// refresh brings the source up to date. located is its path with the folder part made real.
func (s *source) refresh(located string, footprint *Footprint) {
	now := time.Now()
	listed := s.list(located, footprint)
	if s.trusted && listed.equal(s.listed) {
		return
	}
	s.listed = listed
	s.trusted = !slices.ContainsFunc(listed.files, func(f diskFile) bool { return !f.stamp.provesContentAt(now) })
	if problem.AnyError(listed.problems) {
		s.accept(nil, listed.problems)
		return
	}
	files, problems := s.read(located, now)
	s.accept(files, slices.Concat(listed.problems, problems))
}

func (s *source) list(located string, footprint *Footprint) listing {
	info, real, err := footprint.follow(located)
	s.name, s.form = filepath.Base(located), folderForm
	if err == nil && info.IsDir() {
		return listFolder(s.path, real, footprint)
	}
	if isDisguisedScript(s.name) || hasSuffix(withoutExtension(s.name), ".tar") {
		s.name = withoutExtension(s.name)
	}
	s.name, s.form = withoutExtension(s.name), scriptForm
	if hasSuffix(s.path, ".zip") {
		s.form = zipForm
	} else if hasSuffix(s.path, PackSuffix) {
		s.name, s.form = withoutExtension(s.name), packFileForm
	}
	if err != nil {
		return failedListing(unreadable(s.path, err))
	}
	return listFile(s.path, info)
}

// accept makes a snapshot of files, unless problems already hold an error.
func (s *source) accept(files []*File, problems []*problem.Problem) {
	s.mod, s.pack, s.problems = nil, nil, problems
	for _, member := range s.members {
		member.mod, member.problems = nil, nil
	}
	if problem.AnyError(problems) {
		return
	}
	if inside := packFiles(files); inside != nil && !s.isBase && !s.inPack {
		s.acceptPack(inside)
		return
	}
	m, found := snapshot(s.origin, files)
	s.problems = append(problems, found...)
	if m == nil {
		return
	}
	s.problems = append(s.problems, warnIfChanged(s.origin, m.files)...)
	s.lastPack, s.members = nil, nil
	if s.lastGood == nil || !s.lastGood.Same(m) {
		s.lastGood = m
	}
	s.mod = s.lastGood
}

func (s *source) read(located string, now time.Time) (files []*File, problems []*problem.Problem) {
	if s.form == zipForm {
		archive, err := openWithoutWaiting(located)
		if err != nil {
			return nil, s.failedRead(s.path, err)
		}
		defer archive.Close()
		return readZip(s.path, archive, s.listed.files[0].stamp.size, &tally{mod: s.path})
	}
	if s.form == packFileForm {
		data, err := readListed(diskFile{path: located})
		if err != nil {
			return nil, s.failedRead(s.path, err)
		}
		return []*File{NewFile(PackName, s.path, data)}, nil
	}
	known := make(map[diskFile]*File, len(s.listed.files))
	for _, listed := range s.listed.files {
		file := s.known[listed]
		if file == nil {
			data, err := readListed(listed)
			if err != nil {
				return nil, s.failedRead(listed.path, err)
			}
			file = NewFile(listed.name, listed.path, data)
		}
		if listed.stamp.provesContentAt(now) {
			known[listed] = file
		}
		files = append(files, file)
	}
	s.known = known
	return files, nil
}

// failedRead makes the next scan try again, since a lock or a lack of descriptors passes without a new stamp.
func (s *source) failedRead(path string, err error) []*problem.Problem {
	s.trusted = false
	return []*problem.Problem{unreadable(path, err)}
}

// openWithoutWaiting does not hang on a file that has become a pipe since it was listed.
func openWithoutWaiting(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
}

func readListed(listed diskFile) ([]byte, error) {
	file, err := openWithoutWaiting(listed.path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// Reading at an offset fails at once on a pipe. A file that grew since it was listed is read to its new end.
	data := bytes.NewBuffer(make([]byte, 0, listed.stamp.size+bytes.MinRead))
	_, err = data.ReadFrom(io.NewSectionReader(file, 0, maxFileSize))
	return data.Bytes(), err
}

// embeddedSource reads the base game that is built into the program.
func embeddedSource(content fs.FS) *source {
	s := &source{origin: origin{path: "content", isBase: true}}
	s.readFS(content)
	return s
}

func (s *source) readFS(content fs.FS) {
	var files []*File
	err := fs.WalkDir(content, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || hasLitter(name) {
			return err
		}
		data, err := fs.ReadFile(content, name)
		files = append(files, NewFile(name, filepath.Join(s.path, name), data))
		return err
	})
	if err != nil {
		s.accept(nil, []*problem.Problem{unreadable(s.path, err)})
	} else {
		s.accept(files, nil)
	}
}
