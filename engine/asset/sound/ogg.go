package sound

import (
	"errors"
	"fmt"

	"github.com/jfreymuth/vorbis"

	"emberbox/engine/core/geom"
)

// Samples that are cut off again still take time to decode.
const maxDecodedSeconds = MaxSeconds + 30

var errDamagedOgg = errors.New("damaged Ogg Vorbis file")

// decodeOgg plays chained streams one after another, at the highest of their rates.
func decodeOgg(data []byte) (whole Clip, err error) {
	streams, err := vorbisStreams(data)
	if err != nil {
		return Clip{}, err
	}
	clips, budget, seconds := make([]Clip, len(streams)), float64(maxDecodedSeconds), 0.0
	for i, s := range streams {
		d := vorbisDecoder{budget: budget}
		if clips[i], err = d.stream(s); err != nil {
			return Clip{}, err
		}
		budget, seconds = d.budget, seconds+float64(len(clips[i].Samples))/clips[i].Rate
		whole.Rate = max(whole.Rate, clips[i].Rate)
	}
	if seconds > MaxSeconds {
		return Clip{}, errTooLong
	}
	whole.Samples = clips[0].resampled(whole.Rate)
	for _, c := range clips[1:] {
		whole.Samples = append(whole.Samples, c.resampled(whole.Rate)...)
	}
	return whole, nil
}

// vorbisDecoder mixes one stream down to mono.
type vorbisDecoder struct {
	codec   vorbis.Decoder
	headers [][]byte
	buffer  []float32
	samples []float32
	start   int64   // the position of the first sample
	budget  float64 // seconds that may still be decoded
}

func (d *vorbisDecoder) stream(s stream) (c Clip, err error) {
	// The decoder indexes its tables with numbers from the file.
	defer func() {
		if recover() != nil {
			c, err = Clip{}, fmt.Errorf("%w: its data does not match its headers", errDamagedOgg)
		}
	}()
	for p, packets := range s.packets() {
		if err := d.page(p, packets); err != nil {
			return Clip{}, err
		}
	}
	if len(d.headers) < vorbisHeaders {
		return Clip{}, errShortHeaders
	}
	return Clip{d.samples, float64(d.codec.SampleRate())}, nil
}

// page decodes the packets that end on a page. The page's position may cut samples off the stream's start or end.
func (d *vorbisDecoder) page(p page, packets [][]byte) (err error) {
	before := len(d.samples)
	for _, packet := range packets {
		if len(d.headers) < vorbisHeaders {
			err = d.header(packet)
		} else {
			err = d.audio(packet)
		}
		if err != nil {
			return err
		}
	}
	extra := d.start + int64(len(d.samples)) - p.position()
	cut := int(min(max(extra, 0), int64(len(d.samples)-before)))
	switch {
	case len(d.samples) == before, p.position() == noPosition:
	case p.has(pageEnds):
		d.samples = d.samples[:len(d.samples)-cut]
	case before == 0:
		d.samples = d.samples[cut:]
		d.start = p.position() - int64(len(d.samples))
	}
	return nil
}

func (d *vorbisDecoder) header(packet []byte) error {
	if d.headers = append(d.headers, packet); len(d.headers) < vorbisHeaders {
		return nil
	}
	if err := checkVorbisHeaders(d.headers); err != nil {
		return err
	}
	for _, header := range d.headers {
		if err := d.codec.ReadHeader(header); err != nil {
			return fmt.Errorf("%w: %w", errDamagedOgg, err)
		}
	}
	d.buffer = make([]float32, d.codec.BufferSize())
	return nil
}

func (d *vorbisDecoder) audio(packet []byte) error {
	values, err := d.codec.DecodeInto(packet, d.buffer)
	if err != nil {
		return fmt.Errorf("%w: %w", errDamagedOgg, err)
	}
	channels := d.codec.Channels()
	d.budget -= float64(len(values)/channels) / float64(d.codec.SampleRate())
	if d.budget < 0 {
		return errTooLong
	}
	for ; len(values) >= channels; values = values[channels:] {
		sum := 0.0
		for _, value := range values[:channels] {
			sum += geom.ClampFinite(float64(value), -1, 1)
		}
		d.samples = append(d.samples, float32(sum/float64(channels)))
	}
	return nil
}

// resampled interpolates the samples up to a rate that is no lower than the clip's.
func (c Clip) resampled(rate float64) []float32 {
	if rate == c.Rate {
		return c.Samples
	}
	samples := make([]float32, int(float64(len(c.Samples))*rate/c.Rate))
	for i := range samples {
		at := float64(i) * c.Rate / rate
		before := int(at)
		from, to := c.Samples[before], c.Samples[min(before+1, len(c.Samples)-1)]
		samples[i] = from + (to-from)*float32(at-float64(before))
	}
	return samples
}
