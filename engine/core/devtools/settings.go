package devtools

// SettingType is the type of a mod's setting.
type SettingType string

// The types.
const (
	FlagSetting   SettingType = "flag"
	NumberSetting SettingType = "number"
	TextSetting   SettingType = "text"
)

// SettingKey names a mod's setting.
type SettingKey struct{ Mod, Name string }

func (k SettingKey) String() string { return k.Mod + "." + k.Name }

// Setting is one of a mod's. Its values are written as they are typed.
type Setting struct {
	SettingKey
	ModName, Doc string
	Type         SettingType
	Value        string
	Default      string   // a pack's value, or else the mod's
	Min, Max     *float64 `json:",omitzero"`
	Choices      []string `json:",omitzero"`
	Own          bool     `json:",omitzero"` // whoever runs the world has given it a value
	Overridden   bool     `json:",omitzero"` // the game was started with a --set for it
}

// SettingChange gives a setting a value, or with Reset, takes that away.
type SettingChange struct {
	SettingKey
	Value string `json:",omitzero"`
	Reset bool   `json:",omitzero"`
}

// Settings is those of all mods, in the order of the mod list and then as declared.
type Settings struct {
	List    []Setting
	LeftOut int    `json:",omitzero"` // for lack of room in a reply
	Failure string `json:",omitzero"` // of the change that was asked for
}
