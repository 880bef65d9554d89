package mesh

import "slices"

const (
	bitPlaneRows = 3 * side
	rowWords     = 2
)

// bitPlane has a bit for each cell at one height, over three chunks by three. A row along X is two words with its
// cells in the middle, so a shift never carries a cell into another row. The first and last rows are only read.
type bitPlane [bitPlaneRows * rowWords]uint64

var wholePlane = bitPlane(slices.Repeat([]uint64{0xffff_ffff_ffff_0000, 0x0000_ffff_ffff_ffff}, bitPlaneRows))

func (p *bitPlane) setRow(row int, low, middle, high uint32) {
	p[row*rowWords] = uint64(low)<<16 | uint64(middle)<<48
	p[row*rowWords+1] = uint64(middle)>>16 | uint64(high)<<16
}

// middleRow gives a row of the middle chunk with its border, from x = -1 up. Z may be in the border too.
func (p *bitPlane) middleRow(z int) uint64 {
	i := (side + z) * rowWords
	return (p[i]>>47 | p[i+1]<<17) & (1<<padded - 1)
}

// beside gives the cells of a word, moved one way and the other along X.
func (p *bitPlane) beside(i int) (a, b uint64) { return p[i]<<1 | p[i-1]>>63, p[i]>>1 | p[i+1]<<63 }

func (p *bitPlane) intersect(other *bitPlane) {
	for i := range p {
		p[i] &= other[i]
	}
}

// shrink keeps the cells that are the middle of a square of three by three.
func (p *bitPlane) shrink() {
	var long bitPlane
	for i := rowWords; i < len(p)-rowWords; i++ {
		long[i] = p[i-rowWords] & p[i] & p[i+rowWords]
	}
	*p = bitPlane{}
	for i := rowWords; i < len(p)-rowWords; i++ {
		a, b := long.beside(i)
		p[i] = long[i] & a & b
	}
}

// grow makes each cell such a square.
func (p *bitPlane) grow() {
	var long bitPlane
	for i := rowWords; i < len(p)-rowWords; i++ {
		long[i] = p[i-rowWords] | p[i] | p[i+rowWords]
	}
	for i := rowWords; i < len(p)-rowWords; i++ {
		a, b := long.beside(i)
		p[i] = long[i] | a | b
	}
}
