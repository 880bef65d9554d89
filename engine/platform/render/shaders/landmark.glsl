// Copies of a tree's or a building's silhouette, beyond the view distance.
#include "frame.glsl"
VARYING vec3 color;

#ifdef VERTEX
#include "air.glsl"
#include "lighting.glsl"
#include "voxel.glsl"
uniform samplerBuffer table;
uniform int firstRow;
uniform mat4 projection;

void main() {
	vec4 place = texelFetch(table, firstRow + gl_InstanceID);
	float quarters = floor(place.w * 0.5 + 0.1), cosine = wave(0.25 * quarters + 0.25), sine = wave(0.25 * quarters);
	mat3 turn = mat3(cosine, 0.0, -sine, 0.0, 1.0, 0.0, sine, 0.0, cosine);
	vec3 position = place.xyz + turn * vertexPlace.xyz * (place.w - 2.0 * quarters);
	// The distant land is coarse, so feet reach down to meet it.
	position.y -= 3.0 * step(vertexPlace.y, 0.0);
	gl_Position = projection * vec4(position, 1.0);

	vec3 normal = turn * faceNormal(), albedo = vertexAlbedo() * (0.4 + 0.45 * vertexOpenness());
	vec3 lit = ambientShare(albedo) * ambientOn(normal) + directShare(albedo) * direct.rgb * (0.85 * facingLight(normal));
	color = display(throughAir(mix(lit, vertexAlbedo(), vertexGlow()), position, 1.0));
}
#else
out vec4 pixel;

void main() { pixel = vec4(color, 0.0); }
#endif
