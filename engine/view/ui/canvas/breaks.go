package canvas

import (
	"strings"

	"github.com/go-text/typesetting/segmenter"
)

// lineEnd is where to break a line of which so many bytes fit: between words, or failing that right there.
func (c *Canvas) lineEnd(line string, fits int, face faceKey) int {
	space := strings.LastIndexByte(line[:fits+1], ' ')
	word := max(space, 0)
	// Chinese and Japanese have no spaces. They break almost anywhere, but not before a full stop or a closing bracket.
	if ahead := line[word : fits+len(firstLetters(line[fits:], 2))]; c.needsShaping(ahead, face) {
		if end := word + lastBreak(ahead, fits-word); end > word+1 {
			return end
		}
	}
	if space > 0 {
		return space
	}
	return fits
}

// lastBreak gives the last place within so many bytes at which Unicode lets a line end, or 0.
func lastBreak(text string, bytes int) (end int) {
	var breaks segmenter.Segmenter
	breaks.Init([]rune(text))
	for pieces := breaks.LineIterator(); pieces.Next(); {
		next := end + len(string(pieces.Line().Text))
		if next > bytes {
			break
		}
		end = next
	}
	return end
}
