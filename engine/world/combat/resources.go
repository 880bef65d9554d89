package combat

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

// MaxResources is how many of one creature's may be away from their start at once.
const MaxResources = 64

// Resource is how much of one a creature has.
type Resource struct {
	ID     defs.ID `save:"id"`
	Amount float64 `save:"amount"`
}

// Resources lists only those that are away from their start.
type Resources []Resource

func (all Resources) index(id defs.ID) int {
	return slices.IndexFunc(all, func(r Resource) bool { return r.ID == id })
}

// Of gives the amount of one.
func (all Resources) Of(def *defs.Resource) float64 {
	if i := all.index(def.ID); i >= 0 {
		return min(all[i].Amount, def.Max)
	}
	return def.Start
}

// Set keeps an amount within the resource's range. It is false when there is no room.
func (all *Resources) Set(def *defs.Resource, amount float64) bool {
	amount = geom.Clamp(amount, 0, def.Max)
	switch i := all.index(def.ID); {
	case i >= 0:
		(*all)[i].Amount = amount
	case len(*all) >= MaxResources:
		return false
	default:
		*all = append(*all, Resource{def.ID, amount})
	}
	return true
}

// Regenerate runs one tick. Those whose mod is away wait.
func (all *Resources) Regenerate(r *defs.Registry) {
	kept := (*all)[:0]
	for _, own := range *all {
		if def := r.Resource(own.ID); def != nil {
			step := def.Regeneration * defs.TickSeconds
			if own.Amount = geom.Clamp(def.Start, own.Amount-step, own.Amount+step); own.Amount == def.Start {
				continue
			}
		}
		kept = append(kept, own)
	}
	*all = kept
}
