package index

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"

	"golang.org/x/image/draw"
)

// A picture is made smaller until it fits in these.
const (
	PreviewWidth  = 640
	PreviewHeight = 360
)

const (
	maxPreviewSize = 4 << 20
	maxPreviewSide = 2048
)

// ErrNoPreview is an entry that has none.
var ErrNoPreview = errors.New("there is no preview")

// Picture fetches and decodes the preview. One from the web is kept, and works offline from then on.
func (e *Entry) Picture(ctx context.Context) (*image.NRGBA, error) {
	switch {
	case e.Preview == "":
		return nil, ErrNoPreview
	case e.builtIn != nil:
		data, _ := previews.ReadFile(e.Preview)
		return DecodePreview(data, maxPreviewSide)
	}
	library, key := e.Index.library, e.Index.Location+" "+e.Preview+" "+e.Digest
	if kept, _, err := openFile(library.cachePath(key, ".png")); err == nil {
		if picture, _, err := readPreview(kept); err == nil {
			return picture, nil
		}
	}
	ctx, stop := context.WithTimeout(ctx, longestWait)
	defer stop()
	body, name, err := e.Index.open(ctx, e.Preview)
	if err != nil {
		return nil, err
	}
	picture, data, err := readPreview(body)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if isURL(name) {
		library.keep(key, ".png", data)
	}
	return picture, nil
}

func readPreview(body io.ReadCloser) (*image.NRGBA, []byte, error) {
	defer body.Close()
	data, err := io.ReadAll(io.LimitReader(body, maxPreviewSize+1))
	if err != nil {
		return nil, nil, err
	} else if len(data) > maxPreviewSize {
		return nil, nil, fmt.Errorf("the preview is larger than the limit of %d MiB", maxPreviewSize>>20)
	}
	picture, err := DecodePreview(data, maxPreviewSide)
	return picture, data, err
}

// DecodePreview reads a PNG whose sides are at most some length, and makes it fit PreviewWidth and PreviewHeight.
func DecodePreview(data []byte, longestSide int) (*image.NRGBA, error) {
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil && max(size.Width, size.Height) > longestSide {
		return nil, fmt.Errorf("the preview is %dx%d pixels, and the limit is %d a side", size.Width, size.Height, longestSide)
	}
	whole, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the preview is not a whole PNG: %w", err)
	}
	scale := min(1, PreviewWidth/float64(size.Width), PreviewHeight/float64(size.Height))
	scaled := func(side int) int { return max(1, int(float64(side)*scale+0.5)) }
	picture := image.NewNRGBA(image.Rect(0, 0, scaled(size.Width), scaled(size.Height)))
	if scale == 1 {
		draw.Draw(picture, picture.Rect, whole, image.Point{}, draw.Src)
	} else {
		draw.BiLinear.Scale(picture, picture.Rect, whole, whole.Bounds(), draw.Src, nil)
	}
	return picture, nil
}
