package ui

import (
	"strings"

	"emberbox/engine/core/display"
	"emberbox/engine/view/ui/canvas"
)

const (
	margin   = 12
	stackGap = 6
)

// edges is how much room is taken at each anchor in this frame, so that what comes later stacks clear of it.
type edges map[display.Anchor]float64

// betweenCorners gives the room from side to side for the next thing at the top. If the corners leave less than a
// width between them, that thing goes below the shorter one.
func (u *UI) betweenCorners(least float64) canvas.Rect {
	room, taken := u.surface.Bounds.Inset(margin, margin), u.hud.edges["top"]
	left, right := u.hud.widths["top_left"], u.hud.widths["top_right"]
	if room.W-left-right < least {
		taken = max(taken, min(u.hud.edges["top_left"], u.hud.edges["top_right"]))
		u.hud.edges["top"] = taken
	}
	if u.hud.edges["top_left"] > taken {
		room.CutLeft(left + stackGap)
	}
	if u.hud.edges["top_right"] > taken {
		room.CutRight(right + stackGap)
	}
	return room
}

// place gives the next free area at an anchor. Those at the bottom stack upward.
func (u *UI) place(anchor display.Anchor, width, height float64) canvas.Rect {
	room, taken, name := u.surface.Bounds.Inset(margin, margin), u.hud.edges[anchor], string(anchor)
	u.hud.edges[anchor] += height + stackGap
	u.hud.widths[anchor] = max(u.hud.widths[anchor], width)
	area := canvas.R(room.X+(room.W-width)*float64(alignOf(anchor)), room.Y+room.H*0.32+taken, width, height)
	if anchor == "left" || anchor == "right" {
		area.Y = max(area.Y, room.Y+u.hud.edges["top_"+anchor]+taken)
	} else if strings.HasPrefix(name, "top") {
		area.Y = room.Y + taken
	} else if strings.HasPrefix(name, "bottom") {
		area.Y = room.Bottom() - taken - height
	}
	return area
}

// placeAcross gives an area at the very top or bottom. What is placed there afterwards, in the corners too, stands clear of it.
func (u *UI) placeAcross(edge display.Anchor, width, height float64) canvas.Rect {
	room := u.surface.Bounds.Inset(margin, margin)
	for _, anchor := range []display.Anchor{edge + "_left", edge, edge + "_right"} {
		u.hud.edges[anchor] = max(u.hud.edges[anchor], height+stackGap)
	}
	if edge == "top" {
		return room.CutTop(height).Centered(min(width, room.W), height)
	}
	return room.CutBottom(height).Centered(min(width, room.W), height)
}

func alignOf(anchor display.Anchor) canvas.Align {
	switch {
	case strings.HasSuffix(string(anchor), "left"):
		return canvas.Left
	case strings.HasSuffix(string(anchor), "right"):
		return canvas.Right
	}
	return canvas.Center
}
