package schema

import (
	"regexp"
	"slices"
	"strings"

	"emberbox/engine/core/defs"
)

// Limits on tags.
const (
	MaxTags      = 64   // of one definition, with those that it inherits and is patched with
	MaxListedIDs = 1024 // in one list, once its tags are expanded
)

// ValidName matches a tag, and an id without its mod.
var ValidName = regexp.MustCompile(`^[A-Za-z0-9_-]{1,64}$`)

// TagUse records that a result depends on which definitions have a tag.
type TagUse struct {
	Path  []string
	Mod   string // that wrote it
	Tag   string
	Kinds []defs.Kind
	IDs   []defs.ID
}

// CutTag gives the tag that a text such as "#cold" stands for.
func CutTag(text string) (tag string, isTag bool) {
	tag, isTag = strings.CutPrefix(text, "#")
	return tag, isTag && !strings.ContainsAny(tag, ".:") // which a file's name or an id has
}

// TagsType is the tags of a definition.
var TagsType = func() Type[[]string] {
	list := OneOrMore(Convert(TextType, func(d *Decoder, tag string, _ *Node) string {
		if !ValidName.MatchString(tag) {
			d.Fail(`cannot be %.80q; a tag is up to 64 letters, digits, "_" and "-", with no "#" or mod before it`, tag)
		}
		return tag
	}), MaxTags)
	list.Info.Adds = true
	return list
}()

// Tags lists the tags in a definition's fields, before they are decoded.
func (n *Node) Tags() (tags []string) {
	if !n.Has("tags") {
		return nil
	}
	items := n.Fields["tags"].asList()
	for _, item := range items[:min(len(items), MaxTags)] {
		if item.Kind == StringNode {
			tags = append(tags, item.Text)
		}
	}
	return tags
}

func (n *Node) asList() []*Node {
	if n.Kind == TableNode {
		return n.Items
	}
	return []*Node{n}
}

// Accumulates reports whether a value is added to the one that it is merged over, and so overrides nothing.
func (info *Info) Accumulates(n *Node) bool {
	return info != nil && info.Adds && (n.Kind == StringNode || n.Kind == TableNode && len(n.Keys) == 0)
}

// union stops growing past the limit, which decoding then tells of.
func union(under, over *Node, limit int) *Node {
	if len(under.Items) > limit {
		return under
	}
	if len(over.Items) > limit {
		return over
	}
	joined := Table(over.Origin)
	for _, item := range slices.Concat(under.asList(), over.asList()) {
		if item.Kind != StringNode || !slices.ContainsFunc(joined.Items, func(other *Node) bool { return other.Text == item.Text }) {
			joined.Items = append(joined.Items, item)
		}
	}
	return joined
}

// listing gathers the items of a list. In a list of ids, a tag stands for all that have it.
type listing[V any] struct {
	item   Type[V]
	bounds Bounds
	values []V
	listed map[defs.ID]bool
	tagged bool
}

func (l *listing[V]) add(d *Decoder, n *Node) {
	kinds := l.item.Info.Kinds
	if kinds == nil || n.Kind != StringNode {
		l.values = append(l.values, l.item.decode(d, n, l.bounds))
		return
	}
	if l.listed == nil {
		l.listed = map[defs.ID]bool{}
	}
	tag, isTag := CutTag(n.Text)
	if !isTag {
		if id := Qualify(n.Origin.Mod, n.Text); !l.tagged || !l.listed[id] {
			l.listed[id], l.values = true, append(l.values, l.item.decode(d, n, l.bounds))
		}
		return
	}
	use := TagUse{Path: d.pathTo(""), Mod: n.Origin.Mod, Tag: tag, Kinds: kinds}
	if d.Tagged != nil && len(l.values) <= MaxListedIDs {
		use.IDs = d.Tagged(tag, kinds...)
	}
	l.tagged, d.Tags, d.Values = true, append(d.Tags, use), d.Values+len(use.IDs)
	for _, id := range use.IDs {
		if !l.listed[id] && len(l.values) <= MaxListedIDs {
			l.listed[id] = true
			l.values = append(l.values, l.item.decode(d, &Node{Kind: StringNode, Origin: n.Origin, Text: string(id)}, l.bounds))
		}
	}
}

// finish gives one blank id for tags that nothing has, because to many fields an empty list means "any".
func (l *listing[V]) finish(d *Decoder) []V {
	switch {
	case l.tagged && len(l.values) > MaxListedIDs:
		d.Fail("has more than %d ids once its tags are expanded", MaxListedIDs)
		return nil
	case l.tagged && len(l.values) == 0:
		return make([]V, 1)
	}
	return l.values
}
