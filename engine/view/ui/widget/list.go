package widget

import "emberbox/engine/view/ui/canvas"

// ScrollBarWidth is the room that a list gives up when it has more rows than it shows.
const ScrollBarWidth = 14

// List remembers how far some rows are scrolled. It moves by whole rows, so nothing needs cutting off.
type List struct{ First int }

// Rows draws the rows that are in view, and a scroll bar if there are more.
func (s *Surface) Rows(list *List, area canvas.Rect, count int, height float64, draw func(i int, row canvas.Rect)) {
	shown := max(int(area.H/height+1e-6), 1)
	area.H = float64(shown) * height
	s.Scroll(list, &area, count, shown)
	for i := list.First; i < min(count, list.First+shown); i++ {
		draw(i, area.CutTop(height))
	}
}

// Scroll lets the wheel move a list whose rows the caller draws. If it needs a scroll bar, that is cut off the area.
func (s *Surface) Scroll(list *List, area *canvas.Rect, count, shown int) {
	scrollTo := func(first int) { list.First = max(min(first, count-shown), 0) }
	scrollTo(list.First)
	s.On(*area, Target{Wheel: func(notches int) { scrollTo(list.First + notches*max(1, shown/4)) }})
	if count <= shown {
		return
	}
	track := area.CutRight(ScrollBarWidth)
	s.On(track, Target{Drag: func(float64) {
		_, y := s.Pointer()
		scrollTo(int((y-track.Y)/track.H*float64(count)+0.5) - shown/2)
	}})
	s.ScrollBar(track, float64(shown)/float64(count), float64(list.First)/float64(count-shown))
}

// ScrollBar shows what share of something is in view, and how far along that is, from 0 to 1.
func (s *Surface) ScrollBar(area canvas.Rect, share, along float64) {
	track := area.CutRight(6)
	s.Fill(track, 3, Well)
	length := max(track.H*share, 16)
	s.Fill(canvas.R(track.X, track.Y+(track.H-length)*along, track.W, length), 3, aglow)
}
