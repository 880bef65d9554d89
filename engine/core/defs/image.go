package defs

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
