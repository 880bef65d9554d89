package sound

import "bytes"

// skipID3 passes over the ID3v2 tags that taggers put in front of any kind of sound file.
func skipID3(data []byte) []byte {
	const headerSize, hasFooter = 10, 0x10
	for len(data) >= headerSize && bytes.HasPrefix(data, []byte("ID3")) {
		size := 0
		for _, digit := range data[6:headerSize] {
			size = size<<7 | int(digit&0x7f)
		}
		if data[5]&hasFooter != 0 {
			size += headerSize
		}
		// Some taggers leave their padding out of the size.
		data = bytes.TrimLeft(data[min(headerSize+size, len(data)):], "\x00")
	}
	return data
}
