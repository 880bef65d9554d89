package defs

import "reflect"

// Limit is what a client allows in one field, whatever a server sends.
type Limit struct {
	Min, Max float64 // of each number in it; both 0 for any
	Counts   []int   // the most items in it, and then in each list or map within those
	Kinds    []Kind  // that an id in it may name
	Optional bool    // it may also be zero as a whole
}

// Limits holds the limit of each field that has one. Those of definitions come from their declarations.
type Limits map[Field]Limit

// Field is one field of a struct type.
type Field struct {
	Struct reflect.Type
	Index  int
}

// FieldAt finds the field that a pointer points at, within the struct that root points at.
func FieldAt(root, pointer any) (Field, bool) {
	return fieldAt(reflect.ValueOf(root).Elem(), reflect.ValueOf(pointer))
}

func fieldAt(within, pointer reflect.Value) (Field, bool) {
	if within.Kind() != reflect.Struct {
		return Field{}, false
	}
	for i := range within.NumField() {
		field := within.Field(i)
		if field.Type() == pointer.Type().Elem() && field.UnsafeAddr() == pointer.Pointer() {
			return Field{within.Type(), i}, true
		}
		if found, ok := fieldAt(field, pointer); ok {
			return found, true
		}
	}
	return Field{}, false
}
