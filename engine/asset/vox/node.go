package vox

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

const maxNameBytes = 256

// node is a transform, a group or a shape of the scene graph.
type node struct {
	name     string
	hidden   bool
	layer    int32
	children []int32
	isShape  bool
	keys     []key // by frame
}

// key is a transform's place or a shape's model, from a frame on.
type key struct {
	frame int
	transform
	model int32
}

func (f *File) readNode(r *reader, kind string) {
	id, attributes := r.int(), r.dict()
	n := &node{name: strings.ToValidUTF8(attributes["_name"], "?"), hidden: attributes["_hidden"] == "1", layer: -1}
	switch {
	case f.nodes[id] != nil:
		r.fail("two nodes have the id %d", id)
	case len(f.nodes) == MaxNodes:
		r.fail("the scene has more than %d nodes", MaxNodes)
	case len(n.name) > maxNameBytes:
		r.fail("a name has %d bytes; the most is %d", len(n.name), maxNameBytes)
	}
	switch kind {
	case "nGRP":
		for range r.count(4) {
			n.children = append(n.children, r.int())
		}
	case "nTRN":
		n.children = []int32{r.int()}
		r.int() // reserved
		n.layer = r.int()
		f.readKeys(r, n)
	case "nSHP":
		n.isShape = true
		f.readKeys(r, n)
	}
	f.nodes[id] = n
}

func (f *File) readKeys(r *reader, n *node) {
	count := r.count(4)
	if f.keys += count; count > MaxFrames || f.keys > maxKeys {
		r.fail("it has too many keyframes; the most is %d in a node and %d in all", MaxFrames, maxKeys)
		return
	}
	for range count {
		k := key{transform: identity}
		if n.isShape {
			k.model = r.int()
		}
		attributes := r.dict()
		k.frame = int(numbers(r, "frame", attributes["_f"], 1, 0, MaxFrames-1)[0])
		k.offset = numbers(r, "translation", attributes["_t"], 3, -maxOffset, maxOffset)
		if text := attributes["_r"]; text != "" {
			k.rotation = readRotation(r, text)
		}
		n.keys = append(n.keys, k)
		f.frames = max(f.frames, k.frame+1)
	}
	slices.SortStableFunc(n.keys, func(a, b key) int { return cmp.Compare(a.frame, b.frame) })
}

// numbers reads up to three integers from an attribute. An absent attribute is zeros.
func numbers(r *reader, what, text string, count int, low, high int64) (v vector) {
	if text == "" {
		return v
	}
	fields := strings.Fields(text[:min(len(text), 100)])
	if len(fields) != count {
		r.fail("the %s %.40q is not %d numbers", what, text, count)
		return v
	}
	for i, field := range fields {
		n, err := strconv.ParseInt(field, 10, 32)
		if err != nil || n < low || n > high {
			r.fail("the %s %.40q must be whole and from %d to %d", what, text, low, high)
			return vector{}
		}
		v[i] = int32(n)
	}
	return v
}

// readRotation unpacks the column of the first two rows' entries, then the sign of all three.
func readRotation(r *reader, text string) (m matrix) {
	bits := numbers(r, "rotation", text, 1, -128, 255)[0]
	first, second := bits&3, bits>>2&3
	if first == 3 || second == 3 || first == second {
		r.fail("the rotation %.40q is not one of the 48 that exist", text)
		return identity.rotation
	}
	for row, column := range [3]int32{first, second, 3 - first - second} {
		m[row][column] = 1 - 2*(bits>>(4+row)&1)
	}
	return m
}

// at gives the key in force at a frame. As in the editor, a translation glides on toward the next key.
func (n *node) at(frame int) key {
	if len(n.keys) == 0 {
		return key{transform: identity}
	}
	next, _ := slices.BinarySearchFunc(n.keys, frame+1, func(k key, frame int) int { return cmp.Compare(k.frame, frame) })
	k := n.keys[max(next-1, 0)]
	if next > 0 && next < len(n.keys) {
		to := n.keys[next]
		t := float64(frame-k.frame) / float64(to.frame-k.frame)
		for axis := range 3 {
			k.offset[axis] += int32(math.Round(t * float64(to.offset[axis]-k.offset[axis])))
		}
	}
	return k
}
