// The image on a face of a block.
VARYING vec2 facePlace;      // in blocks, rightward and downward as the face is seen
flat VARYING vec2 faceImage; // its layer, or -1 for none; whether it is smooth

#ifdef VERTEX
void emitFaceImage(vec3 place, vec3 normal, float part) {
	vec3 rightward = normal.y == 0.0 ? vec3(normal.z, 0.0, -normal.x) : vec3(1.0, 0.0, 0.0);
	facePlace = vec2(dot(place, rightward), dot(place, cross(rightward, normal)));
	faceImage = vec2((int(part) >> 1) - 1, int(part) & 1);
}
#else
#include "image.glsl"
uniform sampler2DArray blockMap;

// Gives linear colour and straight alpha. Two samples along a foreshortened face keep it sharper than one would.
vec4 faceColor(vec3 plain) {
	float size = float(textureSize(blockMap, 0).x), layer = max(faceImage.x, 0.0);
	vec2 dx = dFdx(facePlace) * size, dy = dFdy(facePlace) * size;
	float x = length(dx), y = length(dy), span = max(max(x, y), 1e-4);
	vec2 along = (x > y ? dx : dy) * (0.25 * saturate(span - 1.0)), perPixel = abs(dx) + abs(dy);
	vec2 texel = fract(facePlace) * size;
	float level = log2(max(min(x, y), 0.5 * span));
	vec4 found = 0.5 * (textureLod(blockMap, vec3(crisp(texel - along, perPixel, faceImage.y) / size, layer), level) +
		textureLod(blockMap, vec3(crisp(texel + along, perPixel, faceImage.y) / size, layer), level));
	vec3 color = found.rgb / max(found.a, 1e-3);
	return faceImage.x < 0.0 ? vec4(plain, 1.0) : vec4(color * color, found.a);
}

// Holes close a little with distance, or thin bars would break up.
bool isHole(float alpha) {
	vec2 perPixel = fwidth(facePlace);
	return alpha < mix(0.5, 0.2, saturate(6.0 * max(perPixel.x, perPixel.y) - 0.3));
}
#endif
