package game_test

import (
	"image"
	"image/png"
	"strings"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/net/protocol"
	"emberbox/scripting/api"
	"emberbox/scripting/runtime/game/gametest"
)

func greyPNG(t *testing.T, width, height int, level uint8) string {
	picture := image.NewGray(image.Rect(0, 0, width, height))
	picture.Pix[0] = level
	var file strings.Builder
	must(t, png.Encode(&file, picture))
	return file.String()
}

func TestOnlyTheImagesThatDefinitionsNameReachAPlayerAndTheyReloadOnSave(t *testing.T) {
	b := play(t, files{
		"m/init.lua": `ember.item("pie", { icon = "art/pie.png" })
			ember.image("puff", { file = "puff.png", smooth = true })
			ember.block("oven", { image = "art/pie.png", top_image = "puff" })`,
		"m/Art/Pie.PNG": greyPNG(t, 3, 2, 10), "m/puff.png": greyPNG(t, 1, 1, 20),
		"m/preview.png": greyPNG(t, 4000, 1, 0), "m/broken.png": "not a picture",
	})
	ada := &gametest.Player{Client: b.Join("Ada")}
	seen := func() *defs.Registry {
		b.run(2).healthy()
		ada.Frame(0)
		return ada.Registry
	}
	r := seen()
	pie := r.Image(r.Item("m:pie").Icon)
	if len(r.IDs(defs.KindImage)) != 2 || pie.Width != 3 || pie.At(0, 0).R != 10 || pie.Smooth || !r.Image("m:puff").Smooth {
		t.Fatalf("she has %v, and the pie is %+v", r.IDs(defs.KindImage), pie)
	}
	if got := r.Blocks[r.BlockIDs["m:oven"]].Images(); got != [3]defs.ID{"m:art/pie.png", "m:puff", "m:art/pie.png"} {
		t.Errorf("the oven has %v", got)
	}
	b.save(files{"m/Art/Pie.PNG": greyPNG(t, 3, 2, 99)})
	if now := seen().Image("m:art/pie.png"); now.At(0, 0).R != 99 || now.Hash == pie.Hash {
		t.Errorf("after a save it is %+v", now)
	}
}

func TestABadImageIsReportedWhereItIsNamedAndTheOldOneStays(t *testing.T) {
	good := greyPNG(t, 2, 2, 10)
	b := play(t, files{"m/init.lua": "\n" + `ember.emitter("dust", { image = "a.png" })`, "m/a.png": good})
	for cause, file := range map[string]string{
		"this is a JPEG file":                 "\xff\xd8\xff\xe0",
		"the PNG is cut off":                  good[:len(good)-20],
		"the image is 2049 by 1 pixels, and ": greyPNG(t, 2049, 1, 0),
	} {
		b.save(files{"m/a.png": file})
		b.complains(`init.lua:2: image "m:a.png": file "a.png": ` + cause)
		if kept := b.Host.World.Registry.Image("m:a.png"); kept.Width != 2 {
			t.Errorf("%s: the image is now %+v", cause, kept)
		}
	}
}

func TestAMissingImageIsAPlaceholderAndAWarning(t *testing.T) {
	b := play(t, files{"m/init.lua": `ember.item("pie", { icon = "pie.png" })`})
	b.complains(`init.lua:1: warning: image "m:pie.png": no file "pie.png"`)
	if got := b.Host.World.Registry.Image("m:pie.png"); !got.Drawable() || got.At(0, 0) != (defs.Color{R: 255, B: 255, A: 255}) {
		t.Errorf("it is %+v", got)
	}
}

func TestImagesCountTowardTheLimitsOfDefinitions(t *testing.T) {
	// Only the header is needed: a file is charged before it is decoded.
	header := greyPNG(t, 1, 1, 0)[:16] + "\x00\x00\x08\x00\x00\x00\x08\x00"
	play(t, files{"m/init.lua": `for i = 1, 50 do ember.image("i" .. i, { file = "a.png" }) end`, "m/a.png": header}).
		complains(`image "m:i6": takes this mod's definitions past 96 MB`)
	play(t, files{"m/a.png": greyPNG(t, 1, 1, 0), "m/init.lua": `local function new(id) return ember.image(id, { file = "a.png" }) end
		for i = 1, 683 do ember.block("b" .. i, { image = new("s" .. i), top_image = new("t" .. i), bottom_image = new("u" .. i) }) end`}).
		complains(`init.lua:2: block "m:b683": takes the blocks of all mods together past 2048 different images`)
}

func TestAClientRefusesAnImageThatItCouldNotDraw(t *testing.T) {
	for _, bad := range []*defs.Image{
		{}, {Width: 2, Height: 2, Pixels: make([]byte, 15)}, {Width: -1, Height: -1, Pixels: make([]byte, 4)},
		{Width: 2049, Height: 1, Pixels: make([]byte, 4*2049)}, {Width: 1 << 31, Height: 1 << 31},
	} {
		r := defs.NewRegistry()
		r.Add("m:bad", bad)
		blobs, unpacker := new(protocol.Packer).Pack(r), protocol.NewUnpacker(api.Limits())
		for _, blob := range blobs {
			update, err := protocol.DecodeUpdate(blob.Message, nil)
			must(t, err)
			_, err = unpacker.Add(update.Blob)
			must(t, err)
		}
		if _, err := unpacker.Unpack(blobs[len(blobs)-1].Hash); err == nil || !strings.Contains(err.Error(), `image "m:bad": an image of`) {
			t.Errorf("%d by %d gives %v", bad.Width, bad.Height, err)
		}
	}
}
