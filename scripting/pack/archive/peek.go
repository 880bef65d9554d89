package archive

import (
	"archive/zip"
	"bytes"
	"io"

	"emberbox/scripting/mod"
	"emberbox/scripting/pack/sign"
)

const maxPeekedSize = 16 << 20

// Peek reads what a packed zip states, who signed that, and its preview, if any. It loads no mod, so it works for one that
// needs a newer game; the Archive has no Contents, and its files are not verified.
func Peek(data []byte) (a *Archive, preview []byte, err error) {
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, nil, err
	}
	read := func(name string) []byte {
		file, err := files.Open(name)
		if err != nil {
			return nil
		}
		defer file.Close()
		content, _ := io.ReadAll(io.LimitReader(file, maxPeekedSize))
		return content
	}
	a = &Archive{Data: data, Digest: mod.Digest(data), Stated: read(mod.MetadataName)}
	if a.Metadata, err = ParseMetadata(a.Stated); err != nil {
		return nil, nil, err
	}
	if signature := read(mod.SignatureName); signature != nil {
		a.Key, err = sign.Verify(signature, a.Stated)
	}
	return a, read(a.Preview), err
}
