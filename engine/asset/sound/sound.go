// Package sound decodes sound files and synthesises tones.
package sound

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"

	"emberbox/engine/core/defs"
)

// SampleRate is that of the mix.
const SampleRate = 44100

// The limits of one sound.
const (
	MaxBytes   = 32 << 20
	MaxSeconds = 120 // tones are cut off here
	MaxTones   = 64  // further ones are silent

	minRate, maxRate = 1000, 192_000
	maxChannels      = 8
)

// Clip is mono, because its place in the world decides where it is heard.
type Clip struct {
	Samples []float32
	Rate    float64
}

// Load gives a definition's samples. Check reports a bad file when its mod loads; here it is only silent.
func Load(def *defs.Sound) Clip {
	if len(def.Data) == 0 {
		return synthesize(def.Tones)
	}
	c, _ := decode(def.Data)
	return c
}

// Check says why data is not a WAV or Ogg Vorbis file that can be played, or gives nil.
func Check(data []byte) error {
	_, err := decode(data)
	return err
}

// Hash gives the Hash of a defs.Sound.
func Hash(data []byte, tones []defs.Tone) defs.Hash {
	h := sha256.New()
	fmt.Fprintln(h, tones)
	h.Write(data)
	return defs.Hash(h.Sum(nil))
}

func decode(data []byte) (c Clip, err error) {
	untagged := skipID3(data)
	starts := func(magic string) bool { return bytes.HasPrefix(untagged, []byte(magic)) }
	switch {
	case len(data) == 0:
		err = errors.New("the file is empty")
	case len(data) > MaxBytes:
		err = fmt.Errorf("the file has %d bytes; the most is %d MiB", len(data), MaxBytes>>20)
	case starts("RIFF"), starts("RF64"):
		c, err = decodeWAV(untagged)
	case starts("OggS"):
		c, err = decodeOgg(untagged)
	case starts("\xff\xfa"), starts("\xff\xfb"), starts("\xff\xf2"), starts("\xff\xf3"), starts("\xff\xe2"), starts("\xff\xe3"):
		err = errors.New("the file is an MP3; convert it to WAV or Ogg Vorbis")
	case starts("fLaC"):
		err = errors.New("the file is a FLAC; convert it to WAV or Ogg Vorbis")
	default:
		err = errors.New("not a WAV or Ogg Vorbis file")
	}
	if err == nil && len(c.Samples) == 0 {
		err = errors.New("the file has no samples")
	}
	return c, err
}

var errTooLong = fmt.Errorf("the sound is longer than %d seconds", MaxSeconds)

func checkFormat(channels, rate int) error {
	switch {
	case channels < 1 || channels > maxChannels:
		return fmt.Errorf("the sound has %d channels; it must have from 1 to %d", channels, maxChannels)
	case rate < minRate || rate > maxRate:
		return fmt.Errorf("the sample rate is %d Hz; it must be from %d to %d", rate, minRate, maxRate)
	}
	return nil
}
