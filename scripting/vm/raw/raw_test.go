package raw

import (
	"reflect"
	"runtime"
	"slices"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestMirrorsMatchTheLayoutOfGopherLua(t *testing.T) {
	state := reflect.ValueOf(NewState(1000)).Elem()
	pointee := func(name string) reflect.Type { return state.FieldByName(name).Type().Elem() }
	for _, c := range []struct {
		mirror, original reflect.Type
		names            map[string]string
	}{
		{reflect.TypeFor[State](), state.Type(), map[string]string{
			"Registers": "reg", "boxes": "alloc", "Frame": "currentFrame",
			"OpenUpvalues": "uvcache", "hasErrorFunc": "hasErrorFunc", "Context": "ctx"}},
		{reflect.TypeFor[Frame](), pointee("currentFrame"), map[string]string{
			"Index": "Idx", "Pc": "Pc", "Base": "Base", "LocalBase": "LocalBase",
			"Results": "NRet", "TailCalls": "TailCall", "Fn": "Fn", "Parent": "Parent"}},
		{reflect.TypeFor[Registers](), pointee("reg"), map[string]string{
			"Top": "top", "GrowBy": "growBy", "owner": "handler"}},
		{reflect.TypeFor[Upvalue](), reflect.TypeFor[lua.Upvalue](), map[string]string{
			"Next": "next", "Registers": "reg", "index": "index", "Closed": "closed"}},
	} {
		if c.mirror.Size() != c.original.Size() || c.mirror.NumField() != c.original.NumField() {
			t.Fatalf("%v differs in size from %v", c.mirror, c.original)
		}
		for i := range c.mirror.NumField() {
			ours, theirs := c.mirror.Field(i), c.original.Field(i)
			sameKind := ours.Type.Kind() == theirs.Type.Kind() || theirs.Type.Kind() == reflect.Interface
			name, named := c.names[ours.Name]
			if ours.Offset != theirs.Offset || ours.Type.Size() != theirs.Type.Size() || !sameKind || named && name != theirs.Name {
				t.Errorf("%v.%s does not match %v.%s", c.mirror, ours.Name, c.original, theirs.Name)
			}
		}
	}
	if size := state.FieldByName("alloc").Elem().FieldByName("size").Int(); size != blockNumbers {
		t.Errorf("numbers are boxed in blocks of %d", size)
	}
}

// pointerOffsets lists the words of a type that the collector follows.
func pointerOffsets(of reflect.Type) (offsets []uintptr) {
	for field := range of.Fields() {
		switch field.Type.Kind() {
		case reflect.Interface:
			offsets = append(offsets, field.Offset+field.Type.Size()/2)
		case reflect.Pointer, reflect.UnsafePointer, reflect.Map, reflect.Slice:
			offsets = append(offsets, field.Offset)
		}
	}
	return offsets
}

func TestATableHasItsPointersWhereGopherLuaHas(t *testing.T) {
	ours, theirs := reflect.TypeFor[Table](), reflect.TypeFor[lua.LTable]()
	if ours.Size() != theirs.Size() || !slices.Equal(pointerOffsets(ours), pointerOffsets(theirs)) {
		t.Errorf("pointers at %v of %d bytes, and %v of %d", pointerOffsets(ours), ours.Size(), pointerOffsets(theirs), theirs.Size())
	}
}

func TestANameIsOneOrdinaryStringForAsLongAsAValueHoldsIt(t *testing.T) {
	value := Intern(Name{Text: "health", Hash: 7}).Value()
	runtime.GC()
	if value != lua.LString("health") || NameIn(&value) != Intern(Name{Text: "health", Hash: 7}) {
		t.Errorf("got %#v", value)
	}
}

func TestBoxedNumbersKeepTheirValues(t *testing.T) {
	var boxer Boxer
	var values []lua.LValue
	for i := range 600 {
		values = append(values, boxer.Int(i-100))
	}
	for i, value := range values {
		if value != lua.LNumber(i-100) {
			t.Fatalf("%d became %v", i-100, value)
		}
	}
}
