package table

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/raw"
)

type model map[lua.LValue]lua.LValue

func (m model) set(t *lua.LTable, key, value lua.LValue) {
	Set(t, key, value)
	if m[key] = value; IsNil(value) {
		delete(m, key)
	}
}

// check traverses the table while clearing and changing fields, as Lua allows.
func (m model) check(t *lua.LTable, random *rand.Rand) error {
	listed := model{}
	Each(t, func(key, value lua.LValue) { listed[key] = value })
	if !maps.Equal(listed, m) {
		return fmt.Errorf("Each lists %d entries of %d", len(listed), len(m))
	}
	if n, _ := Len(t); n > 0 && m[lua.LNumber(n)] == nil || m[lua.LNumber(n+1)] != nil {
		return fmt.Errorf("%d is not a border", n)
	}
	var boxer raw.Boxer
	var cursor Cursor
	clearOneIn := 1 + random.IntN(20)
	for key, value, _ := cursor.Next(t, lua.LNil, &boxer); key != lua.LNil; key, value, _ = cursor.Next(t, key, &boxer) {
		if key == nil || listed[key] != value || Get(t, key) != value {
			return fmt.Errorf("Next gave %v = %v", key, value)
		}
		delete(listed, key)
		if m.set(t, key, lua.LTrue); random.IntN(clearOneIn) == 0 {
			m.set(t, key, lua.LNil)
			cursor.Next(t, lua.LNil, &boxer)
		}
	}
	if len(listed) > 0 {
		return fmt.Errorf("Next missed %d entries", len(listed))
	}
	return nil
}

func TestATableBehavesAsAMapThroughEveryChangeOfShape(t *testing.T) {
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 0))
		subject, m := New(random.IntN(6), random.IntN(12)), model{}
		for range 12 {
			count, start := 1<<random.IntN(12), random.IntN(2)*random.IntN(300)
			kind, window := random.IntN(7), 1+random.IntN(20)
			end, _ := Len(subject)
			for i := range count {
				value := lua.LNumber(i)
				switch kind {
				case 0: // a queue
					m.set(subject, lua.LNumber(end+i+1), value)
					m.set(subject, lua.LNumber(end+i+1-window), lua.LNil)
				case 1:
					m.set(subject, lua.LNumber(start+i), value)
				case 2:
					m.set(subject, lua.LNumber(start+count-i), value)
				case 3:
					m.set(subject, lua.LNumber(random.IntN(count*window)), value)
				case 4:
					m.set(subject, lua.LNumber(start+i), lua.LNil)
				case 5:
					m.set(subject, lua.LString(fmt.Sprint(start+i)), value)
				case 6: // as code sets a field
					name := NameOf(fmt.Sprint(random.IntN(count)))
					if e := Named(raw.OpenTable(subject), name); e != nil {
						e.Value = value
					} else {
						AddNamed(raw.OpenTable(subject), name, value)
					}
					m[name.Text] = value
				}
			}
			if err := m.check(subject, random); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
	}
}
