package rigid

import (
	"cmp"
	"slices"

	"emberbox/engine/core/geom"
)

// tree is a hierarchy of bounds over a shape's boxes. Each node is followed by all that are under it.
type tree []node

type node struct {
	bounds geom.Box
	size   int // counts it and those under it, so 1 is one of the boxes
}

// with appends the nodes over some boxes, which it reorders.
func (t tree) with(boxes []geom.Box) tree {
	bounds := boxes[0]
	for _, box := range boxes {
		bounds = bounds.Union(box)
	}
	if t = append(t, node{bounds, 2*len(boxes) - 1}); len(boxes) == 1 {
		return t
	}
	longest := largest(bounds.Size())
	slices.SortStableFunc(boxes, func(a, b geom.Box) int {
		return cmp.Compare(toTriple(a.Center())[longest], toTriple(b.Center())[longest])
	})
	return t.with(boxes[:len(boxes)/2]).with(boxes[len(boxes)/2:])
}

// next is the first box from an index on that overlaps a region, or else len(t).
func (t tree) next(from int, region *geom.Box) int {
	for from < len(t) {
		switch n := &t[from]; {
		case !overlap(&n.bounds, region):
			from += n.size
		case n.size == 1:
			return from
		default:
			from++
		}
	}
	return len(t)
}

func (t tree) contains(point vec) bool { return t.next(0, &geom.Box{Min: point, Max: point}) < len(t) }
