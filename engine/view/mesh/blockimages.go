package mesh

import (
	"cmp"

	"emberbox/engine/asset/picture"
	"emberbox/engine/core/defs"
)

// faceImage is what an image gives to the faces that show it.
type faceImage struct {
	part  uint16 // as in a Vertex; 0 for no image
	mean  defs.Color
	holes bool
}

// BlockImages lists the images on blocks, in the order in which vertices number them.
func BlockImages(blocks []*defs.Block, registry *defs.Registry) (images []*defs.Image) {
	for _, id := range defs.BlockImages(blocks) {
		if image := registry.Image(id); image.Drawable() && len(images) < defs.MaxBlockImages {
			images = append(images, image)
		}
	}
	return images
}

func faceImages(blocks []*defs.Block, registry *defs.Registry) map[*defs.Image]faceImage {
	faces := map[*defs.Image]faceImage{}
	for i, image := range BlockImages(blocks, registry) {
		face := faceImage{part: uint16(2 * (i + 1))}
		if image.Smooth {
			face.part++
		}
		face.mean, face.holes = picture.Survey(image)
		faces[image] = face
	}
	return faces
}

// show puts a block's images on its look, whose colours become theirs from afar.
func (l *Look) show(side, top, bottom faceImage) {
	l.images = [3]uint16{side.part, top.part, bottom.part}
	seen := func(face faceImage, plain defs.Color) defs.Color {
		color := cmp.Or(face.mean, plain)
		color.A = plain.A
		return color
	}
	l.side, l.top = seen(side, l.side), seen(top, l.top)
	if l.substance == opaque && (side.holes || top.holes || bottom.holes) {
		l.substance = cutout
	}
}

func (l *Look) hasImages() bool { return l.images != [3]uint16{} }

// imageOn gives the Part of the vertices of a face.
func (l *Look) imageOn(face int) uint16 {
	switch face {
	case faceUp:
		return l.images[1]
	case faceDown:
		return l.images[2]
	}
	return l.images[0]
}

// FarColors are those of a block's sides and top from too far away to make out its images.
func FarColors(block *defs.Block, registry *defs.Registry) (side, top defs.Color) {
	look := blockLook(block, registry, faceImages([]*defs.Block{block}, registry))
	if look.substance == empty || look.checker {
		return block.Color, topColor(block)
	}
	return look.side, look.top
}
