package save

import (
	"encoding/binary"
	"errors"
	"os"
)

// Places within bbolt's pages, which are in the machine's byte order.
const (
	pageHeaderSize   = 16
	pageCountAt      = 10
	pageOverflowAt   = 12
	metaFreelistAt   = pageHeaderSize + 32
	countInFirstItem = 0xffff
)

// checkFreelistSize makes sure that the list of free pages lies within the file. bbolt's own check takes that for
// granted, and a flipped bit there would have it fill all memory.
func checkFreelistSize(path string, pageSize, size int64, transaction int) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	var page [pageHeaderSize + 8]byte
	if _, err := file.ReadAt(page[:8], int64(transaction%2)*pageSize+metaFreelistAt); err != nil {
		return err
	}
	start := int64(binary.NativeEndian.Uint64(page[:])) * pageSize
	if _, err := file.ReadAt(page[:], start); err != nil {
		return err
	}
	length := (1 + int64(binary.NativeEndian.Uint32(page[pageOverflowAt:]))) * pageSize
	count := uint64(binary.NativeEndian.Uint16(page[pageCountAt:]))
	if count == countInFirstItem {
		count = binary.NativeEndian.Uint64(page[pageHeaderSize:])
	}
	if start+length > size || count > uint64(length-pageHeaderSize)/8 {
		return errors.New("its list of free pages is too long")
	}
	return nil
}
