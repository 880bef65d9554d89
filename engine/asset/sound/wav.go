package sound

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"emberbox/engine/core/geom"
)

var little = binary.LittleEndian

// decodeWAV is ours because beep's reader allocates whatever a chunk claims, and refuses the floating-point and
// 32-bit files that many editors write.
func decodeWAV(data []byte) (Clip, error) {
	if len(data) < 12 || string(data[8:12]) != "WAVE" {
		return Clip{}, errors.New("not a WAV file, though it starts like one")
	}
	var format []byte
	for rest := data[12:]; len(rest) >= 8; {
		id, size := string(rest[:4]), int(little.Uint32(rest[4:]))
		rest = rest[8:]
		// A program that writes to a pipe cannot go back to fill in the size.
		if id == "data" && size >= 0x7f000000 {
			size = len(rest)
		}
		if size > len(rest) {
			return Clip{}, fmt.Errorf("damaged WAV file: chunk %q is cut short", id)
		}
		switch id {
		case "fmt ":
			format = rest[:size]
		case "data":
			return decodeSamples(format, rest[:size])
		}
		rest = rest[min(size+size%2, len(rest)):]
	}
	return Clip{}, errors.New("damaged WAV file: it has no data chunk")
}

func decodeSamples(format, data []byte) (Clip, error) {
	const integer, float, extensible = 1, 3, 0xfffe
	if len(format) < 16 {
		return Clip{}, errors.New("damaged WAV file: no format comes before the samples")
	}
	encoding, bits := little.Uint16(format), int(little.Uint16(format[14:]))
	channels, rate := int(little.Uint16(format[2:])), int(little.Uint32(format[4:]))
	if encoding == extensible && len(format) >= 26 {
		encoding = little.Uint16(format[24:])
	}
	if err := checkFormat(channels, rate); err != nil {
		return Clip{}, err
	}

	var read func([]byte) float64
	switch {
	case encoding == integer && bits == 8:
		read = func(b []byte) float64 { return float64(b[0])/128 - 1 }
	case encoding == integer && bits == 16:
		read = func(b []byte) float64 { return float64(int16(little.Uint16(b))) / (1 << 15) }
	case encoding == integer && bits == 24:
		read = func(b []byte) float64 { return float64(int32(int8(b[2]))<<16|int32(little.Uint16(b))) / (1 << 23) }
	case encoding == integer && bits == 32:
		read = func(b []byte) float64 { return float64(int32(little.Uint32(b))) / (1 << 31) }
	case encoding == float && bits == 32:
		read = func(b []byte) float64 {
			return geom.ClampFinite(float64(math.Float32frombits(little.Uint32(b))), -1, 1)
		}
	case encoding == float && bits == 64:
		read = func(b []byte) float64 { return geom.ClampFinite(math.Float64frombits(little.Uint64(b)), -1, 1) }
	default:
		return Clip{}, fmt.Errorf("the WAV file has encoding %d at %d bits; save it as 8, 16, 24 or 32-bit PCM, or 32 or 64-bit float", encoding, bits)
	}

	width := bits / 8
	frames := len(data) / (width * channels)
	if frames > MaxSeconds*rate {
		return Clip{}, errTooLong
	}
	samples := make([]float32, frames)
	for i := range frames * channels {
		samples[i/channels] += float32(read(data[i*width:]) / float64(channels))
	}
	return Clip{samples, float64(rate)}, nil
}
