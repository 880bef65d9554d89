package protocol

import (
	"fmt"

	"github.com/fxamacker/cbor/v2"
)

// The largest messages that are decoded, in bytes.
const (
	MaxRequest = 64 << 10
	MaxUpdate  = 256 << 20
)

var (
	encoding = must(cbor.EncOptions{ShortestFloat: cbor.ShortestFloat16, OmitEmpty: cbor.OmitEmptyGoValue}.EncMode())
	requests = must(cbor.DecOptions{MaxArrayElements: 256, MaxMapPairs: 32, MaxNestedLevels: 8}.DecMode())
	updates  = must(cbor.DecOptions{MaxArrayElements: 1 << 20, MaxMapPairs: 1 << 20, MaxNestedLevels: 24}.DecMode())
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Encode cannot fail, since messages hold only plain data.
func Encode[M Request | Update](message *M) []byte { return must(encoding.Marshal(message)) }

// DecodeRequest reads what a client sent.
func DecodeRequest(data []byte) (*Request, error) { return decode[Request](requests, data, MaxRequest) }

// DecodeUpdate reads what a server sent.
func DecodeUpdate(data []byte) (*Update, error) { return decode[Update](updates, data, MaxUpdate) }

func decode[M any](mode cbor.DecMode, data []byte, limit int) (*M, error) {
	if len(data) > limit {
		return nil, fmt.Errorf("a message of %d bytes is over the limit of %d", len(data), limit)
	}
	message := new(M)
	if err := mode.Unmarshal(data, message); err != nil {
		return nil, fmt.Errorf("a message is malformed: %w", err)
	}
	return message, nil
}
