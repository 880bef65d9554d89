package raw

import (
	"reflect"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestMirrorsMatchTheLayoutOfGopherLua(t *testing.T) {
	state := reflect.ValueOf(NewState(1000)).Elem()
	pointee := func(name string) reflect.Type { return state.FieldByName(name).Type().Elem() }
	stack := state.FieldByName("stack").Elem().Type().Elem()
	for _, c := range []struct {
		mirror, original reflect.Type
		names            map[string]string
	}{
		{reflect.TypeFor[Table](), reflect.TypeFor[lua.LTable](), map[string]string{
			"Array": "array", "Others": "dict", "Strings": "strdict", "Keys": "keys", "Positions": "k2i"}},
		{reflect.TypeFor[State](), state.Type(), map[string]string{
			"Registers": "reg", "stack": "stack", "boxes": "alloc", "Frame": "currentFrame", "wrapped": "wrapped",
			"OpenUpvalues": "uvcache", "hasErrorFunc": "hasErrorFunc", "Loop": "mainLoop", "Context": "ctx"}},
		{reflect.TypeFor[Frame](), pointee("currentFrame"), map[string]string{
			"Index": "Idx", "Pc": "Pc", "Base": "Base", "LocalBase": "LocalBase", "ReturnBase": "ReturnBase",
			"Arguments": "NArgs", "Results": "NRet", "TailCalls": "TailCall", "Fn": "Fn", "Parent": "Parent"}},
		{reflect.TypeFor[Registers](), pointee("reg"), map[string]string{
			"Top": "top", "GrowBy": "growBy", "owner": "handler"}},
		{reflect.TypeFor[Stack](), stack, map[string]string{"Segment": "segIdx", "used": "segSp"}},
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
	if segment := stack.Field(0).Type.Elem().Elem(); segment.Size() != reflect.TypeFor[[SegmentFrames]Frame]().Size() {
		t.Errorf("a stack segment is %d bytes", segment.Size())
	}
	if size := state.FieldByName("alloc").Elem().FieldByName("size").Int(); size != blockNumbers {
		t.Errorf("numbers are boxed in blocks of %d", size)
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
