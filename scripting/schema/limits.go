package schema

import "emberbox/engine/core/defs"

// AddLimits records what the fields of a type may hold, and those of every type within it.
func (info *Info) AddLimits(limits defs.Limits) {
	for _, field := range info.Fields {
		limit := defs.Limit{Min: field.Bounds.Min, Max: field.Bounds.Max}
		limit.Optional = field.orZero || field.Default == nil && !field.Required && !field.always
		item := field.Type
		for ; item.Item != nil; item = item.Item {
			most := item.Most
			if item.Form == ListForm && item.Item.Kinds != nil {
				most = max(most, MaxListedIDs)
			}
			limit.Counts = append(limit.Counts, most)
		}
		limit.Kinds = item.Kinds
		if field.target != nil {
			limits[*field.target] = limit
		}
		item.AddLimits(limits)
	}
}
