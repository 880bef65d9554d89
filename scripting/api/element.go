package api

import (
	"fmt"
	"slices"
	"strings"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/display"
	"emberbox/engine/world/inventory"
	"emberbox/scripting/schema"
)

const (
	maxLength  = 4096 // of the interface's units
	maxOptions = 256
)

// elementKind is what one kind of element shows, and the fields that it takes beside everyElement's.
type elementKind struct {
	name         display.ElementKind
	shows        string
	takes, needs string
	holds        bool // other elements
}

const everyElement, everyLayout = "kind name title tooltip width height grow", " gap padding align panel background"

var elementKinds = []elementKind{
	{display.Row, "Its children, side by side", everyLayout, "", true},
	{display.Column, "Its children, one below another", everyLayout, "", true},
	{display.Grid, "Its children, in columns of one width", "columns" + everyLayout, "columns", true},
	{display.List, "A column that scrolls, or with `columns` a grid. With no rows, it shows its `text`.", "columns filter text" + everyLayout, "", true},
	{display.Tabs, "One child at a time, under their titles", "value on_change", "", true},
	{display.Space, "Nothing. Without a size, it takes the spare room.", "", "", false},
	{display.Text, "Text, which wraps. A string among children is the same.", "text style color align", "text", false},
	{display.Image, "An image", "image color", "image", false},
	{display.Icon, "A thing as it looks in a slot", "id count color", "", false},
	{display.Model, "The model of a thing, turning", "id color", "id", false},
	{display.Bar, "A share from 0 to 1", "value text color", "", false},
	{display.Button, "Any of an icon, text and children, to be clicked", "text id on_click enabled selected focused gap", "", true},
	{display.Toggle, "On or off", "text value on_change enabled focused", "name", false},
	{display.Slider, "A number", "text value min max step on_change enabled focused", "name", false},
	{display.Choice, "One of some options", "text value options on_change enabled focused", "name options", false},
	{display.Field, "A line to type in, with `text` as its hint", "text value max_length on_change on_submit enabled focused", "name", false},
	{display.Slots, "Real slots, to drag stacks in and out of", "inventory owner first count columns enabled", "", false},
	{display.Canvas, "Pixels, and the lines that are its children", "pixels background", "", true},
	{display.Line, "In a canvas: a line through some points, or a dot at one", "points color thickness", "points", false},
}

func kindOfElement(name display.ElementKind) *elementKind {
	return &elementKinds[slices.IndexFunc(elementKinds, func(k elementKind) bool { return k.name == name })]
}

// elementFields is the fields that each kind takes.
var elementFields = func() map[display.ElementKind][]string {
	all := map[display.ElementKind][]string{}
	for _, kind := range elementKinds {
		all[kind.name] = strings.Fields(everyElement + " " + kind.takes)
	}
	return all
}()

func elementDoc() string {
	quoted := func(names string) string { return "`" + strings.Join(strings.Fields(names), "`, `") + "`" }
	doc := "One part of a screen. Its children are its items: `false` and nil are skipped, and a list without a `kind` is spliced in. " +
		"Lengths are in units, of which a slot is 44. Every kind takes " + quoted(everyElement) + ".\n\n| Kind | Shows | Also takes |\n|---|---|---|"
	for _, kind := range elementKinds {
		doc += fmt.Sprintf("\n| `%s` | %s | %s |", kind.name, kind.shows, strings.Trim(quoted(kind.takes)+" ", " "))
	}
	return strings.ReplaceAll(doc, "| `` |", "| |")
}

// elementDraft is an element as Lua writes it.
type elementDraft struct {
	display.Element
	value   *schema.Node
	options []string
	owner   string
	enabled bool
	id      string
}

// numberOrText takes a number for its digits, as `..` does.
var numberOrText = schema.Convert(schema.AnyType("string|number"), func(d *schema.Decoder, n, _ *schema.Node) string {
	if n.Kind == schema.NumberNode {
		return fmt.Sprintf("%.14g", n.Number)
	}
	return schema.TextType.Decode(d, n)
})

var callbackType = schema.FunctionType(&schema.Signature{Params: params{viewerParam, heldParam}})

var elementType = func() schema.Type[elementDraft] {
	type draft = elementDraft
	var names []display.ElementKind
	for _, kind := range elementKinds {
		names = append(names, kind.name)
	}
	t := schema.Record("ember.Element", elementDoc(), slices.Concat(
		fields(schema.Of("kind", "What it is.", schema.OneOf(names...), func(e *draft) *display.ElementKind { return &e.Kind }).Required()),
		schema.Inside(lookFields, func(e *draft) *display.Element { return &e.Element }),
		fields(
			schema.Text("id", "The thing or model that it shows.", func(e *draft) *string { return &e.id }),
			schema.ID("image", "It keeps its proportions unless both `width` and `height` are given.", func(e *draft) *defs.ID { return &e.ID }, defs.KindImage),
			schema.Of("value", "What it holds: a boolean for a toggle, an option for a choice, text for a field, a page from 1 for tabs, or else a number.",
				schema.AnyType("boolean|number|string"), func(e *draft) **schema.Node { return &e.value }),
			schema.Of("options", "Of a choice.", schema.ListOf(numberOrText, maxOptions), func(e *draft) *[]string { return &e.options }),
			schema.Bool("enabled", "With `false` it is dimmed, and cannot be used.", func(e *draft) *bool { return &e.enabled }).Default(true),
			schema.Of("owner", "Whose slots they are: the subject's if that is an entity, and else the player's, unless given.", schema.OneOf("subject", "player"),
				func(e *draft) *string { return &e.owner }),
			schema.Of("pixels", fmt.Sprintf("Up to %[1]d rows of up to %[1]d colours, from the top left. `false` is clear. "+
				"Without them, a canvas has a pixel for each unit.", display.MaxCanvasSide),
				schema.AnyType("(ember.Color|false)[][]"), func(*draft) **schema.Node { return new(*schema.Node) }),
		),
		schema.Inside(controlFields, func(e *draft) *display.Element { return &e.Element }),
	)...)
	t.Info.Items = "ember.Element|string|number|false|nil|ember.Element[]"
	return t
}()

var lookFields = fields(
	schema.Text("name", "Its key in `values`. By it, the element also keeps its focus and what is typed when it moves. No two may share one.",
		func(e *display.Element) *string { return &e.Name }),
	schema.Of("text", "Shown as it is written.", numberOrText, func(e *display.Element) *string { return &e.Text }),
	schema.Of("title", "Of a page of tabs, or of the outermost element in place of the screen's name.", numberOrText, func(e *display.Element) *string { return &e.Title }),
	schema.Of("tooltip", "Shown at the pointer. Its first line stands out.", numberOrText, func(e *display.Element) *string { return &e.Tooltip }),
	schema.Of("style", "Of text. `body` unless given.", schema.OneOf("title", "heading", "body", "small", "code"), func(e *display.Element) *string { return &e.Style }),
	schema.Color("color", "Of text, a bar or a line. It multiplies a picture's.", func(e *display.Element) *defs.Color { return &e.Color }),
	schema.Color("background", "Painted behind it.", func(e *display.Element) *defs.Color { return &e.Background }),
	schema.Bool("panel", "It stands in a sunken box.", func(e *display.Element) *bool { return &e.Panel }),
	schema.Number("width", "What its contents need, unless given.", func(e *display.Element) *float64 { return &e.Width }).Range(0, maxLength),
	schema.Number("height", "The same. Unless given, a list is no taller than 280, and does not shrink while it is open.", func(e *display.Element) *float64 { return &e.Height }).Range(0, maxLength),
	schema.Number("grow", "Its share of the spare room in a row or a column.", func(e *display.Element) *float64 { return &e.Grow }).Range(0, 100),
	schema.Of("gap", "Between its children. 6 unless given.", schema.Optional(schema.NumberType), func(e *display.Element) **float64 { return &e.Gap }).Range(0, 256),
	schema.Of("padding", "Around its children. Unless given, 8 with `panel`, or with `background` unless both sizes are given.", schema.Optional(schema.NumberType), func(e *display.Element) **float64 { return &e.Padding }).Range(0, 256),
	schema.Of("align", "Of text, or of children across a row or a column. Unless given, a row centres them and a column stretches them.",
		schema.OneOf("start", "center", "end", "stretch"), func(e *display.Element) *string { return &e.Align }),
	schema.Int("columns", "How many stand side by side.", func(e *display.Element) *int { return &e.Columns }).Range(1, 64),
	schema.Text("filter", "The name of a field. The list then shows only rows in which the player reads each word typed there: "+
		"in text, a tooltip or a thing's name.", func(e *display.Element) *string { return &e.Filter }),
	schema.Int("count", "The number on an icon; or how many slots, all unless given.", func(e *display.Element) *int { return &e.Count }).Range(0, 1e9),
	schema.Of("points", "x and y in turn, in the canvas's pixels from its top left corner.", schema.ListOf(schema.NumberType, 2*display.MaxLinePoints),
		func(e *display.Element) *[]float64 { return &e.Points }).Range(-1e4, 1e4),
	schema.Number("thickness", "Of a line, in those pixels. 1 unless given.", func(e *display.Element) *float64 { return &e.Thickness }).Range(0, 32),
)

var controlFields = fields(
	schema.Number("min", "Of a slider. 0 unless given.", func(e *display.Element) *float64 { return &e.Min }).Range(-1e6, 1e6),
	schema.Number("max", "1 unless given.", func(e *display.Element) *float64 { return &e.Max }).Range(-1e6, 1e6),
	schema.Number("step", "It holds only multiples of this, counted from `min`.", func(e *display.Element) *float64 { return &e.Step }).Range(1e-6, 1e6),
	schema.Int("max_length", "Letters that a field takes. 100 unless given.", func(e *display.Element) *int { return &e.MaxLength }).Range(1, display.MaxFieldLetters),
	schema.Bool("selected", "The button stands out.", func(e *display.Element) *bool { return &e.Selected }),
	schema.Bool("focused", "It has the keyboard when it first appears.", func(e *display.Element) *bool { return &e.Focused }),
	schema.Text("inventory", "One of the owner's `inventories`, hidden or not, in place of its usual slots.", func(e *display.Element) *string { return &e.Inventory }),
	schema.Int("first", "The first slot that is shown. 1 unless given.", func(e *display.Element) *int { return &e.First }).Range(1, 2*inventory.PlayerSlots),
	schema.Of("on_click", "The button was clicked.", callbackType, func(e *display.Element) *defs.Hook { return &e.OnClick }),
	schema.Of("on_change", "The player has changed what it holds.", callbackType, func(e *display.Element) *defs.Hook { return &e.OnChange }),
	schema.Of("on_submit", "Enter was pressed in the field.", callbackType, func(e *display.Element) *defs.Hook { return &e.OnSubmit }),
)
