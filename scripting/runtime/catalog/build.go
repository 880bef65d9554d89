package catalog

import (
	"fmt"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/scripting/api"
	"emberbox/scripting/mod"
	"emberbox/scripting/problem"
	"emberbox/scripting/schema"
	"emberbox/scripting/script"
)

// Source is one mod's share.
type Source struct {
	Mod         *mod.Mod
	Definitions []script.Definition
}

// Builder remembers what it has decoded, so that a reload costs only what changed. The zero value is ready.
type Builder struct {
	cache map[key]*decoded
}

type decoded struct {
	kind   *api.Kind
	digest defs.Hash
	def    defs.Definition
	found  schema.Decoder
}

// More errors than this say nothing new, and finding what each id may have meant takes long.
const maxErrors = 200

// build is one run of a Builder.
type build struct {
	*Catalog
	mods                  map[string]*mod.Mod
	rank                  map[string]int
	cache                 map[key]*decoded
	faults                []Fault
	weights               map[string]weight
	bytes, faces, weighed int
	errors                int
	said                  map[string]bool
	descent               []*Entry // whose parents are being worked out
}

// Build resolves mods that are given in load order. The catalog may be used only if every fault is a warning.
// Blocks keep the numbers that they had in previous.
func (builder *Builder) Build(sources []Source, previous *defs.Registry) (*Catalog, []Fault) {
	b := &build{
		Catalog: &Catalog{Registry: previous.Successor(), Replaced: map[defs.Hook]defs.Hook{}, byKey: map[key]*Entry{}},
		mods:    map[string]*mod.Mod{}, rank: map[string]int{}, cache: builder.cache, said: map[string]bool{},
		weights: map[string]weight{},
	}
	for i, source := range sources {
		b.mods[source.Mod.ID], b.rank[source.Mod.ID] = source.Mod, i
		for _, def := range source.Definitions {
			if !def.Patch {
				b.define(api.KindNamed(def.Kind), def.ID, def.Fields)
			}
		}
	}
	for _, source := range sources {
		for _, def := range source.Definitions {
			if def.Patch && b.errors < maxErrors {
				b.patch(def)
			}
		}
	}
	builder.cache = map[key]*decoded{}
	for i := 0; i < len(b.Entries); i++ { // decoding adds the entries that files imply
		if b.errors >= maxErrors {
			return b.Catalog, b.faults
		}
		if entry := b.Entries[i]; b.inherit(entry, 0) {
			b.decode(entry)
			builder.cache[keyOf(entry.Kind, entry.ID)] = entry.decoded
			if !b.weigh(entry) {
				return b.Catalog, b.faults
			}
		}
	}
	for _, entry := range b.Entries {
		b.checkReferences(entry)
	}
	if !slices.ContainsFunc(b.faults, func(f Fault) bool { return !f.Warning }) {
		for _, entry := range b.Entries {
			b.verify(entry)
			b.alias(entry)
		}
		b.checkLand()
		b.Registry.LandMods = b.landMods()
	}
	return b.Catalog, b.faults
}

// alias lets stored ids lead to a definition that was renamed. An id that is still defined is not taken over.
func (b *build) alias(entry *Entry) {
	for _, old := range entry.decoded.def.Base().Aliases {
		if k := keyOf(entry.Kind, old); b.byKey[k] == nil && old != defs.AirID {
			b.Registry.Aliases[defs.Alias{Kind: k.kind, ID: old}] = entry.ID
			if index, stored := b.Registry.BlockIDs[old]; stored && entry.Kind.Name == defs.KindBlock {
				b.Registry.Blocks[index] = entry.decoded.def.(*defs.Block)
			}
		}
	}
}

func (b *build) define(kind *api.Kind, id defs.ID, fields *schema.Node) {
	entry := &Entry{Kind: kind, ID: id, Origin: fields.Origin, own: fields}
	if first := b.byKey[keyOf(kind, id)]; first != nil {
		b.fail(entry, fields, schema.Fault{Text: problem.Textf("the id is taken by the %s at %s:%d", first.Kind.Name, first.Origin.File, first.Origin.Line)})
		return
	}
	b.byKey[keyOf(kind, id)] = entry
	b.Entries = append(b.Entries, entry)
}

func (b *build) open(modID, name string) (*mod.File, error) {
	if b.mods[modID] == nil {
		return nil, fmt.Errorf("%q is in the mod %q, which is not loaded", name, modID)
	}
	return b.mods[modID].File(name)
}

func (b *build) current(use schema.FileUse) bool {
	file, err := b.open(use.Mod, use.Name)
	return err != nil && use.Hash == defs.Hash{} || err == nil && file.Hash == use.Hash
}

func (b *build) decode(entry *Entry) {
	d := b.cache[keyOf(entry.Kind, entry.ID)]
	if d == nil || d.digest != entry.Fields.Digest() || d.kind != entry.Kind ||
		slices.ContainsFunc(d.found.Files, func(use schema.FileUse) bool { return !b.current(use) }) {
		d = &decoded{kind: entry.Kind, digest: entry.Fields.Digest(), found: schema.Decoder{Self: entry.ID, Open: b.open}}
		d.def = entry.Kind.Decode(&d.found, entry.Fields)
		d.found.Open = nil
	}
	entry.decoded = d
	for _, fault := range d.found.Faults {
		b.fail(entry, entry.Fields, fault)
	}
	if entry.Kind.Name == defs.KindBlock && len(b.Registry.Blocks) >= MaxBlockTypes && b.Registry.BlockIDs[entry.ID] == defs.Air {
		b.fail(entry, entry.Fields, schema.Fault{Text: problem.Textf("a world can have at most %d types of block", MaxBlockTypes)})
		return
	}
	b.Registry.Add(entry.ID, d.def)
	for _, file := range d.found.Implied {
		if kind := api.KindNamed(file.Kind); b.byKey[keyOf(kind, file.ID)] == nil {
			modID, path, line := entry.Fields.Locate(file.Path)
			origin := &schema.Origin{Mod: modID, File: path, Line: line}
			b.define(kind, file.ID, schema.Table(origin).With("file", &schema.Node{Kind: schema.StringNode, Origin: origin, Text: file.Name}))
		}
	}
}

func (b *build) checkReferences(entry *Entry) {
	if entry.decoded == nil {
		return
	}
	for _, reference := range entry.decoded.found.References {
		if b.errors >= maxErrors {
			return
		}
		// One that is defined but broken has been spoken of already.
		if b.Registry.Has(reference.ID, reference.Kinds...) ||
			slices.ContainsFunc(reference.Kinds, func(kind defs.Kind) bool { return b.Find(kind, reference.ID) != nil }) {
			continue
		}
		message := problem.Textf("%s: %s", schema.PathText(reference.Path), api.Unknown(b.Registry, reference.ID, reference.Kinds))
		b.fail(entry, entry.Fields, schema.Fault{Path: reference.Path, Text: message}, reference.ID.Mod())
	}
}

// verify blames the last mod that had a hand in the definition or in what it names, since each part was fine alone.
func (b *build) verify(entry *Entry) {
	var d schema.Decoder
	if entry.Kind.Verify(&d, b.Registry, entry.decoded.def); len(d.Faults) == 0 {
		return
	}
	hands := entry.hands()
	for _, reference := range entry.decoded.found.References {
		if other := b.Find(reference.Kinds[0], reference.ID); other != nil {
			hands = append(hands, other.hands()...)
		}
	}
	b.blame(entry, hands, d.Faults...)
}

// blame lays faults on the last of some mods.
func (b *build) blame(entry *Entry, hands []string, faults ...schema.Fault) {
	first := len(b.faults)
	for _, fault := range faults {
		b.fail(entry, entry.Fields, fault, hands...)
	}
	for _, fault := range b.faults[first:] {
		fault.Mod = b.lastHand(hands)
	}
}

func (b *build) lastHand(hands []string) string {
	return slices.MaxFunc(hands, func(x, y string) int { return b.rank[x] - b.rank[y] })
}

func (b *build) landMods() (mods []string) {
	for _, entry := range b.Entries {
		if entry.Kind.Name == defs.KindStructure || entry.Kind.Name == defs.KindWorld {
			mods = append(mods, entry.hands()...)
		}
	}
	slices.Sort(mods)
	return slices.Compact(mods)
}

// hands lists the mods that wrote or patched an entry or its ancestors.
func (e *Entry) hands() (mods []string) {
	for _, e := range e.ancestors() {
		mods = append(mods, e.Origin.Mod)
		for _, patch := range e.Patches {
			mods = append(mods, patch.Origin.Mod)
		}
	}
	return mods
}

// fail records a fault within some fields, once, however many definitions inherit it.
func (b *build) fail(entry *Entry, fields *schema.Node, fault schema.Fault, causes ...string) {
	modID, file, line := fields.Locate(fault.Path)
	if file == "" { // the value is a default
		modID, file, line = entry.Origin.Mod, entry.Origin.File, entry.Origin.Line
	}
	gist := fmt.Sprint(file, line, fault.Message)
	if !fault.Warning {
		b.errors++
	}
	if b.said[gist] {
		return
	}
	b.said[gist] = true
	p := problem.At(file, line, "%s %q: %s", entry.Kind.Name, entry.ID, fault.Text)
	p.Mod, p.Warning = modID, fault.Warning
	if b.rank[entry.Origin.Mod] > b.rank[modID] {
		p.Mod = entry.Origin.Mod
	}
	b.faults = append(b.faults, Fault{p, append(entry.hands(), causes...)})
}
