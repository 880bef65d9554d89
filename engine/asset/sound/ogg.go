package sound

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"emberbox/engine/core/geom"

	"github.com/jfreymuth/oggvorbis"
)

var errDamagedOgg = errors.New("damaged Ogg Vorbis file")

func decodeOgg(data []byte) (c Clip, err error) {
	// The decoder indexes its tables with numbers from the file.
	defer func() {
		if recover() != nil {
			c, err = Clip{}, fmt.Errorf("%w: its data does not match its headers", errDamagedOgg)
		}
	}()
	if err := checkVorbisHeaders(data); err != nil {
		return Clip{}, err
	}
	r, err := oggvorbis.NewReader(bytes.NewReader(data))
	if err != nil {
		return Clip{}, fmt.Errorf("%w: %w", errDamagedOgg, err)
	}
	channels := r.Channels()
	limit := MaxSeconds * r.SampleRate()
	c.Rate = float64(r.SampleRate())
	buffer := make([]float32, 8192*channels)
	for {
		if max(int64(len(c.Samples)), r.Length()) > int64(limit) {
			return Clip{}, errTooLong
		}
		n, err := r.Read(buffer)
		for frame := buffer[:n]; len(frame) >= channels; frame = frame[channels:] {
			sum := 0.0
			for _, value := range frame[:channels] {
				sum += geom.ClampFinite(float64(value), -1, 1)
			}
			c.Samples = append(c.Samples, float32(sum/float64(channels)))
		}
		if errors.Is(err, io.EOF) {
			return c, nil
		} else if err != nil {
			return Clip{}, fmt.Errorf("%w: %w", errDamagedOgg, err)
		}
	}
}

// firstPackets joins the segments of an Ogg stream's first pages. It gives fewer packets if the stream breaks off.
func firstPackets(data []byte, count int) (packets [][]byte) {
	const headerSize, continued = 27, 1
	if len(data) < headerSize || data[5]&continued != 0 {
		return nil
	}
	var packet []byte
	for len(data) >= headerSize && len(data) >= headerSize+int(data[26]) {
		segments := data[headerSize:][:data[26]]
		data = data[headerSize+len(segments):]
		for _, size := range segments {
			if int(size) > len(data) {
				return packets
			}
			packet, data = append(packet, data[:size]...), data[size:]
			if size < 255 {
				if packets, packet = append(packets, packet), nil; len(packets) == count {
					return packets
				}
			}
		}
	}
	return packets
}
