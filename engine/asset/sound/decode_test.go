package sound

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"testing"
)

//go:embed testdata/half_second_440hz.ogg
var sineOgg []byte

func wav(encoding, channels, rate, bits int, samples []byte) []byte {
	var out []byte
	for _, field := range []any{
		[]byte("RIFF\x00\x00\x00\x00WAVELIST\x01\x00\x00\x00x\x00fmt "), uint32(16), uint16(encoding), uint16(channels),
		uint32(rate), uint32(rate * channels * bits / 8), uint16(channels * bits / 8), uint16(bits),
		[]byte("data"), uint32(len(samples)), samples,
	} {
		out, _ = binary.Append(out, little, field)
	}
	return out
}

// resealed corrects the checksums of an Ogg file, so that damage reaches the decoder.
func resealed(data []byte) []byte {
	data = slices.Clone(data)
	for page := data; len(page) >= 27 && len(page) >= 27+int(page[26]) && bytes.HasPrefix(page, []byte("OggS")); {
		size := 27 + int(page[26])
		for _, segment := range page[27:size] {
			size += int(segment)
		}
		size = min(size, len(page))
		clear(page[22:26])
		var sum uint32
		for _, b := range page[:size] {
			sum ^= uint32(b) << 24
			for range 8 {
				sum = sum<<1 ^ sum>>31*0x04c11db7
			}
		}
		little.PutUint32(page[22:], sum)
		page = page[size:]
	}
	return data
}

func patchedOgg(after string, skip int, with ...byte) []byte {
	data := slices.Clone(sineOgg)
	copy(data[bytes.Index(data, []byte(after))+len(after)+skip:], with)
	return resealed(data)
}

// frequency counts upward crossings of zero.
func frequency(c Clip) float64 {
	crossings := 0
	for i := 1; i < len(c.Samples); i++ {
		if c.Samples[i-1] < 0 && c.Samples[i] >= 0 {
			crossings++
		}
	}
	return float64(crossings) * c.Rate / float64(len(c.Samples))
}

func TestEveryWAVEncodingGivesTheSameSample(t *testing.T) {
	for name, data := range map[string][]byte{
		"8":      wav(1, 1, 8000, 8, []byte{0x40}),
		"16":     wav(1, 1, 8000, 16, []byte{0, 0xc0}),
		"24":     wav(1, 1, 8000, 24, []byte{0, 0, 0xc0}),
		"32":     wav(1, 1, 8000, 32, []byte{0, 0, 0, 0xc0}),
		"float":  wav(3, 1, 8000, 32, []byte{0, 0, 0, 0xbf}),
		"double": wav(3, 1, 8000, 64, []byte{0, 0, 0, 0, 0, 0, 0xe0, 0xbf}),
		"tagged": slices.Concat(id3("title"), wav(1, 1, 8000, 8, []byte{0x40})),
		"RF64":   append([]byte("RF64"), wav(1, 1, 8000, 8, []byte{0x40})[4:]...),
		"stereo": wav(1, 2, 8000, 8, []byte{0, 0x80}),
	} {
		if c, err := decode(data); err != nil || !slices.Equal(c.Samples, []float32{-0.5}) || c.Rate != 8000 {
			t.Errorf("%s: %v, %v", name, c, err)
		}
	}
}

func TestOggVorbisKeepsItsLengthPitchAndLoudness(t *testing.T) {
	c, err := decode(resealed(sineOgg))
	if err != nil {
		t.Fatal(err)
	}
	if peak := slices.Max(c.Samples); len(c.Samples) != 4000 || math.Abs(frequency(c)-440) > 5 || peak < 0.45 || peak > 0.6 {
		t.Errorf("%d samples of %v Hz, up to %v", len(c.Samples), frequency(c), peak)
	}
}

func TestBadSoundIsRefusedWithItsCause(t *testing.T) {
	good := wav(1, 1, 8000, 8, make([]byte, 10))
	flipped := slices.Clone(sineOgg)
	flipped[len(flipped)-9]++
	for want, data := range map[string][]byte{
		"is empty":            nil,
		"MP3":                 append(id3("title"), 0xff, 0xfb),
		"not a WAV or Ogg":    []byte("hello"),
		`"data" is cut short`: good[:len(good)-1],
		"no data chunk":       good[:22],
		"no samples":          wav(1, 1, 8000, 8, nil),
		"encoding 2":          wav(2, 1, 8000, 4, nil),
		"0 channels":          wav(1, 0, 8000, 8, nil),
		"is 0 Hz":             wav(1, 1, 0, 8, nil),
		"longer than 120":     wav(1, 1, 1000, 8, make([]byte, 120_001)),
		"headers are cut":     pages(sineOgg)[0],
		"more than 64":        bytes.Repeat(sineOgg, 65),
		"holds FLAC":          slices.Concat(sineOgg, oggPage(pageBegins, 7, "\x7fFLAC")),
		"does not hold":       oggPage(pageBegins, 7, "\x80theora"),
		"it is cut short":     sineOgg[:len(sineOgg)-9],
		"wrong checksum":      flipped,
		"Opus":                patchedOgg("OggS", 24, []byte("OpusHead")...),
		"mono or stereo":      patchedOgg("\x01vorbis", 4, 6),
		"comments":            patchedOgg("\x03vorbis", 0, 0, 0, 0, 0, 0xff, 0xff, 0xff, 0xff),
		"oversized codebook":  patchedOgg("BCV", 0, 0xff, 0xff, 0xff, 0xff, 0xff),
	} {
		if err := Check(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(sineOgg)
	f.Add(slices.Concat(trimmedOgg, oggPage(pageBegins, 7, "\x80theora"), sineOgg))
	f.Add(wav(3, 2, 8000, 32, bytes.Repeat([]byte{0xff}, 16)))
	f.Fuzz(func(t *testing.T, data []byte) {
		c, _ := decode(resealed(data))
		for _, sample := range c.Samples {
			if !(sample >= -1.001 && sample <= 1.001) {
				t.Fatalf("sample %v", sample)
			}
		}
	})
}
