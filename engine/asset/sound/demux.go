package sound

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
)

// Each chained stream has its own codebooks, which are costly to set up.
const maxChained = 64

// stream is the pages of one logical stream of an Ogg file.
type stream []page

// packets yields each page with the packets that end on it.
func (s stream) packets() iter.Seq2[page, [][]byte] {
	return func(yield func(page, [][]byte) bool) {
		var open []byte
		for _, p := range s {
			var ended [][]byte
			// A recording of a broadcast may start in the middle of a packet.
			headless := p.has(pageContinues) && open == nil
			body := p.body()
			for _, size := range p.segments() {
				if !headless {
					open = append(open, body[:size]...)
				}
				body = body[size:]
				if size < 255 {
					if open != nil {
						ended = append(ended, open)
					}
					open, headless = nil, false
				}
			}
			if !yield(p, ended) {
				return
			}
		}
	}
}

// link is streams that play together, such as a sound and its cover art. A file is a chain of links.
type link struct {
	vorbis stream // the first of them that is Vorbis
	other  string // the name of another sound format among them
}

func (l *link) add(p page) {
	starts := func(magic string) bool { return bytes.HasPrefix(p.body(), []byte(magic)) }
	switch {
	case l.vorbis != nil:
		if p.serial() == l.vorbis[0].serial() {
			l.vorbis = append(l.vorbis, p)
		}
	case starts("\x01vorbis"):
		l.vorbis = stream{p}
	case !p.has(pageBegins):
	case starts("OpusHead"):
		l.other = "Opus"
	case starts("\x7fFLAC"):
		l.other = "FLAC"
	case starts("Speex"):
		l.other = "Speex"
	}
}

func readLinks(data []byte) (links []link, err error) {
	// The first pages of a link's streams all come before any other page of that link.
	for beginning := false; ; {
		var p page
		if p, data, err = nextPage(data); p == nil {
			return links, err
		}
		if links == nil || p.has(pageBegins) && !beginning {
			links = append(links, link{})
		}
		if len(links) > maxChained {
			return nil, fmt.Errorf("the Ogg file chains more than %d streams; save it as one", maxChained)
		}
		links[len(links)-1].add(p)
		beginning = p.has(pageBegins)
	}
}

// vorbisStreams gives the sound of each link of an Ogg file, in order.
func vorbisStreams(data []byte) (streams []stream, err error) {
	links, err := readLinks(data)
	if err != nil {
		return nil, err
	}
	for _, l := range links {
		if l.vorbis != nil {
			streams = append(streams, l.vorbis)
		} else if l.other != "" {
			return nil, fmt.Errorf("the Ogg file holds %s; convert it to Ogg Vorbis", l.other)
		}
	}
	if streams == nil {
		return nil, errors.New("the Ogg file does not hold Vorbis sound")
	}
	return streams, nil
}
