package settings

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"emberbox/engine/core/input"
	"emberbox/engine/core/suggest"
)

// unknownError is a warning in a file, which a later release may have written, and an error anywhere else.
type unknownError struct{ message string }

func (e *unknownError) Error() string { return e.message }

// assign checks and stores one value. It returns the TOML that saves it, or "" when it is the default.
func (s *Settings) assign(path []string, value Value) (string, error) {
	switch {
	case len(path) == 2 && path[0] == "keys":
		return s.assignKeys(path, value)
	case len(path) == 3 && path[0] == "mods":
		return s.assignMod(path, value)
	}
	key := dotted(path)
	for _, setting := range declared {
		if setting.Key != key {
			continue
		}
		data, err := setting.check(value)
		if err != nil {
			return "", err
		}
		setting.store(s, data)
		if data == setting.Default {
			return "", nil
		}
		return literal(data), nil
	}
	return "", unknownSetting(path)
}

func unknownSetting(path []string) error {
	key, last := dotted(path), path[len(path)-1]
	var keys, sameName []string
	for _, setting := range declared {
		keys = append(keys, setting.Key)
		if strings.HasSuffix(setting.Key, "."+strings.ToLower(last)) {
			sameName = append(sameName, setting.Key)
		}
	}
	for _, binding := range input.Defaults() {
		keys = append(keys, "keys."+string(binding.Action))
	}
	hint := suggest.DidYouMean(key, keys).String()
	switch {
	case path[0] == "mods":
		hint = "; a mod's setting is mods.MOD.NAME"
	case len(sameName) > 0:
		hint = suggest.Hint{Meant: sameName[0]}.String()
	}
	return &unknownError{"unknown setting " + key + hint}
}

func (s *Settings) assignKeys(path []string, value Value) (string, error) {
	action, defaults := path[1], input.Defaults()
	builtIn := slices.IndexFunc(defaults, func(b input.Binding) bool { return string(b.Action) == action })
	if builtIn < 0 && !strings.Contains(action, ":") {
		return "", unknownSetting(path)
	}
	keys, err := parseKeys(value)
	if err != nil {
		return "", fmt.Errorf("%s: %w", dotted(path), err)
	}
	// Copies of Settings share their maps, so a change makes new ones.
	s.Keys = maps.Clone(s.Keys)
	if builtIn >= 0 && slices.Equal(keys, defaults[builtIn].Keys) {
		delete(s.Keys, action)
		return "", nil
	}
	names, quoted := make([]string, len(keys)), make([]string, len(keys))
	for i, key := range keys {
		names[i], quoted[i] = string(key), quote(string(key))
	}
	s.Keys[action] = names
	if len(quoted) == 1 {
		return quoted[0], nil
	}
	return "[" + strings.Join(quoted, ", ") + "]", nil
}

func parseKeys(value Value) ([]input.Key, error) {
	items, isList := value.Data.([]any)
	if !isList && value.Data != "" {
		items = []any{value.Data}
	}
	var keys []input.Key
	for _, item := range items {
		switch item.(type) {
		case string, int64, float64: // the digit keys are easily written without quotes
		default:
			return nil, fmt.Errorf(`give a key or a list of keys, like "space" or ["space", "mouse_4"], not %s`, value.shown())
		}
		key, err := input.ParseKey(fmt.Sprint(item))
		if err != nil {
			return nil, err
		}
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys, nil
}

func (s *Settings) assignMod(path []string, value Value) (string, error) {
	if !isScalar(value.Data) {
		return "", fmt.Errorf("%s must be a number, text, true or false, not %s", dotted(path), value.shown())
	}
	values := map[string]Value{}
	maps.Copy(values, s.Mods[path[1]])
	values[path[2]] = value
	s.Mods = maps.Clone(s.Mods)
	s.Mods[path[1]] = values
	return literal(value.Data), nil
}
