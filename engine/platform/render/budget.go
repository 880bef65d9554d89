//go:build cgo

package render

// budgets bound what the renderer holds and draws, whatever is defined and however much of it is in view. What is
// nearest is served first. A quad takes 64 bytes.
type budgets struct {
	terrainBytes  int // in the meshes of chunks
	modelQuads    int // in the meshes of models
	drawnQuads    int // in one frame, for figures and again for blocks that have a model
	props         int // blocks with a model in one frame
	attachments   int // lights and emitters on blocks
	landmarks     int // trees and buildings in the distance
	landmarkQuads int // in their silhouettes
	skylineQuads  int // in their silhouettes, each counted as often as it stands
	imageBytes    int // in the images of the interface and of particles
	labelBytes    int // in the pictures of labels

	particleLayers float64 // times that particles cover the picture
	colliding      int     // particles that meet blocks, in one frame
}

// defaultBudget agrees with docs/rendering.md.
func defaultBudget() budgets {
	return budgets{
		terrainBytes: 512 << 20, modelQuads: 8 << 20, drawnQuads: 8 << 20,
		props: 1 << 18, attachments: 1 << 15,
		landmarks: 1 << 17, landmarkQuads: 1 << 19, skylineQuads: 16 << 20,
		imageBytes: 256 << 20, labelBytes: 96 << 20,
		particleLayers: 256, colliding: 1 << 16,
	}
}
