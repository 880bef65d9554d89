package plain_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm"
	"emberbox/scripting/vm/plain"
)

func tableOf(keysAndValues ...lua.LValue) *lua.LTable {
	t := &lua.LTable{Metatable: lua.LNil}
	for i := 0; i < len(keysAndValues); i += 2 {
		vm.Set(t, keysAndValues[i], keysAndValues[i+1])
	}
	return t
}

type entity struct {
	handle uint64
	lastID string
}

func entityOf(e plain.Entity) lua.LValue {
	return &lua.LUserData{Value: entity{e.Handle, e.LastID}}
}

func handleOf(value *lua.LUserData) (plain.Entity, bool) {
	e, is := value.Value.(entity)
	return plain.Entity{Handle: e.handle, LastID: e.lastID}, is
}

func paste(data *plain.Data) []lua.LValue {
	return data.Paste(entityOf)
}

// describe shows a value in the order of pairs, and a table that was met before as its number.
func describe(value lua.LValue, met map[*lua.LTable]int) string {
	switch v := value.(type) {
	case *lua.LUserData:
		return fmt.Sprint(v.Value)
	case lua.LNumber:
		return fmt.Sprint(float64(v))
	case *lua.LTable:
		if met[v] != 0 {
			return fmt.Sprint("@", met[v])
		}
		met[v] = len(met) + 1
		var entries []string
		vm.Each(v, func(key, value lua.LValue) { entries = append(entries, describe(key, met)+"="+describe(value, met)) })
		return "{" + strings.Join(entries, " ") + "}"
	}
	return value.String()
}

type (
	text   = lua.LString
	number = lua.LNumber
)

// stored is format 1 of everything().
const stored = "\x02\x03\x01z\x04self\x01\xff" + "\x07\x00\x03" +
	"\x02\x00\x01\x03" + "\x06\x00\x05\xac\x02" + "\x06\x01\x07\x00" + "\x07\x01\x08\x85\x80\x80\x80\x10" + "\x02\x09\x00\x06" +
	"\x04\x00\x00\x00\x00\x00\x00\xe0\x3f\x04\x00\x00\x00\x00\x00\x00\x00\x80\x03" + "\x03\x06\x00\x06\x02\x03"

func everything() *lua.LTable {
	t := tableOf(number(1), lua.LTrue, number(2), lua.LTrue, number(3), lua.LFalse, number(2), lua.LNil, text("z"), number(300))
	vm.Set(t, text("self"), t)
	vm.Set(t, tableOf(text("z"), text("\xff")), entityOf(plain.Entity{Handle: 1<<32 | 5, LastID: ""}))
	vm.Set(t, lua.LTrue, entityOf(plain.Entity{Handle: 6, LastID: "z"}))
	vm.Set(t, number(0.5), number(math.Copysign(0, -1)))
	return t
}

func TestTheStoredFormNeverChanges(t *testing.T) {
	copied, loss := plain.Copy([]lua.LValue{everything()}, handleOf)
	if got, _ := copied.MarshalBinary(); string(got) != stored || loss != (plain.Losses{}) {
		t.Errorf("stored as %q, with the loss %v", got, loss)
	}
	var read plain.Data
	if err := read.UnmarshalBinary([]byte(stored)); err != nil || read.Values() != copied.Values() {
		t.Fatalf("read %d values of %d: %v", read.Values(), copied.Values(), err)
	}
	const want = "{1=true 3=false z=300 self=@1 {z=\xff}={4294967301 } true={6 z} 0.5=-0}"
	if got := describe(paste(&read)[0], map[*lua.LTable]int{}); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAVectorIsStoredAsThreeFloats(t *testing.T) {
	const zero, head = "\x00\x00\x00\x00\x00\x00\x00\x00", "\x00\x00\x0b"
	copied, _ := plain.Copy([]lua.LValue{vm.Vector{Y: 0.5}}, handleOf)
	got, _ := copied.MarshalBinary()
	var read plain.Data
	if string(got) != head+zero+"\x00\x00\x00\x00\x00\x00\xe0\x3f"+zero+"\x03" || read.UnmarshalBinary(got) != nil || paste(&read)[0] != (vm.Vector{Y: 0.5}) {
		t.Errorf("stored as %q", got)
	}
	if read.UnmarshalBinary(got[:len(got)-2]) == nil {
		t.Error("part of a vector was taken for the whole")
	}
}

func TestSpoiltBytesAreRefusedOrCanBePasted(t *testing.T) {
	for i := range len(stored) {
		var data plain.Data
		if data.UnmarshalBinary([]byte(stored[:i])) == nil {
			t.Errorf("the first %d bytes were taken for the whole", i)
		}
		for b := range 256 {
			spoilt := []byte(stored)
			if spoilt[i] = byte(b); data.UnmarshalBinary(spoilt) == nil {
				data.Paste(entityOf)
			}
		}
	}
}

func records(count int) *lua.LTable {
	all, shared := tableOf(), tableOf()
	for i := range count {
		vm.Set(all, number(i+1), tableOf(
			text("name"), text(fmt.Sprint("thing ", i)), text("x"), number(i-9)/7, text("big"), number(1<<53-50+2*i), text("shared"), shared))
	}
	return all
}

func TestManyRecordsAreCopiedWholeWithFewAllocations(t *testing.T) {
	roots := []lua.LValue{records(5000)}
	var data *plain.Data
	if allocations := testing.AllocsPerRun(1, func() { data, _ = plain.Copy(roots, handleOf) }); allocations > 1000 {
		t.Errorf("%v allocations", allocations)
	}
	if describe(paste(data)[0], map[*lua.LTable]int{}) != describe(roots[0], map[*lua.LTable]int{}) {
		t.Error("the copy differs")
	}
}

func TestWhatIsNotPlainIsLeftOutAndTheFirstIsLocated(t *testing.T) {
	function := &lua.LFunction{}
	enemy := tableOf(text("think"), function, function, lua.LTrue, text("kept"), lua.LTrue, text("file"), &lua.LUserData{})
	data, loss := plain.Copy([]lua.LValue{lua.LNil, tableOf(text("enemies"), tableOf(number(1), lua.LTrue, number(2), enemy))}, handleOf)
	if want := (plain.Loss{Root: 1, Path: ".enemies[2].think", Type: "function"}); loss.Value == nil || *loss.Value != want {
		t.Errorf("got %+v, want %+v", loss, want)
	}
	if got := describe(paste(data)[1], map[*lua.LTable]int{}); got != "{enemies={1=true 2={kept=true}}}" {
		t.Errorf("got %s", got)
	}
}

func BenchmarkCopy(b *testing.B) {
	roots := []lua.LValue{records(200_000)}
	for b.Loop() {
		plain.Copy(roots, handleOf)
	}
}
