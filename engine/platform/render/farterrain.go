//go:build cgo

package render

import (
	"math"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/mesh"
	"emberbox/engine/world/voxel"
)

// The distant land is surveyed anew each time the camera has moved this far.
const surveyStride = 4 * mesh.HorizonStep

// farTerrainPlan is all that a survey depends on.
type farTerrainPlan struct {
	world     *voxel.World
	generator *voxel.Generator
	registry  *defs.Registry
	center    geom.Vec3
	reach     float64 // of landmarks
}

// farTerrain is the land beyond the view distance, and the trees and buildings on it.
type farTerrain struct {
	farTerrainPlan
	land      []mesh.HorizonVertex
	landmarks []*landmark
}

// landmark is one structure and every place where it stands.
type landmark struct {
	model
	places []landmarkPlace
}

type landmarkPlace struct {
	voxel.Building
	gap float64 // between its feet and the coarse land, which cuts the tops off ridges and fills gullies
}

func planFarTerrain(f *frame) farTerrainPlan {
	snap := func(x float64) float64 { return math.Round(x/surveyStride) * surveyStride }
	return farTerrainPlan{
		world: f.Terrain, generator: f.Terrain.Generator(), registry: f.Registry,
		center: geom.V(snap(f.eye.X), 0, snap(f.eye.Z)),
		reach:  min(2.8*f.quality.ViewDistance, f.quality.ViewDistance+200),
	}
}

// run is slow enough to belong in the background.
func (p farTerrainPlan) run() *farTerrain {
	s := &farTerrain{farTerrainPlan: p, land: mesh.Horizon(p.world, p.registry, int32(p.center.X), int32(p.center.Z))}
	if s.land == nil || len(p.registry.IDs(defs.KindStructure)) == 0 {
		return s
	}
	looks, mesher := mesh.BlockLooks(p.registry.Blocks, p.registry), &mesh.Mesher{}
	found := map[defs.ID]*landmark{}
	middle, span := voxel.ChunkOf(p.center.Cell()), int32((p.reach+surveyStride)/voxel.ChunkSize)+1
	for i := range 4 * span * span {
		x, z := i%(2*span)-span, i/(2*span)-span
		if x*x+z*z > span*span {
			continue
		}
		for _, building := range p.generator.Buildings(middle.X+x, middle.Z+z) {
			structure := p.registry.Structure(building.Structure)
			if structure == nil {
				continue
			}
			mark := found[building.Structure]
			if mark == nil {
				mark = &landmark{model: model{Model: *mesher.Silhouette(structure, p.registry, looks)}}
				found[building.Structure], s.landmarks = mark, append(s.landmarks, mark)
			}
			mark.places = append(mark.places, landmarkPlace{building, s.gapUnder(building.Origin.Corner())})
		}
	}
	return s
}

func (s *farTerrain) gapUnder(point geom.Vec3) float64 {
	const row = mesh.HorizonCells + 1
	onGrid := func(metres float64) (int, float64) {
		cell, within := math.Modf(geom.Clamp(metres/mesh.HorizonStep+mesh.HorizonCells/2, 0, mesh.HorizonCells-0.001))
		return int(cell), within
	}
	x, u := onGrid(point.X - s.center.X)
	z, v := onGrid(point.Z - s.center.Z)
	height := func(dx, dz int) float64 { return float64(s.land[x+dx+(z+dz)*row].Position[1]) }
	side := height(1, 0) // the cell is two triangles
	if v > u {
		side = height(0, 1)
	}
	return point.Y - (height(0, 0)*(1-max(u, v)) + side*math.Abs(u-v) + height(1, 1)*min(u, v))
}
