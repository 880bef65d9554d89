package protocol

import (
	"reflect"
	"strings"
	"sync"
	"unicode"

	"emberbox/engine/core/defs"
)

// sanitize brings everything in a decoded value within its limits. It mends rather than refuses, so that an odd number
// or string from a mod never costs a player the connection. With a registry it also clears the ids that name nothing.
func sanitize(pointer any, registry *defs.Registry) {
	sanitizer{registry}.value(reflect.ValueOf(pointer), &usual)
}

type sanitizer struct{ registry *defs.Registry }

// field is a struct's exported field, with the limit of everything in it that has none of its own.
type field struct {
	index int
	limit *limit // nil takes that of the field around it
}

var (
	fieldsByType sync.Map
	idType       = reflect.TypeFor[defs.ID]()
)

func fieldsOf(t reflect.Type) []field {
	if known, ok := fieldsByType.Load(t); ok {
		return known.([]field)
	}
	var fields []field
	for i := range t.NumField() {
		f := t.Field(i)
		if !f.IsExported() || f.Tag.Get("cbor") == "-" {
			continue
		}
		var own *limit
		if l, listed := limits[t.Name()+"."+f.Name]; listed {
			own = &l
		} else if kind := f.Type.Kind(); f.Type == idType || kind == reflect.Slice || kind == reflect.Map {
			own = new(usual)
		}
		if own != nil {
			own.field = f.Name
		}
		fields = append(fields, field{i, own})
	}
	fieldsByType.Store(t, fields)
	return fields
}

func (t sanitizer) value(v reflect.Value, l *limit) {
	switch v.Kind() {
	case reflect.Float32, reflect.Float64:
		v.SetFloat(l.clamp(v.Float()))
	case reflect.Int, reflect.Int32, reflect.Int64:
		v.SetInt(int64(l.clamp(float64(v.Int()))))
	case reflect.Uint8:
		v.SetUint(uint64(l.clamp(float64(v.Uint()))))
	case reflect.String:
		v.SetString(sanitizeText(v.String()))
		if t.registry != nil && v.Type() == idType && !exists(t.registry, l.field, defs.ID(v.String())) {
			v.SetZero()
		}
	case reflect.Pointer:
		if !v.IsNil() {
			t.value(v.Elem(), l)
		}
	case reflect.Struct:
		for _, f := range fieldsOf(v.Type()) {
			if f.limit != nil {
				t.value(v.Field(f.index), f.limit)
			} else {
				t.value(v.Field(f.index), l)
			}
		}
	case reflect.Slice, reflect.Array:
		if v.Type().Elem().Kind() == reflect.Uint8 || v.Type() == reflect.TypeFor[Edits]() {
			return // whoever reads packed data checks it
		}
		if v.Kind() == reflect.Slice && v.Len() > l.count {
			v.Set(v.Slice3(0, l.count, l.count))
		}
		for i := range v.Len() {
			t.value(v.Index(i), l)
		}
	case reflect.Map:
		t.entries(v, l)
	}
}

// entries rebuilds a map without its nil entries, and makes each definition go by its key.
func (t sanitizer) entries(v reflect.Value, l *limit) {
	if v.Len() == 0 {
		return
	}
	tamed := reflect.MakeMap(v.Type())
	key, entry := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
	for each := v.MapRange(); each.Next() && tamed.Len() < l.count; {
		key.SetIterKey(each)
		if entry.SetIterValue(each); entry.Kind() == reflect.Pointer && entry.IsNil() {
			continue
		}
		sanitizer{}.value(key, &usual)
		t.value(entry, l)
		if def, is := entry.Interface().(interface{ Base() *defs.Meta }); is {
			def.Base().ID = defs.ID(key.String())
		}
		tamed.SetMapIndex(key, entry)
	}
	v.Set(tamed)
}

// sanitizeText gives valid UTF-8 that cannot steer a terminal.
func sanitizeText(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text[:min(len(text), maxTextBytes)])
}
