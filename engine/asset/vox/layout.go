package vox

import (
	"errors"
	"fmt"
	"slices"
)

// All frames together may visit this many nodes.
const maxVisits = 16 * MaxNodes

// part is the visible models that share a name.
type part struct {
	name, parent string
	frames       [][]instance
}

type instance struct {
	transform
	model *model
}

// branch is what a node inherits.
type branch struct {
	transform
	name, parent string
	depth        int
	hidden       bool
}

// walk lays out one frame after another.
type walk struct {
	*File
	frame         int
	visits, total int
	index         map[string]int // of each name in parts
	open          map[int32]bool // the nodes above this one
}

func (f *File) layOut() error {
	if len(f.nodes) == 0 {
		return f.layOutFrames()
	}
	w := walk{File: f, index: map[string]int{}, open: map[int32]bool{}}
	for w.frame = range f.frames {
		w.visits = 0
		if err := w.visit(0, branch{transform: editorToModel}); err != nil {
			return err
		}
	}
	return nil
}

// layOutFrames handles files from before the scene graph, whose models are the frames of one animation.
func (f *File) layOutFrames() error {
	if len(f.models) > MaxFrames {
		return fmt.Errorf("the file has %d frames; the most is %d", len(f.models), MaxFrames)
	}
	if len(f.models) > 0 {
		f.frames, f.parts = len(f.models), []part{{}}
	}
	for i := range f.models {
		f.parts[0].frames = append(f.parts[0].frames, []instance{{editorToModel, &f.models[i]}})
	}
	return nil
}

func (w *walk) visit(id int32, b branch) error {
	n := w.nodes[id]
	w.visits, w.total, b.depth = w.visits+1, w.total+1, b.depth+1
	switch {
	case n == nil:
		return fmt.Errorf("damaged scene: it uses node %d, which does not exist", id)
	case w.open[id]:
		return fmt.Errorf("damaged scene: node %d contains itself", id)
	case b.depth > MaxDepth:
		return fmt.Errorf("the scene is nested more than %d deep", MaxDepth)
	case w.visits > MaxNodes:
		return fmt.Errorf("the scene has more than %d nodes once its copies are counted", MaxNodes)
	case w.total > maxVisits:
		return fmt.Errorf("the scene has more than %d nodes over all its frames", maxVisits)
	}
	b.hidden = b.hidden || n.hidden || n.layer >= 0 && w.hidden[n.layer]
	if n.name != "" && n.name != b.name {
		b.name, b.parent = n.name, b.name
	}
	if n.isShape {
		return w.add(n, b)
	}
	b.transform = b.after(n.at(w.frame).transform)
	w.open[id] = true
	defer delete(w.open, id)
	for _, child := range n.children {
		if err := w.visit(child, b); err != nil {
			return err
		}
	}
	return nil
}

func (w *walk) add(shape *node, b branch) error {
	if len(shape.keys) == 0 {
		return errors.New("damaged scene: a shape has no model")
	}
	m := shape.at(w.frame).model
	if m < 0 || int(m) >= len(w.models) {
		return fmt.Errorf("damaged scene: it uses model %d, which does not exist", m)
	}
	if w.frame == 0 {
		w.instances++
	}
	if b.hidden {
		return nil
	}
	i, known := w.index[b.name]
	if !known {
		if i = len(w.parts); i == MaxParts {
			return fmt.Errorf("the scene has more than %d named parts", MaxParts)
		}
		w.index[b.name] = i
		w.parts = append(w.parts, part{b.name, b.parent, make([][]instance, w.frames)})
	}
	w.parts[i].frames[w.frame] = append(w.parts[i].frames[w.frame], instance{b.transform, &w.models[m]})
	return nil
}

// repeats reports whether a frame is the same as the one before it.
func (p *part) repeats(frame int) bool {
	return frame > 0 && slices.Equal(p.frames[frame], p.frames[frame-1])
}

// moving gives the part's frames, or only the first if all are alike.
func (p *part) moving() [][]instance {
	for frame := 1; frame < len(p.frames); frame++ {
		if !p.repeats(frame) {
			return p.frames
		}
	}
	return p.frames[:1]
}
