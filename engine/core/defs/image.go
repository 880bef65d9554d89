package defs

import "cmp"

// MaxImageSide is the most pixels in the width or the height of an image.
const MaxImageSide = 2048

// Image is a picture. It never changes once it has been drawn.
type Image struct {
	Meta
	Hash          Hash // of its size and Pixels; zero for one that a client makes for itself
	Width, Height int
	Pixels        []byte // RGBA with straight alpha, in rows from the top
	Smooth        bool   // enlarging it blends its pixels, which otherwise stay crisp
}

// Drawable reports whether the image has a size within the limit, and the pixels to fill it.
func (i *Image) Drawable() bool {
	return i != nil && min(i.Width, i.Height) > 0 && max(i.Width, i.Height) <= MaxImageSide && len(i.Pixels) == 4*i.Width*i.Height
}

// At is the colour of a pixel inside the image.
func (i *Image) At(x, y int) Color {
	p := i.Pixels[4*(y*i.Width+x):]
	return Color{p[0], p[1], p[2], p[3]}
}

// MaxBlockImages is the most different images on the faces of all blocks: the layers that any OpenGL 4.1 texture can have.
const MaxBlockImages = 2048

// Images gives those on the block's sides, top and bottom. One that is drawn as a model has none.
func (b *Block) Images() [3]ID {
	if b.Model != "" {
		return [3]ID{}
	}
	return [3]ID{b.Image, cmp.Or(b.TopImage, b.Image), cmp.Or(b.BottomImage, b.Image)}
}

// BlockImages lists the different images on some blocks, in the order of their first use.
func BlockImages(blocks []*Block) (ids []ID) {
	listed := map[ID]bool{"": true}
	for _, block := range blocks {
		for _, id := range block.Images() {
			if !listed[id] {
				ids, listed[id] = append(ids, id), true
			}
		}
	}
	return ids
}
