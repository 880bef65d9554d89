// A model at rest, under a fixed light.
VARYING vec3 color;

#ifdef VERTEX
#include "voxel.glsl"
uniform mat4 turn, projection;

void main() {
	gl_Position = projection * turn * vec4(vertexPlace.xyz, 1.0);
	float facing = max(dot(mat3(turn) * faceNormal(), normalize(vec3(-0.45, 0.7, 0.6))), 0.0);
	vec3 lit = (vec3(0.42, 0.45, 0.55) + vec3(0.9, 0.84, 0.72) * facing) * vertexOpenness();
	vec3 albedo = mix(vertexAlbedo(), vec3(1.0, 0.0, 1.0), flag(CHECKER));
	color = sqrt((albedo + 0.012) * mix(lit, vec3(1.3), vertexGlow()));
}
#else
out vec4 pixel;

void main() { pixel = vec4(color, 1.0); }
#endif
