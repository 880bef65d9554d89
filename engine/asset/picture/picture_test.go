package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/jpeg"
	"slices"
	"strings"
	"testing"

	"emberbox/engine/core/defs"
)

// The colour types of a PNG.
const grey, rgb, indexed, greyAlpha, rgba = 0, 2, 3, 4, 6

func chunk(name string, data ...byte) []byte {
	body := append([]byte(name), data...)
	return binary.BigEndian.AppendUint32(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), body...), crc32.ChecksumIEEE(body))
}

// pngFile is written by hand, since Go's encoder makes only some of the forms. Each row starts with its filter.
type pngFile struct {
	width, height           uint32
	depth, color, interlace byte
	extra, rows             []byte
}

func (f pngFile) bytes() []byte {
	var packed bytes.Buffer
	writer := zlib.NewWriter(&packed)
	_, _ = writer.Write(f.rows)
	_ = writer.Close()
	header := append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, f.width), f.height), f.depth, f.color, 0, 0, f.interlace)
	return slices.Concat([]byte(signature), chunk("IHDR", header...), f.extra, chunk("IDAT", packed.Bytes()...), chunk("IEND"))
}

var twoPixels = pngFile{2, 1, 8, rgba, 0, nil, []byte{0, 1, 2, 3, 4, 5, 6, 7, 8}}.bytes()

func TestEveryFormOfPNGGivesStraightRGBA(t *testing.T) {
	palette := chunk("PLTE", 200, 100, 50, 1, 2, 3)
	notes := slices.Concat(chunk("gAMA", 0, 0, 177, 143), chunk("tEXt", []byte("Software\x00Paint")...), chunk("acTL", make([]byte, 8)...))
	for name, c := range map[string]struct{ file, want []byte }{
		"RGBA":               {twoPixels, []byte{1, 2, 3, 4, 5, 6, 7, 8}},
		"trailing bytes":     {append(slices.Clone(twoPixels), "\r\nmore"...), []byte{1, 2, 3, 4, 5, 6, 7, 8}},
		"RGB with notes":     {pngFile{1, 1, 8, rgb, 0, notes, []byte{0, 9, 8, 7}}.bytes(), []byte{9, 8, 7, 255}},
		"RGB with tRNS":      {pngFile{2, 1, 8, rgb, 0, chunk("tRNS", 0, 0, 0, 0, 0, 0), []byte{0, 0, 0, 0, 4, 5, 6}}.bytes(), []byte{0, 0, 0, 0, 4, 5, 6, 255}},
		"1-bit grey":         {pngFile{2, 1, 1, grey, 0, nil, []byte{0, 0x40}}.bytes(), []byte{0, 0, 0, 255, 255, 255, 255, 255}},
		"grey with tRNS":     {pngFile{2, 1, 8, grey, 0, chunk("tRNS", 0, 0), []byte{0, 0, 90}}.bytes(), []byte{0, 0, 0, 0, 90, 90, 90, 255}},
		"grey and alpha":     {pngFile{1, 1, 8, greyAlpha, 0, nil, []byte{0, 200, 100}}.bytes(), []byte{200, 200, 200, 100}},
		"16-bit grey":        {pngFile{1, 1, 16, grey, 0, nil, []byte{0, 120, 120}}.bytes(), []byte{120, 120, 120, 255}},
		"16-bit RGB":         {pngFile{1, 1, 16, rgb, 0, nil, []byte{0, 200, 200, 100, 100, 50, 50}}.bytes(), []byte{200, 100, 50, 255}},
		"16-bit RGBA":        {pngFile{1, 1, 16, rgba, 0, nil, []byte{0, 200, 200, 100, 100, 50, 50, 60, 60}}.bytes(), []byte{200, 100, 50, 60}},
		"4-bit indexed":      {pngFile{2, 1, 4, indexed, 0, palette, []byte{0, 0x10}}.bytes(), []byte{1, 2, 3, 255, 200, 100, 50, 255}},
		"indexed with tRNS":  {pngFile{2, 1, 8, indexed, 0, slices.Concat(palette, chunk("tRNS", 128)), []byte{0, 0, 1}}.bytes(), []byte{200, 100, 50, 128, 1, 2, 3, 255}},
		"interlaced, 2 by 2": {pngFile{2, 2, 8, greyAlpha, 1, nil, []byte{0, 1, 11, 0, 2, 12, 0, 3, 13, 4, 14}}.bytes(), []byte{1, 1, 1, 11, 2, 2, 2, 12, 3, 3, 3, 13, 4, 4, 4, 14}},
	} {
		got, err := Decode(c.file)
		if err != nil || !got.Drawable() || !bytes.Equal(got.Pixels, c.want) {
			t.Errorf("%s gives %v, %v", name, got, err)
		}
	}
}

func TestAFileThatCannotBeShownSaysWhy(t *testing.T) {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 8, 8)), nil); err != nil {
		t.Fatal(err)
	}
	flipped := slices.Clone(twoPixels)
	flipped[len(flipped)-14]++
	for want, file := range map[string][]byte{
		"this is a JPEG file":      photo.Bytes(),
		"this is a WebP file":      []byte("RIFF\x00\x00\x00\x00WEBPVP8 "),
		"the file is empty":        {},
		"Git LFS":                  []byte("version https://git-lfs.github.com/spec/v1"),
		"copied as text":           bytes.ReplaceAll(twoPixels, []byte("\r\n"), []byte("\n")),
		"not a PNG file":           []byte("hello"),
		"checksum":                 flipped,
		"2049 by 1 pixels":         pngFile{width: 2049, height: 1, depth: 8}.bytes(),
		"1 by 4294967295 pixels":   pngFile{width: 1, height: 1<<32 - 1, depth: 8}.bytes()[:24],
		"non-positive dimension":   pngFile{depth: 8}.bytes(),
		"not enough pixel data":    pngFile{width: 4, height: 4, depth: 8, rows: []byte{0, 1}}.bytes(),
		"begin with a standard he": slices.Concat([]byte(signature), chunk("CgBI", 0, 0, 0, 0), twoPixels[8:]),
	} {
		if _, err := Decode(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for length := 1; length < len(twoPixels); length++ {
		if _, err := Decode(twoPixels[:length]); err == nil || !strings.Contains(err.Error(), "cut off") {
			t.Errorf("its first %d bytes give %v", length, err)
		}
	}
}

func TestTheHashTellsShapesApart(t *testing.T) {
	if pixels := make([]byte, 8); newImage(2, 1, pixels).Hash == newImage(1, 2, pixels).Hash {
		t.Error("a row and a column have one hash")
	}
}

func TestClearPixelsLendNoColour(t *testing.T) {
	halfRed := newImage(2, 1, []byte{255, 0, 0, 255, 0, 255, 0, 0})
	if mean, holes := Survey(halfRed); mean != (defs.Color{R: 255, A: 255}) || !holes {
		t.Errorf("its mean is %v, and holes %v", mean, holes)
	}
	if got := Resized(halfRed, 1, 1).At(0, 0); got != (defs.Color{R: 255, A: 128}) {
		t.Errorf("it shrinks to %v", got)
	}
}

func TestOnlyASmoothImageBlendsWhenEnlarged(t *testing.T) {
	source := newImage(2, 1, []byte{0, 0, 0, 255, 200, 0, 0, 255})
	for smooth, want := range map[bool][]uint8{false: {0, 0, 200, 200}, true: {50, 50, 150, 150}} {
		source.Smooth = smooth
		wide := Resized(source, 4, 1)
		if got := []uint8{wide.At(0, 0).R, wide.At(1, 0).R, wide.At(2, 0).R, wide.At(3, 0).R}; !slices.Equal(got, want) {
			t.Errorf("smooth %v gives %v", smooth, got)
		}
	}
}
