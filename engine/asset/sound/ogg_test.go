package sound

import (
	"bytes"
	_ "embed"
	"errors"
	"math"
	"slices"
	"testing"
)

// The second half of a second at 16 kHz, cut without encoding again: ffmpeg -ss 0.5 -i whole.ogg -c copy
//
//go:embed testdata/trimmed_440hz.ogg
var trimmedOgg []byte

func id3(text string) []byte {
	return append([]byte{'I', 'D', '3', 4, 0, 0, 0, 0, byte(len(text) >> 7), byte(len(text) & 0x7f)}, text...)
}

// oggPage holds short packets.
func oggPage(flags byte, serial uint32, packets ...string) []byte {
	p := append([]byte("OggS"), make([]byte, pageHeaderSize-4)...)
	p[5], p[26] = flags, byte(len(packets))
	little.PutUint32(p[14:], serial)
	for _, packet := range packets {
		p = append(p, byte(len(packet)))
	}
	for _, packet := range packets {
		p = append(p, packet...)
	}
	return resealed(p)
}

func pages(data []byte) (all [][]byte) {
	for p, rest, _ := nextPage(data); p != nil; p, rest, _ = nextPage(rest) {
		all = append(all, slices.Clone(p))
	}
	return all
}

func mustDecode(t *testing.T, parts ...[]byte) Clip {
	t.Helper()
	c, err := decode(slices.Concat(parts...))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestTagsAndOtherStreamsLeaveAnOggsSoundAsItIs(t *testing.T) {
	want := mustDecode(t, sineOgg)
	first := pages(sineOgg)[0]
	rest, second := sineOgg[len(first):], pages(trimmedOgg)
	cover, picture := oggPage(pageBegins, 7, "\x80theora"), oggPage(pageEnds, 7, "picture")
	for name, parts := range map[string][][]byte{
		"cover art first":  {cover, first, picture, rest},
		"cover art second": {first, cover, rest, picture},
		"second track":     {first, second[0], rest, trimmedOgg[len(second[0]):]},
		"ID3v2":            {id3(string(picture) + string(make([]byte, 200))), id3("again"), {0, 0}, sineOgg},
		"ID3v1":            {sineOgg, []byte("TAG"), make([]byte, 125)},
		"empty last page":  {sineOgg, oggPage(pageEnds, page(first).serial())},
	} {
		t.Run(name, func(t *testing.T) {
			if c := mustDecode(t, parts...); c.Rate != want.Rate || !slices.Equal(c.Samples, want.Samples) {
				t.Errorf("%d other samples at %v Hz", len(c.Samples), c.Rate)
			}
		})
	}
}

func TestChainedStreamsPlayInTurnAtTheHighestRate(t *testing.T) {
	one := mustDecode(t, sineOgg).Samples
	if c := mustDecode(t, sineOgg, id3("OggS\x00"), sineOgg); !slices.Equal(c.Samples, slices.Concat(one, one)) {
		t.Errorf("twice %d samples gave %d", len(one), len(c.Samples))
	}
	c := mustDecode(t, sineOgg, trimmedOgg)
	if c.Rate != 16000 || len(c.Samples) != 16000 || math.Abs(frequency(c)-440) > 5 {
		t.Errorf("%d samples of %v Hz, at %v Hz", len(c.Samples), frequency(c), c.Rate)
	}
}

func TestChainedStreamsShareTheLimitOfLength(t *testing.T) {
	fourSeconds := patchedOgg("\x01vorbis", 5, 0xe8, 0x03) // at 1000 Hz
	mustDecode(t, bytes.Repeat(fourSeconds, 30))
	allCutOff := pages(fourSeconds)
	clear(allCutOff[2][6:14])
	for _, data := range [][]byte{bytes.Repeat(fourSeconds, 31), bytes.Repeat(resealed(slices.Concat(allCutOff...)), 60)} {
		if err := Check(data); !errors.Is(err, errTooLong) {
			t.Errorf("got %v", err)
		}
	}
}

func TestOggThatWasCutFromALongerOneHasItsOwnLength(t *testing.T) {
	if c := mustDecode(t, trimmedOgg); len(c.Samples) != 8000 {
		t.Errorf("%d samples are left of a trimmed file", len(c.Samples))
	}
	late := pages(trimmedOgg)
	for _, p := range late[2:] {
		little.PutUint64(p[6:], uint64(page(p).position()+3600*16000))
	}
	if c := mustDecode(t, resealed(slices.Concat(late...))); len(c.Samples) != 16000 {
		t.Errorf("%d samples are in a second from the end of an hour", len(c.Samples))
	}
}
