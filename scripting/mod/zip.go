package mod

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"math"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"emberbox/scripting/problem"
)

const zipEncryptedFlag = 1

var errZipIndexTooLarge = errors.New("zip index too large")

// readZip unpacks an archive into memory. It stops at the first error, which is then the last of the problems.
func readZip(path string, data io.ReaderAt, size int64, limits *tally) (files []*File, problems []*problem.Problem) {
	archive, fault := openZip(path, data, size)
	if fault != nil {
		return nil, []*problem.Problem{fault}
	}
	members, problems := selectMembers(path, archive, limits)
	if problem.AnyError(problems) {
		return nil, problems
	}
	for _, member := range members {
		content, err := member.unpack()
		if err != nil {
			return nil, append(problems, problem.At(member.display, 0,
				"cannot be unpacked: the zip is damaged, or is still being copied (%v)", err))
		}
		files = append(files, NewFile(member.name, member.display, content))
	}
	return files, problems
}

func openZip(path string, data io.ReaderAt, size int64) (*zip.Reader, *problem.Problem) {
	// archive/zip keeps the whole index in memory, at several times its stored size.
	metered := &meteredReader{data: data, left: maxZipIndexSize}
	archive, err := zip.NewReader(metered, size)
	switch {
	case errors.Is(err, errZipIndexTooLarge):
		return nil, problem.At(path, 0, "the zip's list of files is larger than the limit of %d MiB", maxZipIndexSize>>20)
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // selectMembers judges the names
		return nil, problem.At(path, 0, "not loaded: %s", whyNotZip(data))
	}
	metered.left = math.MaxInt64
	return archive, nil
}

type meteredReader struct {
	data io.ReaderAt
	left int64
}

func (r *meteredReader) ReadAt(into []byte, offset int64) (int, error) {
	if r.left -= int64(len(into)); r.left < 0 {
		return 0, errZipIndexTooLarge
	}
	return r.data.ReadAt(into, offset)
}

type zipMember struct {
	file          *zip.File
	name, display string
}

// unpack cannot yield more than the declared size: archive/zip fails as soon as that is passed.
func (m zipMember) unpack() ([]byte, error) {
	content, err := m.file.Open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return io.ReadAll(content)
}

func selectMembers(path string, archive *zip.Reader, limits *tally) (members []zipMember, problems []*problem.Problem) {
	seen := map[string]bool{}
	for _, file := range archive.File {
		name, inside := cleanName(decodeZipName(file.Name))
		if !inside {
			return nil, append(problems, problem.At(path, 0, "not loaded: the entry %q points outside the mod", file.Name))
		}
		if file.Mode().IsDir() || strings.HasSuffix(file.Name, `\`) || hasLitter(name) {
			continue
		}
		display := filepath.Join(path, filepath.FromSlash(name))
		fault := limits.add(name, display, file.UncompressedSize64)
		switch {
		case fault != nil:
		case file.Mode()&fs.ModeSymlink != 0:
			problems = append(problems, problem.WarningAt(display, 0, "a link inside a zip is ignored; pack the file itself"))
			continue
		case seen[name]:
			fault = problem.At(display, 0, "the zip holds two files of this name; pack it afresh")
		case file.Flags&zipEncryptedFlag != 0:
			fault = problem.At(path, 0, "not loaded: the zip needs a password; unpack it into the mods folder")
		case file.Method != zip.Store && file.Method != zip.Deflate:
			fault = problem.At(path, 0, "not loaded: the zip uses a compression other than Deflate; unpack it into the mods folder")
		}
		if fault != nil {
			return nil, append(problems, fault)
		}
		seen[name] = true
		members = append(members, zipMember{file, name, display})
	}
	return members, problems
}

// decodeZipName falls back to the format's original code page, which Windows Explorer still writes.
func decodeZipName(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	var decoded strings.Builder
	for _, b := range []byte(name) {
		decoded.WriteRune(charmap.CodePage437.DecodeByte(b))
	}
	return decoded.String()
}
