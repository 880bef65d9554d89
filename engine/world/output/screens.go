package output

import (
	"cmp"
	"maps"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/display"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/snapshot"
)

// MaxWidgets is the most that one mod shows to everyone, and the most it shows to one player.
const MaxWidgets = 32

// Screens is the widgets, dialogs, views and cameras that stand on players' screens.
type Screens struct {
	widgets            map[entity.Handle]map[defs.ID]display.Widget // of each player, and of Everyone
	dialogs            map[entity.Handle]*display.Dialog
	cameras            map[entity.Handle]*display.Camera
	views              map[entity.Handle][]*View
	outlines           map[entity.Handle][]display.Outline
	serial, viewSerial uint32
	answer             Answer
}

// Answer runs a dialog's hook with the button that a player chose, or with "" if they dismissed it.
type Answer func(player entity.Handle, hook defs.Hook, button string)

// NewScreens shows nothing yet.
func NewScreens(answer Answer) *Screens {
	return &Screens{
		widgets: map[entity.Handle]map[defs.ID]display.Widget{}, dialogs: map[entity.Handle]*display.Dialog{},
		cameras: map[entity.Handle]*display.Camera{}, views: map[entity.Handle][]*View{}, answer: answer,
		outlines: map[entity.Handle][]display.Outline{},
	}
}

// Reset empties a player's own screen without answering any dialog.
func (s *Screens) Reset(player entity.Handle) {
	delete(s.widgets, player)
	delete(s.cameras, player)
	delete(s.dialogs, player)
	delete(s.outlines, player)
}

// SetWidget shows a widget to one player, or to Everyone. A nil widget takes it away. It is false when there is no room.
func (s *Screens) SetWidget(player entity.Handle, id defs.ID, widget *display.Widget) bool {
	widgets := s.widgets[player]
	delete(widgets, id)
	if widget == nil {
		return true
	}
	siblings := 0
	for other := range widgets {
		if other.Mod() == id.Mod() {
			siblings++
		}
	}
	if siblings >= MaxWidgets {
		return false
	}
	if widgets == nil {
		s.widgets[player] = map[defs.ID]display.Widget{}
	}
	widget.ID = id
	s.widgets[player][id] = *widget
	return true
}

// Widgets lists what a player is shown. Their own hides a shared one of the same id.
func (s *Screens) Widgets(player entity.Handle) []display.Widget {
	if len(s.widgets[Everyone])+len(s.widgets[player]) == 0 {
		return nil
	}
	all := map[defs.ID]display.Widget{}
	maps.Copy(all, s.widgets[Everyone])
	maps.Copy(all, s.widgets[player])
	return slices.SortedFunc(maps.Values(all), func(a, b display.Widget) int { return cmp.Compare(a.ID, b.ID) })
}

// Camera is nil for a player whose view is their own.
func (s *Screens) Camera(player entity.Handle) *display.Camera { return s.cameras[player] }

// SetCamera takes the place of any that a player has. It may be nil.
func (s *Screens) SetCamera(player entity.Handle, camera *display.Camera) { s.cameras[player] = camera }

// ClearWidgets takes away all that a mod shows, and its cameras and outlines.
func (s *Screens) ClearWidgets(mod string) {
	s.clearOutlines(mod)
	maps.DeleteFunc(s.cameras, func(_ entity.Handle, camera *display.Camera) bool { return camera == nil || camera.Mod == mod })
	for _, widgets := range s.widgets {
		maps.DeleteFunc(widgets, func(id defs.ID, _ display.Widget) bool { return id.Mod() == mod })
	}
}

// Dialog is the one that a player has open, or nil.
func (s *Screens) Dialog(player entity.Handle) *display.Dialog { return s.dialogs[player] }

// Ask shows a player a dialog. One that was open is dismissed first.
func (s *Screens) Ask(player entity.Handle, dialog display.Dialog) {
	s.Dismiss(player)
	s.serial++
	dialog.Serial = s.serial
	s.dialogs[player] = &dialog
}

// Dismiss closes a player's dialog, if there is one.
func (s *Screens) Dismiss(player entity.Handle) {
	if dialog := s.dialogs[player]; dialog != nil {
		s.Choose(player, dialog.Serial, -1)
	}
}

// Choose answers a player's dialog with a button, counted from 0. Any other number dismisses it.
func (s *Screens) Choose(player entity.Handle, serial uint32, button int) {
	dialog := s.dialogs[player]
	if dialog == nil || dialog.Serial != serial {
		return
	}
	delete(s.dialogs, player)
	text := ""
	if button >= 0 && button < len(dialog.Buttons) {
		text = dialog.Buttons[button]
	}
	if dialog.Answer != 0 {
		s.answer(player, dialog.Answer, text)
	}
}

// Keep adds all that the screens show to a snapshot.
func (s *Screens) Keep(to *snapshot.Snapshot) {
	snapshot.Value(to, s)
	snapshot.Map(to, s.dialogs)
	snapshot.Map(to, s.cameras)
	snapshot.Map(to, s.outlines)
	s.keepViews(to)
	snapshot.Map(to, s.widgets)
	for _, widgets := range s.widgets {
		snapshot.Map(to, widgets)
	}
}
