// The land beyond the view distance. It is so deep in haze that shading its vertices is enough.
#include "frame.glsl"
VARYING vec3 color;

#ifdef VERTEX
#include "air.glsl"
#include "lighting.glsl"
layout(location = 0) in vec3 vertexPlace;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec4 vertexColor; // alpha is 0 on water
uniform mat4 projection;
uniform vec3 origin;
uniform float reach;

void main() {
	vec3 position = origin + vertexPlace;
	float distance = length(position.xz);
	// Where there are blocks it ducks under them.
	position.y -= 0.2 + 12.0 * smoothstep(0.75 * air.y, 0.45 * air.y, distance);
	gl_Position = projection * vec4(position, 1.0);

	vec3 ray = normalize(position), albedo = vertexColor.rgb * vertexColor.rgb;
	// Steps and woods that are too far to draw still darken the land.
	float rough = 0.6 + 0.25 * smoothstep(0.97, 1.0, vertexNormal.y);
	vec3 lit = albedo * rough * (ambientOn(vertexNormal) + direct.rgb * facingLight(vertexNormal));
	lit = mix(mix(lit, skyColor(vec3(ray.x, 0.12 - ray.y, ray.z)), 0.55), lit, vertexColor.a);
	color = display(mix(throughAir(lit, position), skyColor(ray), smoothstep(0.7 * reach, reach, distance)));
}
#else
out vec4 pixel;

void main() { pixel = vec4(color, 0.0); }
#endif
