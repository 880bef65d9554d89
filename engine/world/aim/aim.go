// Package aim says where things go when a player builds. The server decides with it and the client previews with it.
package aim

import (
	"math"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/physics"
	"emberbox/engine/world/voxel"
)

// Block finds the block that a ray points at. Liquids are looked through.
func Block(terrain *voxel.Reader, ray geom.Ray) (voxel.Hit, bool) {
	return terrain.Raycast(ray, voxel.Solid|voxel.Plant)
}

// FreeCell is where something placed against a hit goes. Grass gives up its own cell.
func FreeCell(terrain *voxel.Reader, hit voxel.Hit) geom.Cell {
	if terrain.Is(hit.Cell, voxel.Replaceable) {
		return hit.Cell
	}
	return hit.Cell.Add(hit.Normal)
}

// Faced gives the variant of a block that faces as it should, when it is placed along a ray and against its hit.
func Faced(terrain *voxel.Reader, hit voxel.Hit, ray geom.Ray, block *defs.Block) *defs.Block {
	if block.Placing == "" {
		return block
	}
	toward := ray.Dir.Scale(-1)
	if terrain.Is(hit.Cell, voxel.Replaceable) {
		hit.Normal = defs.Up.Step() // it stands where that stood
	}
	if block.Placing == defs.FromFace || block.Placing == defs.FromWall && hit.Normal.Y == 0 {
		toward = hit.Normal.Corner()
	}
	faced, _ := block.With(defs.FacingState, defs.NearestFacing(toward, block.Placing.Facings()).String())
	return faced
}

// TurnedSize is the size of the smallest upright box around furniture that faces yaw.
func TurnedSize(size geom.Vec3, yaw float64) geom.Vec3 {
	sin, cos := math.Sincos(yaw)
	sin, cos = math.Round(math.Abs(sin)*1e9)/1e9, math.Round(math.Abs(cos)*1e9)/1e9
	return geom.V(size.X*cos+size.Z*sin, size.Y, size.X*sin+size.Z*cos)
}

// Spot is a place for furniture.
type Spot struct {
	Position geom.Vec3
	Yaw      float64
	Box      geom.Box
	Fits     bool // among the blocks; entities are the caller's to check
}

// Furniture finds where a ray would put a piece: on the block grid, facing the player but for the quarter turns.
func Furniture(terrain *voxel.Reader, ray geom.Ray, def *defs.Furniture, turns uint8) (Spot, bool) {
	hit, found := terrain.Raycast(ray, voxel.Solid)
	if !found {
		return Spot{}, false
	}
	const quarter = math.Pi / 2
	spot := Spot{Yaw: geom.Turn(0, (math.Round(ray.Dir.Yaw()/quarter)+2+float64(turns))*quarter)}
	size := TurnedSize(def.Size, spot.Yaw)
	cell := hit.Cell.Add(hit.Normal)
	point := ray.At(hit.Distance)
	spot.Position = geom.V(
		snap(point.X, cell.X, hit.Normal.X, size.X), float64(cell.Y), snap(point.Z, cell.Z, hit.Normal.Z, size.Z))
	spot.Box = geom.Standing(spot.Position, size)
	spot.Fits = voxel.Editable(cell) && !physics.Obstructed(terrain, spot.Box)
	return spot, true
}

// snap centres a length on whole blocks that include a cell, away from the wall that was pointed at.
func snap(point float64, cell, normal int32, length float64) float64 {
	blocks := math.Ceil(length - 1e-6)
	if normal != 0 {
		return float64(cell) + 0.5 + float64(normal)*(blocks-1)/2
	}
	return math.Round(point-blocks/2) + blocks/2
}
