package transport

import (
	"encoding/binary"
	"slices"
)

// A lost packet holds up a stream for more than a round trip. So, while packets are being lost, the last few small
// messages are also sent in a datagram beside each new one, and the receiver takes whichever copy comes first.
const (
	maxEchoes    = 5
	maxEchoBytes = 400
)

// echoes is the last messages sent.
type echoes struct {
	sent   uint64
	recent [][]byte
	bytes  int
}

func (e *echoes) add(message []byte) {
	e.sent, e.recent, e.bytes = e.sent+1, append(e.recent, message), e.bytes+len(message)
	for len(e.recent) > maxEchoes || e.bytes > maxEchoBytes {
		e.bytes -= len(e.recent[0])
		e.recent = slices.Delete(e.recent, 0, 1)
	}
}

// datagram holds the number of the first message, and then each with its length. It is nil if it would be no help.
func (e *echoes) datagram() []byte {
	if len(e.recent) < 2 {
		return nil
	}
	data := binary.AppendUvarint(nil, e.sent-uint64(len(e.recent)))
	for _, message := range e.recent {
		data = append(binary.AppendUvarint(data, uint64(len(message))), message...)
	}
	return data
}

// readEchoes stops at the first thing that is malformed.
func readEchoes(data []byte, deliver func(number uint64, message []byte)) {
	number, width := binary.Uvarint(data)
	if width <= 0 {
		return
	}
	for data = data[width:]; ; number++ {
		size, width := binary.Uvarint(data)
		if width <= 0 || size > uint64(len(data)-width) {
			return
		}
		deliver(number, slices.Clone(data[width:][:size]))
		data = data[width:][size:]
	}
}
