package input

import "slices"

// State follows the keyboard and mouse. It belongs to one goroutine.
type State struct {
	keyMap  *Map
	down    map[Key]bool
	presses map[Action]int
}

// NewState starts with every key up.
func NewState(keyMap *Map) *State {
	return &State{keyMap: keyMap, down: map[Key]bool{}, presses: map[Action]int{}}
}

// SetMap changes the bindings. Keys that are down stay down, so a reload does not stop a running player.
func (s *State) SetMap(keyMap *Map) { s.keyMap = keyMap }

// Down records a key going down, and ignores the keyboard's auto-repeat. A notch of the wheel is Down and then Up.
func (s *State) Down(key Key) {
	if s.down[key] {
		return
	}
	s.down[key] = true
	for _, action := range s.keyMap.Actions(key) {
		s.presses[action]++
	}
}

// Up records a key's release.
func (s *State) Up(key Key) { delete(s.down, key) }

// Held reports whether any key of action is down now.
func (s *State) Held(action Action) bool {
	return slices.ContainsFunc(s.keyMap.Keys(action), func(key Key) bool { return s.down[key] })
}

// Consume returns how often action was pressed since it was last consumed. A press outlasts its release,
// so a tap shorter than a frame or a tick is never lost.
func (s *State) Consume(action Action) int {
	presses := s.presses[action]
	delete(s.presses, action)
	return presses
}

// ReleaseAll forgets held keys and waiting presses. A window that loses focus never hears of the releases.
func (s *State) ReleaseAll() {
	clear(s.down)
	clear(s.presses)
}
