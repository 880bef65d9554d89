// What particles know of the blocks and furniture around the eye.
#ifdef SHELTER
uniform sampler3D shelterMap;
uniform sampler2D roofMap;
uniform vec3 shelterOrigin;
uniform ivec3 shelterStart; // the texel at that origin
const int SHELTER_SIDE = 128, ROOFS_PER_METRE = 2;

// A shelterCell, in whole numbers, from a place that counts from the origin.
ivec4 shelterCell(vec3 place, ivec4 outside) {
	ivec3 cell = ivec3(floor(place));
	ivec4 found = ivec4(texelFetch(shelterMap, (cell + shelterStart).xzy & (SHELTER_SIDE - 1), 0) * 255.0 + 0.5);
	return ((cell.x | cell.y | cell.z) & -SHELTER_SIDE) == 0 ? found : outside;
}

// The height to which the cell of such a place is solid, or one far below.
float groundAt(vec3 place) {
	int eighths = shelterCell(place, ivec4(0)).r >> 4;
	return eighths == 0 ? -1e9 : floor(place.y) + float(eighths) / 8.0;
}

// Gives the share of sky light at a point and the light of blocks there, and whether what fell from a height has been stopped.
bool stoppedAbove(vec3 position, float birthHeight, out float sky, out vec3 blockLight) {
	vec3 place = position - shelterOrigin;
	ivec4 found = shelterCell(place, ivec4(10.0 * (1.0 - sqrt(air.w)) + 0.5, 255, 0, 0));
	sky = skyShare(float(found.r & 15) / 10.0);
	blockLight = vec3(found.b & 31, (found.b >> 5 | found.a << 3) & 31, found.a >> 2) / 31.0;
	float birth = birthHeight - shelterOrigin.y;
	ivec2 spot = ivec2(floor(place.xz * float(ROOFS_PER_METRE)));
	const int last = SHELTER_SIDE * ROOFS_PER_METRE - 1;
	float furniture = texelFetch(roofMap, spot & last, 0).r;
	// Chips that are struck from a roof still fall, and so does the water of a fountain.
	bool byFurniture = ((spot.x | spot.y) & ~last) == 0 && place.y < furniture && birth > furniture + 1.5;
#ifdef COLLIDING
	return byFurniture; // it may have bounced in under a roof of blocks
#else
	return byFurniture || found.g < 255 && birth > floor(place.y) + float(found.g) + 0.5;
#endif
}
#else
bool stoppedAbove(vec3 position, float birthHeight, out float sky, out vec3 blockLight) {
	sky = 1.0;
	blockLight = vec3(0.0);
	return false;
}
#endif
