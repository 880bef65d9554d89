#define TERRAIN
#include "surface.glsl"

#ifdef VERTEX
uniform vec3 origin, patternOrigin;
#ifdef BLOCK_LIGHT
layout(location = 3) in vec3 vertexLight;
#endif

void main() {
	emitSurface(origin + vertexInChunk(), faceOutward(), faceNormal(), vec4(vertexAlbedo(), vertexGlow()),
		patternOrigin + vertexInChunk(), skyShare(vertexDarkness()));
#ifdef BLOCK_LIGHT
	emitBlockLight(vertexLight);
#endif
#ifdef IMAGES
	emitFaceImage(vertexInChunk() - 0.002 * faceOutward(), faceNormal(), vertexPlace.w);
#endif
}
#endif
