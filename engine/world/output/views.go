package output

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/display"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/snapshot"
)

// View is a screen that a player is shown, and what it takes to run its function again.
type View struct {
	display.View
	Player entity.Handle
	Place  defs.Place
	Data   []byte // of a window whose subject is plain data, in its script's encoding
	Notes  []byte // likewise: what its callbacks have put in its values, beside the controls'
	// Working is the last tree that the function gave. While that fails, Tree is the error, and this keeps what was entered.
	Working *display.Tree

	Due    int64 // the tick of its next run at an interval, or 0
	Stale  bool
	Closed bool
	Mortal bool // a window that closes when its player dies
}

// Views lists a player's, in the order of their opening. The list never changes.
func (s *Screens) Views(player entity.Handle) []*View { return s.views[player] }

// Window gives the view that a player has open as one, or nil.
func (s *Screens) Window(player entity.Handle) *View {
	for _, v := range s.views[player] {
		if v.Place == defs.InWindow {
			return v
		}
	}
	return nil
}

// AddView gives a view that has yet to run.
func (s *Screens) AddView(player entity.Handle, screen *defs.Screen, subject entity.Handle) *View {
	s.viewSerial++
	v := &View{View: display.View{Serial: s.viewSerial, Screen: screen.ID, Subject: subject}, Player: player, Place: screen.Place, Stale: true}
	s.views[player] = append(slices.Clip(s.views[player]), v)
	return v
}

// RemoveView closes one.
func (s *Screens) RemoveView(v *View) {
	v.Closed = true
	s.views[v.Player] = slices.DeleteFunc(slices.Clone(s.views[v.Player]), func(other *View) bool { return other == v })
}

func (s *Screens) keepViews(to *snapshot.Snapshot) {
	snapshot.Map(to, s.views)
	var all []*View
	for _, views := range s.views {
		all = append(all, views...)
	}
	for _, v := range all {
		if v.Working != nil {
			to.Bytes += int64(v.Working.Bytes)
		}
	}
	snapshot.Values(to, all)
}
