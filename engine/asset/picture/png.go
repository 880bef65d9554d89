// Package picture reads PNG files into images, and measures and resizes those.
package picture

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"strings"

	"emberbox/engine/core/defs"
)

const signature = "\x89PNG\r\n\x1a\n"

// otherFormats are how the files start that are most often renamed .png.
var otherFormats = []struct {
	offset      int
	magic, name string
}{
	{0, "\xff\xd8\xff", "a JPEG"}, {0, "GIF8", "a GIF"}, {8, "WEBP", "a WebP"}, {0, "BM", "a BMP"},
	{0, "II*\x00", "a TIFF"}, {0, "MM\x00*", "a TIFF"}, {0, "8BPS", "a Photoshop"}, {0, "gimp xcf", "a GIMP"},
	{4, "ftyp", "an AVIF or HEIC"}, {0, "<svg", "an SVG"}, {0, "<?xml", "an SVG"}, {4, "\xe0\xa5", "an Aseprite"},
}

var errCutOff = errors.New("the PNG is cut off; save or copy it again")

// Size reads only the header of a PNG file, and refuses one that is too large.
func Size(file []byte) (width, height int, _ error) {
	const header = len(signature) + 8 // the length and the name of the first chunk
	switch {
	case !bytes.HasPrefix(file, []byte(signature)):
		return 0, 0, whyNotPNG(file)
	case len(file) < header+8:
		return 0, 0, errCutOff
	case string(file[header-4:header]) != "IHDR":
		return 0, 0, errors.New("the PNG does not begin with a standard header; export it again from a paint program")
	}
	w, h := binary.BigEndian.Uint32(file[header:]), binary.BigEndian.Uint32(file[header+4:])
	if max(w, h) > defs.MaxImageSide {
		return 0, 0, fmt.Errorf("the image is %d by %d pixels, and the limit is %d a side; scale it down", w, h, defs.MaxImageSide)
	}
	return int(w), int(h), nil
}

func whyNotPNG(file []byte) error {
	head := string(file[:min(len(file), 64)])
	for _, format := range otherFormats {
		if strings.HasPrefix(head[min(format.offset, len(head)):], format.magic) {
			return fmt.Errorf("this is %s file, not a PNG; export it as a PNG, since renaming does not convert it", format.name)
		}
	}
	switch {
	case head == "":
		return errors.New("the file is empty")
	case strings.HasPrefix(signature, head):
		return errCutOff
	case strings.HasPrefix(head, "version https://git-lfs"):
		return errors.New("this is not a PNG but a Git LFS pointer to one; run `git lfs pull`")
	case strings.Contains(head[:min(len(head), 8)], "PNG"):
		return errors.New("the PNG was damaged by being copied as text; copy it again, as binary")
	}
	return errors.New("this is not a PNG file")
}

// Decode gives the size and the pixels of a PNG file of any colour type and depth.
func Decode(file []byte) (*defs.Image, error) {
	width, height, err := Size(file)
	if err != nil {
		return nil, err
	}
	reader := bytes.NewReader(file)
	decoded, err := png.Decode(reader)
	switch {
	case err != nil && (errors.Is(err, io.ErrUnexpectedEOF) || reader.Len() == 0 && !bytes.Contains(file, []byte("IEND"))):
		return nil, errCutOff
	case err != nil:
		return nil, fmt.Errorf("the PNG is damaged (%s); save or copy it again", strings.TrimPrefix(err.Error(), "png: "))
	}
	straight, is := decoded.(*image.NRGBA)
	if !is {
		straight = image.NewNRGBA(decoded.Bounds())
		draw.Draw(straight, straight.Rect, decoded, image.Point{}, draw.Src)
	}
	return newImage(width, height, straight.Pix), nil
}

// Placeholder stands in for a file that is missing: a magenta checker, as for a model.
func Placeholder() *defs.Image {
	const side = 4
	var pixels []byte
	for i := range side * side {
		level := [2]byte{255, 24}[(i+i/side)%2]
		pixels = append(pixels, level, 0, level, 255)
	}
	return newImage(side, side, pixels)
}

func newImage(width, height int, pixels []byte) *defs.Image {
	hash := sha256.New()
	fmt.Fprintf(hash, "image %d %d ", width, height)
	hash.Write(pixels)
	return &defs.Image{Hash: defs.Hash(hash.Sum(nil)), Width: width, Height: height, Pixels: pixels}
}
