// Package digest sums up state in one number, to tell whether two runs have gone the same way. The numbers are stored in
// replays, so they never change. They are no defence against anyone who wants two states to look alike.
package digest

import (
	"math"
	"reflect"
)

// Sum is the digest of all that has been added, in order.
type Sum uint64

// Add mixes in a number.
func (s Sum) Add(number uint64) Sum {
	mixed := (uint64(s) ^ number + 1) * 0x9e3779b97f4a7c15
	return Sum(mixed ^ mixed>>29)
}

// Float mixes in a number's bits. Processors differ in those of a NaN.
func (s Sum) Float(number float64) Sum {
	if math.IsNaN(number) {
		number = math.NaN()
	}
	return s.Add(math.Float64bits(number))
}

// Text mixes in a string.
func (s Sum) Text(text string) Sum {
	s = s.Add(uint64(len(text)))
	for len(text) > 0 {
		var word uint64
		length := min(len(text), 8)
		for i := range length {
			word = word<<8 | uint64(text[i])
		}
		s, text = s.Add(word), text[length:]
	}
	return s
}

// For gives a function that sums up the exported fields of a struct, but for those whose `save` or `digest` tag is "-".
// A field counts by its saved key, and not at all while it is zero, so that moving or adding one changes no digest.
func For[T any]() func(*T) Sum {
	sum := summerOf(reflect.TypeFor[T]())
	return func(value *T) Sum { return sum(reflect.ValueOf(value).Elem()) }
}

// summer gives 0 for a zero value.
type summer func(reflect.Value) Sum

func summerOf(t reflect.Type) summer {
	switch zero := reflect.Zero(t); {
	case zero.CanInt():
		return func(v reflect.Value) Sum { return Sum(v.Int()) }
	case zero.CanUint():
		return func(v reflect.Value) Sum { return Sum(v.Uint()) }
	case zero.CanFloat():
		return func(v reflect.Value) Sum { return Sum(0).Float(v.Float()) - Sum(0).Add(0) }
	}
	switch t.Kind() {
	case reflect.Bool:
		return sumOfBool
	case reflect.String:
		return func(v reflect.Value) Sum { return Sum(0).Text(v.String()) - Sum(0).Add(0) }
	case reflect.Pointer:
		return pointerSummer(summerOf(t.Elem()))
	case reflect.Slice, reflect.Array:
		return listSummer(summerOf(t.Elem()))
	}
	return structSummer(t)
}

func sumOfBool(v reflect.Value) Sum {
	if v.Bool() {
		return 1
	}
	return 0
}

func pointerSummer(target summer) summer {
	return func(v reflect.Value) Sum {
		if v.IsNil() {
			return 0
		}
		return target(v.Elem()).Add(0)
	}
}

func listSummer(item summer) summer {
	return func(v reflect.Value) (sum Sum) {
		for i := range v.Len() {
			sum = sum.Add(uint64(item(v.Index(i))))
		}
		return sum
	}
}

func structSummer(t reflect.Type) summer {
	type part struct {
		index int
		key   Sum // 0 for an embedded struct, whose fields count as these do
		sum   summer
	}
	var parts []part
	for field := range t.Fields() {
		switch key := field.Tag.Get("save"); {
		case !field.IsExported() || key == "-" || field.Tag.Get("digest") == "-":
		case field.Anonymous || key == "inline":
			parts = append(parts, part{field.Index[0], 0, summerOf(field.Type)})
		case key == "": // of a vector or a colour
			parts = append(parts, part{field.Index[0], Sum(0).Text(field.Name), summerOf(field.Type)})
		default:
			parts = append(parts, part{field.Index[0], Sum(0).Text(key), summerOf(field.Type)})
		}
	}
	return func(v reflect.Value) (total Sum) {
		for _, p := range parts {
			sum := p.sum(v.Field(p.index))
			if sum != 0 && p.key != 0 {
				sum = p.key.Add(uint64(sum)).Add(0)
			}
			total += sum
		}
		return total
	}
}
