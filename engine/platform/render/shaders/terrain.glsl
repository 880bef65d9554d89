#define TERRAIN
#include "surface.glsl"

#ifdef VERTEX
uniform vec3 origin, patternOrigin;

void main() {
	emitSurface(origin + vertexPlace.xyz, faceOutward(), faceNormal(), vec4(vertexAlbedo(), vertexGlow()),
		patternOrigin + vertexPlace.xyz, skyShare(vertexDarkness()));
#ifdef IMAGES
	emitFaceImage(vertexPlace.xyz - 0.002 * faceOutward(), faceNormal(), vertexPlace.w);
#endif
}
#endif
