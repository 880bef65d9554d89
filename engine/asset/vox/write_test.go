package vox

import (
	"encoding/binary"
	"slices"
)

// dict is keys and values in turn.
type dict []string

func encode(values ...any) (out []byte) {
	for _, value := range values {
		switch v := value.(type) {
		case int:
			out = binary.LittleEndian.AppendUint32(out, uint32(v))
		case []byte:
			out = append(out, v...)
		case dict:
			out = append(out, encode(len(v)/2)...)
			for _, text := range v {
				out = append(out, encode(len(text), []byte(text))...)
			}
		}
	}
	return out
}

func chunk(id string, values ...any) []byte {
	content := encode(values...)
	return encode([]byte(id), len(content), 0, content)
}

func file(chunks ...[]byte) []byte {
	children := slices.Concat(chunks...)
	return encode([]byte("VOX "), 200, []byte("MAIN"), 0, len(children), children)
}

// voxels takes x, y, z and colour of each.
func voxels(x, y, z int, data ...byte) []byte {
	return slices.Concat(chunk("SIZE", x, y, z), chunk("XYZI", len(data)/4, data))
}

func block(x, y, z int) []byte {
	var data []byte
	for i := range x * y * z {
		data = append(data, byte(i%x), byte(i/x%y), byte(i/x/y), 1)
	}
	return voxels(x, y, z, data...)
}

func group(id int, children ...any) []byte {
	return chunk("nGRP", id, dict{}, len(children), encode(children...))
}

func move(id, child, layer int, attributes dict, keys ...any) []byte {
	return chunk("nTRN", id, attributes, child, -1, layer, len(keys), encode(keys...))
}

// object is a named transform with a shape, whose id is one higher.
func object(id, model int, name string, key ...string) []byte {
	return slices.Concat(move(id, id+1, 0, dict{"_name", name}, dict(key)), chunk("nSHP", id+1, dict{}, 1, model, dict{}))
}
