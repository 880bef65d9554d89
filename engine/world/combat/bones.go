package combat

import (
	"cmp"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
)

// Figure is an entity with its bones at rest, since only a client's view poses them.
type Figure struct {
	Registry       *defs.Registry
	Thing          *defs.Thing
	Position, Size geom.Vec3
	Yaw            float64
	Sitting        bool
	Loose          *entity.Frame // of loose furniture, for Place
}

// Near reports whether a ray passes close enough to a box for Shot to be worth asking.
func Near(ray geom.Ray, position, size geom.Vec3) bool {
	_, near := ray.Hits(geom.Standing(position, size).Grown(max(size.X, size.Y, size.Z)))
	return near
}

// Shot finds where a ray meets the figure's box or a part of its model, and the bone of the first part in its way.
func (f *Figure) Shot(ray geom.Ray) (distance float64, bone string, hit bool) {
	distance, hit = ray.Hits(geom.Standing(f.origin(), f.Size))
	model := f.Registry.Model(f.Thing.Model)
	if model == nil {
		return distance, "", hit
	}
	perMetre := model.Resolution / f.Thing.Scale
	own := geom.Ray{Origin: ray.Origin.Sub(f.origin()).Turned(-f.Yaw).Scale(perMetre), Dir: ray.Dir.Turned(-f.Yaw), Length: ray.Length * perMetre}
	for i := range model.Parts {
		part := &model.Parts[i]
		if len(part.Frames) == 0 || len(part.Frames[0].Voxels) == 0 {
			continue
		}
		if voxels, met := own.Hits(part.Frames[0].Box()); met {
			own.Length, distance, bone, hit = voxels, voxels/perMetre, f.boneOf(part), true
		}
	}
	return distance, bone, hit
}

func (f *Figure) origin() geom.Vec3 {
	if f.Sitting {
		return f.Position.Up(-entity.HipShare * f.Size.Y)
	}
	return f.Position
}

func (f *Figure) boneOf(part *defs.Part) string {
	if rig := f.Registry.Rig(f.Thing.Rig); rig != nil {
		if _, isBone := rig.Bones[part.Name]; isBone {
			return part.Name
		}
	}
	return cmp.Or(part.Parent, part.Name)
}

// Place is where an anchor on the figure holds its entity.
func (f *Figure) Place(anchor *entity.Anchor) geom.Vec3 {
	from, offset := f.Position, anchor.Offset
	if model := f.Registry.Model(f.Thing.Model); model != nil && anchor.Bone != "" {
		for i := range model.Parts {
			if part := &model.Parts[i]; part.Name == anchor.Bone {
				from, offset = f.origin(), part.Pivot.Scale(f.Thing.Scale/model.Resolution).Add(offset)
				break
			}
		}
	}
	if f.Loose != nil {
		return f.Loose.Point(offset)
	}
	return from.Add(offset.Turned(f.Yaw))
}
