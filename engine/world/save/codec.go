package save

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
)

// Codec stores a struct by its `save` tags. It copies the struct to a mirror with `cbor` tags, since the engine's own
// types also travel on the wire, in another form.
type Codec[T any] struct{ mirror }

// NewCodec panics if a field has no tag.
func NewCodec[T any]() Codec[T] { return Codec[T]{mirrorOf(reflect.TypeFor[T]())} }

// Encode gives CBOR.
func (c Codec[T]) Encode(value *T) ([]byte, error) {
	stored := reflect.New(c.stored)
	c.store(stored.Elem(), reflect.ValueOf(value).Elem())
	return encoding.Marshal(stored.Interface())
}

func (c Codec[T]) decode(key, record []byte, into *T) error {
	payload, err := unseal(key, record)
	if err != nil {
		return err
	}
	return c.Decode(payload, into)
}

// Decode undoes Encode, into a zero value.
func (c Codec[T]) Decode(payload []byte, into *T) error {
	stored := reflect.New(c.stored)
	if err := decoding.Unmarshal(payload, stored.Interface()); err != nil {
		return err
	}
	if !c.restore(reflect.ValueOf(into).Elem(), stored.Elem()) {
		return errors.New("a record has a name that means nothing")
	}
	return nil
}

// mirror is the stored form of a type. Both functions write to a zero value.
type mirror struct {
	stored  reflect.Type
	store   func(stored, live reflect.Value)
	restore func(live, stored reflect.Value) (known bool)
}

func mirrorOf(t reflect.Type) mirror {
	switch {
	case enumerations[t] != nil:
		return enumerationMirror(enumerations[t])
	case slices.Contains(tuples, t):
		return tupleMirror(t)
	case t.Kind() == reflect.Struct:
		return structMirror(t)
	case t.Kind() == reflect.Pointer:
		return pointerMirror(mirrorOf(t.Elem()))
	case t.Kind() == reflect.Slice && mirrorOf(t.Elem()).stored != t.Elem():
		return sliceMirror(mirrorOf(t.Elem()))
	}
	return mirror{t, reflect.Value.Set, func(live, stored reflect.Value) bool {
		live.Set(stored)
		return true
	}}
}

func enumerationMirror(names []string) mirror {
	return mirror{
		reflect.TypeFor[string](),
		func(stored, live reflect.Value) { stored.SetString(names[live.Uint()]) },
		func(live, stored reflect.Value) bool {
			index := slices.Index(names, stored.String())
			live.SetUint(uint64(max(index, 0)))
			return index >= 0
		},
	}
}

func tupleMirror(t reflect.Type) mirror {
	return mirror{
		reflect.ArrayOf(t.NumField(), t.Field(0).Type),
		func(stored, live reflect.Value) {
			for i := range stored.Len() {
				stored.Index(i).Set(live.Field(i))
			}
		},
		func(live, stored reflect.Value) bool {
			for i := range stored.Len() {
				live.Field(i).Set(stored.Index(i))
			}
			return true
		},
	}
}

func pointerMirror(target mirror) mirror {
	return mirror{
		reflect.PointerTo(target.stored),
		func(stored, live reflect.Value) {
			if !live.IsNil() {
				stored.Set(reflect.New(target.stored))
				target.store(stored.Elem(), live.Elem())
			}
		},
		func(live, stored reflect.Value) bool {
			if stored.IsNil() {
				return true
			}
			live.Set(reflect.New(live.Type().Elem()))
			return target.restore(live.Elem(), stored.Elem())
		},
	}
}

func sliceMirror(item mirror) mirror {
	resize := func(list reflect.Value, length int) {
		list.Grow(length)
		list.SetLen(length)
	}
	return mirror{
		reflect.SliceOf(item.stored),
		func(stored, live reflect.Value) {
			resize(stored, live.Len())
			for i := range live.Len() {
				item.store(stored.Index(i), live.Index(i))
			}
		},
		func(live, stored reflect.Value) bool {
			resize(live, stored.Len())
			for i := range stored.Len() {
				if !item.restore(live.Index(i), stored.Index(i)) {
					return false
				}
			}
			return true
		},
	}
}

// savedField is a field of a struct, or of one that is embedded in it or tagged "inline".
type savedField struct {
	mirror
	key  string
	path []int
}

func savedFields(t reflect.Type, within []int) (fields []savedField) {
	for field := range t.Fields() {
		switch key, path := field.Tag.Get("save"), slices.Concat(within, field.Index); {
		case !field.IsExported() || key == "-":
		case field.Anonymous || key == "inline":
			fields = append(fields, savedFields(field.Type, path)...)
		case key == "":
			panic(fmt.Sprintf(`save: give %s.%s a save tag, or save:"-" if it is not kept`, t, field.Name))
		default:
			fields = append(fields, savedField{mirrorOf(field.Type), key, path})
		}
	}
	return fields
}

func structMirror(t reflect.Type) mirror {
	fields := savedFields(t, nil)
	var stored []reflect.StructField
	for i, field := range fields {
		omit := "omitzero"
		if field.stored.Kind() == reflect.Slice {
			omit = "omitempty"
		}
		tag := reflect.StructTag(fmt.Sprintf(`cbor:"%s,%s"`, field.key, omit))
		stored = append(stored, reflect.StructField{Name: fmt.Sprint("Field", i), Type: field.stored, Tag: tag})
	}
	return mirror{
		reflect.StructOf(stored),
		func(stored, live reflect.Value) {
			for i := range fields {
				fields[i].store(stored.Field(i), live.FieldByIndex(fields[i].path))
			}
		},
		func(live, stored reflect.Value) bool {
			for i := range fields {
				if !fields[i].restore(live.FieldByIndex(fields[i].path), stored.Field(i)) {
					return false
				}
			}
			return true
		},
	}
}
