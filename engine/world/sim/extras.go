package sim

// An entity's extras are what can be piled on it without any mod holding them in Lua: statuses, attachments, names, and what its stacks carry.
const (
	// FreeExtras is how many bytes of them any entity may have, so that no mod can use up what another's need.
	FreeExtras = 1 << 10
	// MaxExtras is how many more all the entities of one owner may have together.
	MaxExtras = 16 << 20
	// ExtraBytes is what a status or an attachment counts as, which for a status stands for its work on every tick too.
	ExtraBytes = 128
	nameBytes  = 16
)

// Bytes is what the allegiance counts as among an entity's extras. It may be nil.
func (a *Allegiance) Bytes() (bytes int) {
	if a == nil {
		return 0
	}
	for _, faction := range a.Enemies {
		bytes += nameBytes + len(faction)
	}
	for _, faction := range a.Others {
		bytes += nameBytes + len(faction)
	}
	return bytes + len(a.Faction)
}

func (e *Entity) extraBytes() int {
	bytes := len(e.Label) + len(e.Pose) + e.Stack.Bytes() + e.Slots.Bytes()
	for _, own := range e.Inventories {
		bytes += own.Slots.Bytes()
	}
	if e.Rigid != nil {
		bytes += e.Rigid.Blocks.Bytes() + nameBytes*len(e.Rigid.Timers)
	}
	if e.Appearance != nil {
		bytes += ExtraBytes * len(e.Appearance.Aims)
	}
	if e.Life != nil && e.Life.HeldStack != nil {
		bytes += e.Life.HeldStack.Bytes()
	}
	for _, a := range e.Attachments {
		bytes += ExtraBytes + len(a.Bone)
	}
	if e.Life != nil {
		bytes += e.Life.Allegiance.Bytes() + ExtraBytes*len(e.Life.Statuses)
	}
	return bytes
}

func (e *Entity) countedExtras() int { return max(0, e.extraBytes()-FreeExtras) }

// RoomForExtras reports whether an entity may be given so many more bytes of extras.
func (w *World) RoomForExtras(e *Entity, bytes int) bool {
	return bytes <= 0 || w.extras[e.Owner]+bytes <= MaxExtras || e.extraBytes()+bytes <= FreeExtras
}

// CountExtras follows any change to an entity's extras.
func (w *World) CountExtras(e *Entity) {
	if now := e.countedExtras(); now != e.extras {
		w.extras[e.Owner] += now - e.extras
		e.extras = now
	}
}
