package compose

import (
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
	"emberbox/engine/world/voxel"
)

func TestACreatureAgainstAThirdPersonCameraFades(t *testing.T) {
	registry := defs.NewRegistry()
	out := &scene.Scene{Registry: registry, Terrain: voxel.NewWorld(registry, 1, true)}
	giant := []entity.Actor{{Key: 1, Size: geom.V(2, 5, 2), Alpha: 1}}
	for _, c := range []struct {
		z, want float64
		eyesOf  uint64
	}{{1.2, 0.25, 0}, {4, 1, 0}, {1.2, 1, 2}} {
		out.Camera.Position = geom.V(0, 2, c.z)
		if New().Compose(out, giant, nil, c.eyesOf); out.Figures[0].Alpha != c.want {
			t.Errorf("%+v: alpha is %v", c, out.Figures[0].Alpha)
		}
	}
}
