package input

import "fmt"

// Action names something the player can ask for: one of the constants, a Slot, or the id of a mod's input.
type Action string

// The built-in actions.
const (
	Forward        Action = "forward"
	Back           Action = "back"
	Left           Action = "left"
	Right          Action = "right"
	Jump           Action = "jump"
	Sprint         Action = "sprint"
	Dive           Action = "dive"
	Primary        Action = "primary"
	Secondary      Action = "secondary"
	Roll           Action = "roll"
	Use            Action = "use"
	PickUp         Action = "pick_up"
	Rotate         Action = "rotate"
	Drop           Action = "drop"
	NextSlot       Action = "next_slot"
	PreviousSlot   Action = "previous_slot"
	Inventory      Action = "inventory"
	SpawnMenu      Action = "spawn_menu"
	Chat           Action = "chat"
	Command        Action = "command"
	SwitchCamera   Action = "switch_camera"
	Help           Action = "help"
	HideHUD        Action = "hide_hud"
	FrameInspector Action = "frame_inspector"
	Screenshot     Action = "screenshot"
	Menu           Action = "menu"

	Console       Action = "console"
	ModList       Action = "mod_list"
	InspectTarget Action = "inspect_target"
	Profiler      Action = "profiler"
	DebugShapes   Action = "debug_shapes"
	PauseWorld    Action = "pause_world"
	StepWorld     Action = "step_world"
	SlowMotion    Action = "slow_motion"

	Rewind     Action = "rewind"
	Timeline   Action = "timeline"
	FreeCamera Action = "free_camera"
	SaveReplay Action = "save_replay"
)

// yielding lists the actions whose default keys were free in an earlier release. A key that a player or a mod has taken
// stays theirs alone.
var yielding = []Action{Rewind, Timeline, FreeCamera, SaveReplay}

// Slots is how many hotbar slots have an action of their own.
const Slots = 9

// Slot is the action that selects hotbar slot n, counted from 1.
func Slot(n int) Action { return Action(fmt.Sprint("slot_", n)) }

// Binding is an action with the keys that trigger it.
type Binding struct {
	Action Action
	Label  string
	Keys   []Key
}

// Defaults lists the built-in actions with their default keys, in menu order.
func Defaults() []Binding {
	bind := func(action Action, label string, keys ...Key) Binding { return Binding{action, label, keys} }
	bindings := []Binding{
		bind(Forward, "Forward", "w"),
		bind(Back, "Back", "s"),
		bind(Left, "Left", "a"),
		bind(Right, "Right", "d"),
		bind(Jump, "Jump", "space"),
		bind(Sprint, "Sprint", "left_shift"),
		bind(Dive, "Dive", "left_control", "c"),
		bind(Primary, "Primary", "mouse_left"),
		bind(Secondary, "Secondary", "mouse_right"),
		bind(Roll, "Roll", "mouse_middle", "q"),
		bind(Use, "Use", "e"),
		bind(PickUp, "Pick up", "f"),
		bind(Rotate, "Rotate, reload", "r"),
		bind(Drop, "Drop", "g"),
	}
	for n := 1; n <= Slots; n++ {
		bindings = append(bindings, bind(Slot(n), fmt.Sprint("Slot ", n), Key(fmt.Sprint(n))))
	}
	return append(bindings,
		bind(NextSlot, "Next slot", "wheel_down"),
		bind(PreviousSlot, "Previous slot", "wheel_up"),
		bind(Inventory, "Inventory", "tab", "i"),
		bind(SpawnMenu, "Spawn menu", "b"),
		bind(Chat, "Chat", "enter", "t"),
		bind(Command, "Command", "slash"),
		bind(SwitchCamera, "Switch camera", "f5", "v"),
		bind(Help, "Help", "f1"),
		bind(HideHUD, "Hide the HUD", "f2"),
		bind(FrameInspector, "Frame inspector", "f3"),
		bind(Screenshot, "Screenshot", "f4"),
		bind(Menu, "Menu", "escape"),
		bind(Console, "Lua console", "grave"),
		bind(ModList, "Mod list", "f6"),
		bind(InspectTarget, "Inspect the target", "f7"),
		bind(Profiler, "Profiler", "f8"),
		bind(DebugShapes, "Debug shapes", "f9"),
		bind(PauseWorld, "Pause the world", "f10"),
		bind(StepWorld, "Step one tick", "f11"),
		bind(SlowMotion, "Slow motion", "f12"),
		bind(Rewind, "Rewind", "z"),
		bind(Timeline, "Timeline", "x"),
		bind(FreeCamera, "Free camera", "n"),
		bind(SaveReplay, "Save a replay", "o"),
	)
}
