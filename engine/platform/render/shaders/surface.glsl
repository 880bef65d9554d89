// The opaque surface that terrain, plants and figures share.
#include "frame.glsl"
#include "air.glsl"
#include "lighting.glsl"
#ifdef IMAGES
#include "blockimage.glsl"
#endif

// Broad patches of lusher and drier green, so that a meadow is not one colour.
vec3 drifted(vec3 albedo, vec3 place) {
	float green = saturate((albedo.g - max(albedo.r, albedo.b)) * 9.0);
	float bend = wave(place.z * 0.017 + place.x * 0.006);
	float drift = 0.6 * wave(place.x * 0.011 - place.z * 0.004 + 0.22 * bend) +
		0.4 * wave(place.z * 0.031 + place.x * 0.023 + place.y * 0.03 - 0.3 * bend);
	return albedo * (1.0 + green * (drift * vec3(0.36, 0.13, -0.08) + vec3(0.08, -0.03, -0.14)));
}

#ifndef DEPTH_ONLY
VARYING vec4 surfacePlace;       // w: openness
VARYING vec4 surfaceCell;        // inside the voxel that the face belongs to; w: the share of sky light
flat VARYING vec4 surfaceColor;  // a: glow
flat VARYING vec4 surfaceNormal; // w: variation; below 0 for the checker of something missing
#endif
#ifdef BLOCK_LIGHT
VARYING vec3 surfaceLight;
#endif

#ifdef VERTEX
#include "voxel.glsl"

#ifdef DEPTH_ONLY
uniform mat4 projection;

void emitSurface(vec3 position, vec3 outward, vec3 normal, vec4 color, vec3 cell, float sky) {
	gl_Position = projection * vec4(position, 1.0);
}
#else
void emitSurface(vec3 position, vec3 outward, vec3 normal, vec4 color, vec3 cell, float sky) {
	// Quads overlap by a sliver of a pixel, which closes the cracks where merged ones meet.
	position += outward * (0.02 * forward.w * length(position));
	gl_Position = viewProjection * vec4(position, 1.0);
	surfacePlace = vec4(position, vertexOpenness());
	surfaceCell = vec4(cell - 0.02 * faceNormal() - 0.002 * faceOutward(), sky);
	surfaceColor = mix(color, vec4(1.0, 0.0, 1.0, 0.4), flag(CHECKER));
	surfaceNormal = vec4(normal, vertexTraits.w / 255.0 - 2.0 * flag(CHECKER));
}
#endif

#ifdef BLOCK_LIGHT
// Follows emitSurface.
void emitBlockLight(vec3 shown) { surfaceLight = blockLightOn(shown, surfaceNormal.xyz, surfaceCell.w); }
#endif
#endif

#ifdef FRAGMENT
#ifdef DEPTH_ONLY
void main() {
#ifdef IMAGES
	if (isHole(faceColor(vec3(0.0)).a)) discard;
#endif
}
#else
uniform float opacity;
out vec4 pixel;

void main() {
	vec3 position = surfacePlace.xyz, normal = surfaceNormal.xyz, albedo = surfaceColor.rgb;
	float openness = surfacePlace.w, sky = surfaceCell.w;
#ifdef IMAGES
	vec4 shown = faceColor(albedo);
	albedo = shown.rgb;
#endif
#ifdef TERRAIN
	// Far away, the creases between blocks would be noise.
	openness = mix(openness, 0.8, 0.75 * saturate(dot(position, position) / 9000.0));
	vec3 cell = floor(surfaceCell.xyz), square = floor(surfaceCell.xyz * 2.0 + 0.01);
	albedo = drifted(albedo, cell) * max(1.0 + surfaceNormal.w * (cellNoise(cell) * 3.0 - 1.5), 0.0);
#else
	vec3 square = floor(surfaceCell.xyz * 0.5);
#endif
	albedo = surfaceNormal.w < 0.0 ? surfaceColor.rgb * 2.0 * fract(dot(square, vec3(0.5))) : albedo;

	float sunlight = facingLight(normal) * sunlightAt(position, normal) * sunShare(sky);
#ifdef UNDERWATER
	vec3 place = position + eye.xyz;
	float ripple = wave(place.x * 0.37 + eye.w * 0.17 + 0.25 * wave(place.z * 0.29 + eye.w * 0.11)) +
		wave(place.z * 0.41 - eye.w * 0.13 + 0.25 * wave(place.x * 0.23 + place.y * 0.3 - eye.w * 0.19));
	float caustic = max(1.0 - abs(ripple), 0.0);
	sunlight *= 0.65 + 1.3 * caustic * caustic * caustic;
#endif
	vec3 lamps = pointLightsOn(position, normal);
#ifdef BLOCK_LIGHT
	lamps += surfaceLight;
#endif
	vec3 color = ambientShare(albedo) * (sheltered(ambientOn(normal), normal, sky) + lamps) * openness +
		directShare(albedo) * direct.rgb * (sunlight * (0.4 + 0.6 * openness));
#ifdef FIGURE
	// A sheen of sky at glancing angles, and a glint of sun, keep the form of dark armour.
	vec3 toEye = -normalize(position);
	float glancing = 1.0 - max(dot(normal, toEye), 0.0);
	float glint = max(dot(normal, unit(toEye + light.xyz)), 0.0);
	glint *= glint;
	color += (skyLight.rgb * (sky * (0.012 + 0.06 * glancing * glancing)) + direct.rgb * (0.022 * sunlight * glint * glint)) * openness;
#endif
	color = mix(color, albedo * (1.05 + 0.15 * normal.y + 0.2 * facingLight(normal)), surfaceColor.a);
	pixel = vec4(display(throughAir(color, position, sky)), surfaceColor.a);
#ifndef STUDIO
	pixel.a *= 1.0 - hazeAt(dot(position, position));
#endif
#if defined(FADING) && defined(TERRAIN)
	pixel = vec4(pixel.rgb, 1.0) * rimFade(position);
#elif defined(FADING)
	pixel = vec4(pixel.rgb, 1.0) * opacity;
#endif
#ifdef IMAGES
	if (isHole(shown.a)) discard; // last, since what follows a discard cannot sample a texture
#endif
}
#endif
#endif
