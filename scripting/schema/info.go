package schema

import (
	"math"

	"emberbox/engine/core/defs"
)

// Form is the broad shape of a type.
type Form uint8

// The forms.
const (
	PlainForm Form = iota
	ListForm
	MapForm
	RecordForm
	FunctionForm
)

// Info describes a type to the manual, the editor and Merge.
type Info struct {
	Form    Form
	Name    string // as LuaLS writes it, for a plain type or a record
	Doc     string // of a record
	Item    *Info  // of a list or map
	Most    int    // items in a list or map, or bytes of a string
	Single  bool   // a list of one may be written as its item
	Adds    bool   // a list that is merged over another adds to it
	Fields  []*FieldInfo
	Items   string // of a record that has items too: their type, as LuaLS writes it
	Choices []string
	Kinds   []defs.Kind // that an id may name
	Call    *Signature  // of a function

	Shorthand    map[NodeKind]string // the field that a lone value of each kind stands for
	KindReplaces bool                // a table of another `kind` does not inherit
}

// FieldInfo describes one field of a record.
type FieldInfo struct {
	Name, Doc string
	Type      *Info
	Bounds    Bounds
	Default   *Node // nil when there is none, or Doc explains it
	Required  bool

	target *defs.Field // that it is decoded into, if that is a struct's field
	orZero bool
	always bool // decoded from an empty table when left out, so that its own defaults apply
}

// Bounds limits every number in a value. The zero value allows any finite number.
type Bounds struct{ Min, Max float64 }

// Allows is false for NaN and the infinities.
func (b Bounds) Allows(x float64) bool {
	if b == (Bounds{}) {
		return x*0 == 0
	}
	return x >= b.Min && x <= b.Max
}

func (b Bounds) String() string {
	switch {
	case b == (Bounds{}):
		return "finite"
	case b.Max == math.MaxFloat64:
		return "at least " + FormatNumber(b.Min)
	case b.Min == -math.MaxFloat64:
		return "at most " + FormatNumber(b.Max)
	}
	return "from " + FormatNumber(b.Min) + " to " + FormatNumber(b.Max)
}

// Field finds a record's field by name, or gives nil.
func (info *Info) Field(name string) *FieldInfo {
	for _, field := range info.Fields {
		if field.Name == name {
			return field
		}
	}
	return nil
}

// FieldNames lists a record's fields.
func (info *Info) FieldNames() []string {
	names := make([]string, len(info.Fields))
	for i, field := range info.Fields {
		names[i] = field.Name
	}
	return names
}
