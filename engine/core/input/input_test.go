package input

import (
	"slices"
	"testing"

	"emberbox/engine/core/defs"
)

func cleanMap(t *testing.T, overrides map[string][]string, modInputs map[defs.ID]*defs.Input) *Map {
	t.Helper()
	m, problems := NewMap(overrides, modInputs)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return m
}

func TestEveryDefaultActionHasValidKeysOfItsOwn(t *testing.T) {
	for _, binding := range cleanMap(t, nil, nil).Bindings() {
		if len(binding.Keys) == 0 || slices.ContainsFunc(binding.Keys, func(k Key) bool { return !Valid(k) }) {
			t.Errorf("%s: %v", binding.Action, binding.Keys)
		}
	}
}

func TestEveryKeyIsFoundByItsNameAndByItsLabel(t *testing.T) {
	for _, key := range Keys() {
		for _, name := range []string{string(key), key.Label()} {
			if got, err := ParseKey(name); got != key {
				t.Errorf("%q: got %q, %v", name, got, err)
			}
		}
	}
}

func TestKeysAreLabelledAsTheLayoutPrintsThem(t *testing.T) {
	for name, c := range map[string]struct {
		layout Layout
		want   map[Key]string
	}{
		"unknown": {nil, map[Key]string{"w": "W", "grave": "Backquote"}},
		"French":  {Layout{"v": 'v', "w": 'z', "1": '&', "grave": '²'}, map[Key]string{"w": "Z", "1": "1", "grave": "²", "tab": "Tab"}},
		"German":  {Layout{"v": 'v', "semicolon": 'ö', "minus": 'ß'}, map[Key]string{"semicolon": "Ö", "minus": "ß"}},
		"Turkish": {Layout{"v": 'v', "i": 'ı', "apostrophe": 'i'}, map[Key]string{"i": "ı", "apostrophe": "I"}},
		"Dvorak":  {Layout{"v": 'k', "period": 'v', "grave": '`'}, map[Key]string{"v": "K", "period": "V", "grave": "Backquote"}},
		"Arabic":  {Layout{"v": 'ر', "w": 'ص'}, map[Key]string{"v": "V", "w": "W"}},
	} {
		for key, want := range c.want {
			if got := c.layout.Label(key); got != want {
				t.Errorf("%s: %s is %q, want %q", name, key, got, want)
			}
		}
	}
}

func TestOverridesReplaceTheKeysOfGameAndMods(t *testing.T) {
	m := cleanMap(t,
		map[string][]string{"forward": {"mouse_4", "Up", "up"}, "drop": {}, "frost:freeze": {"g"}, "absent:fly": {"w"}},
		map[defs.ID]*defs.Input{"frost:freeze": {Key: "e"}, "frost:thaw": {Key: "h"}, "frost:idle": {}})
	for action, want := range map[Action][]Key{Forward: {"mouse_4", "up"}, Drop: nil, "frost:freeze": {"g"}, "frost:thaw": {"h"}, "frost:idle": nil} {
		if got := m.Keys(action); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", action, got, want)
		}
	}
	if got := m.Actions("w"); len(got) > 0 {
		t.Errorf("w still triggers %v", got)
	}
}

func TestMistakesAreReportedAndTakeNoActionAway(t *testing.T) {
	m, problems := NewMap(
		map[string][]string{"jump": {"spcae"}, "sprnt": {"x"}, "frost:freez": {"x"}},
		map[defs.ID]*defs.Input{"frost:freeze": {Key: "e"}, "frost:thaw": {Key: "shift"}})
	want := []string{
		`input "frost:thaw": unknown key "shift"; did you mean "left_shift"?`,
		`keys.jump: unknown key "spcae"; did you mean "space"?`,
		`keys: unknown action "frost:freez"; did you mean "frost:freeze"?`,
		`keys: unknown action "sprnt"; did you mean "sprint"?`,
		`key "e" triggers use and frost:freeze; rebind one of them`,
	}
	if !slices.Equal(problems, want) {
		t.Errorf("got %q", problems)
	}
	if !slices.Equal(m.Keys(Jump), []Key{"space"}) || !slices.Equal(m.Actions("e"), []Action{Use, "frost:freeze"}) {
		t.Errorf("jump is on %v; e triggers %v", m.Keys(Jump), m.Actions("e"))
	}
}

func TestTapsBetweenTwoTicksAreCountedOnce(t *testing.T) {
	s := NewState(cleanMap(t, nil, nil))
	for range 3 {
		s.Down("wheel_down")
		s.Up("wheel_down")
	}
	if held, first, second := s.Held(NextSlot), s.Consume(NextSlot), s.Consume(NextSlot); held || first != 3 || second != 0 {
		t.Errorf("held %v, consumed %d and then %d", held, first, second)
	}
}

func TestAutoRepeatIsNotAPress(t *testing.T) {
	s := NewState(cleanMap(t, nil, nil))
	s.Down("space")
	s.Down("space")
	if got := s.Consume(Jump); got != 1 {
		t.Errorf("%d presses", got)
	}
}

func TestAnActionIsHeldUntilItsLastKeyIsUp(t *testing.T) {
	s := NewState(cleanMap(t, nil, nil))
	s.Down("q")
	s.Down("mouse_middle")
	s.Up("q")
	if !s.Held(Roll) {
		t.Error("released with a button still down")
	}
	s.Up("mouse_middle")
	if s.Held(Roll) {
		t.Error("held with nothing down")
	}
}

func TestHeldKeysSurviveANewMapButNotLossOfFocus(t *testing.T) {
	s := NewState(cleanMap(t, nil, nil))
	s.Down("w")
	s.Down("space")
	s.SetMap(cleanMap(t, map[string][]string{"jump": {"j"}}, nil))
	if !s.Held(Forward) || s.Held(Jump) {
		t.Errorf("forward %v, jump %v", s.Held(Forward), s.Held(Jump))
	}
	s.ReleaseAll()
	if s.Held(Forward) || s.Consume(Forward) != 0 {
		t.Error("forward outlived the loss of focus")
	}
}

func TestTheKeysForGoingBackInTimeGiveWayToThoseOfPlayersAndMods(t *testing.T) {
	m, problems := NewMap(map[string][]string{"forward": {"z"}}, map[defs.ID]*defs.Input{"frost:freeze": {Key: "x"}})
	if len(problems) > 0 || len(m.Keys(Rewind))+len(m.Keys(Timeline)) > 0 || len(m.Actions("z")) != 1 || len(m.Keys(FreeCamera)) != 1 {
		t.Errorf("z triggers %v and x %v: %v", m.Actions("z"), m.Actions("x"), problems)
	}
}
