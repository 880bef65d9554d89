package game_test

import (
	"io"
	"reflect"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/settings"
	"emberbox/engine/net/protocol"
	"emberbox/scripting/api"
	"emberbox/scripting/mod"
	"emberbox/scripting/runtime/game"
	"emberbox/tests/filetest"
)

func send(t *testing.T, registry *defs.Registry) *defs.Registry {
	t.Helper()
	blobs, unpacker := new(protocol.Packer).Pack(registry), protocol.NewUnpacker(api.Limits())
	for _, blob := range blobs {
		update, err := protocol.DecodeUpdate(blob.Message, nil)
		filetest.Must(t, err)
		_, err = unpacker.Add(update.Blob)
		filetest.Must(t, err)
	}
	received, err := unpacker.Unpack(blobs[len(blobs)-1].Hash)
	filetest.Must(t, err)
	return received
}

func shippedRegistry(t *testing.T) *defs.Registry {
	g := game.Open(game.Config{
		Sources: mod.Sources{ContentDir: "../../../content", ModsDir: "../../../examples"},
		Flat:    true, Settings: settings.Default(), Stdout: io.Discard, Stderr: io.Discard,
	})
	t.Cleanup(func() { filetest.Must(t, g.Close()) })
	return g.Host.World.Registry
}

func everyDefinition(r *defs.Registry) (all []defs.Definition) {
	for _, kind := range api.Kinds {
		for _, id := range r.IDs(kind.Name) {
			all = append(all, r.Find(kind.Name, id))
		}
	}
	return all
}

func TestShippedDefinitionsReachAClientUnchanged(t *testing.T) {
	sent := shippedRegistry(t)
	got, want := everyDefinition(send(t, sent)), everyDefinition(sent)
	if len(got) != len(want) || len(want) < 100 {
		t.Fatalf("%d of %d arrived", len(got), len(want))
	}
	// The wire's own encoding leaves out what only a server has. A client names assets by other hashes.
	canonical, _ := cbor.CanonicalEncOptions().EncMode()
	describe := func(def defs.Definition) string {
		if hash := reflect.ValueOf(def).Elem().FieldByName("Hash"); hash.IsValid() {
			hash.SetZero()
		}
		data, err := canonical.Marshal(def)
		filetest.Must(t, err)
		text, _ := cbor.Diagnose(data)
		return text
	}
	for i := range want {
		if a, b := describe(got[i]), describe(want[i]); a != b {
			t.Errorf("%s arrived as\n%.2000s, not\n%.2000s", want[i].Base().ID, a, b)
		}
	}
}

// eachID visits every id that is sent within a value, but for a definition's own. With grow, every list gets an item.
func eachID(v reflect.Value, path string, grow bool, visit func(id reflect.Value, path string)) {
	switch v.Kind() {
	case reflect.String:
		if v.Type() == reflect.TypeFor[defs.ID]() {
			visit(v, path)
		}
	case reflect.Pointer:
		if v.IsNil() && grow {
			v.Set(reflect.New(v.Type().Elem()))
		}
		eachID(v.Elem(), path, grow, visit)
	case reflect.Slice:
		if v.Len() == 0 && grow && v.Type().Elem().Kind() != reflect.Uint8 {
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		}
		for i := range min(v.Len(), 4) {
			eachID(v.Index(i), path, grow, visit)
		}
	case reflect.Struct:
		if v.Type() == reflect.TypeFor[defs.Term]() { // whose unknown noise is refused, as no land would be right
			if grow {
				v.Set(reflect.ValueOf(defs.Term{Op: "x"}))
			}
			return
		}
		for i := range v.NumField() {
			if field := v.Type().Field(i); field.Type != reflect.TypeFor[defs.Meta]() && field.Tag.Get("cbor") != "-" {
				eachID(v.Field(i), path+"."+field.Name, grow, visit)
			}
		}
	}
}

func TestEveryIDThatNamesNothingIsClearedOnAClient(t *testing.T) {
	r, planted := defs.NewRegistry(), 0
	for _, kind := range api.Kinds {
		def := kind.Name.New()
		def.Base().ID = defs.ID("m:" + kind.Name)
		eachID(reflect.ValueOf(def), "", true, func(id reflect.Value, _ string) {
			id.SetString("gone:id")
			planted++
		})
		if image, is := def.(*defs.Image); is {
			image.Width, image.Height, image.Pixels = 1, 1, make([]byte, 4)
		}
		r.Add(def.Base().ID, def)
	}
	for _, def := range everyDefinition(send(t, r)) {
		eachID(reflect.ValueOf(def), string(defs.KindOf(def)), false, func(id reflect.Value, path string) {
			if id.String() == "" {
				planted--
			} else {
				t.Errorf("%s is not checked: declare it with schema.ID", path)
			}
		})
	}
	if planted != 0 {
		t.Errorf("%d ids did not arrive cleared", planted)
	}
}
