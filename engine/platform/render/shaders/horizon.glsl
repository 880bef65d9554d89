// The land beyond the view distance. It is lit by the vertex; pixels add only a shoreline and a blocky grain.
#include "frame.glsl"
VARYING vec4 land;  // a: how much grain shows through the haze
VARYING vec4 sea;   // a: its depth
VARYING vec3 place;

#ifdef VERTEX
#include "air.glsl"
#include "lighting.glsl"
layout(location = 0) in vec3 vertexPlace;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in float vertexDepth;
layout(location = 3) in vec4 vertexColor;
uniform mat4 projection;
uniform vec3 origin, patternOrigin, seaColor;
uniform float reach;

void main() {
	vec3 position = origin + vertexPlace;
	float range = length(position.xz), gone = smoothstep(0.7 * reach, reach, range);
	// Where there are blocks it ducks under them.
	position.y -= 0.2 + 12.0 * (1.0 - smoothstep(0.45 * air.y, 0.75 * air.y, range));
	gl_Position = projection * vec4(position, 1.0);
	place = patternOrigin + vertexPlace;

	// Steps and woods that are too far to draw still darken the land, and make its slopes seem steeper.
	vec3 ray = unit(position), normal = normalize(vertexNormal * vec3(1.7, 1.0, 1.7)), above = vec3(0.0, 1.0, 0.0);
	vec3 ground = vertexColor.rgb * vertexColor.rgb * (0.68 + 0.2 * smoothstep(0.97, 1.0, vertexNormal.y));
	ground = ambientShare(ground) * ambientOn(normal) + directShare(ground) * direct.rgb * facingLight(normal);
	vec3 water = 0.5 * seaColor * (skyLight.rgb + direct.rgb * facingLight(above));
	float glancing = 1.0 + min(ray.y, 0.0);
	glancing *= glancing;
	water = mix(water, skyColor(vec3(ray.x, 0.03 - ray.y, ray.z)), 0.06 + 0.78 * glancing * glancing);

	land = vec4(display(mix(throughAir(ground, position, 1.0), skyColor(ray), gone)), (1.0 - hazeAt(range * range)) * (1.0 - gone));
	sea = vec4(display(mix(throughAir(water, position, 1.0), skyColor(ray), gone)), vertexDepth);
}
#else
out vec4 pixel;

void main() {
	// Cells of 4 and 20 metres divide the distance at which patterns repeat.
	float grain = cellNoise(mod(floor(place * vec3(0.25, 0.5, 0.25)), 250.0)) +
		0.6 * cellNoise(mod(floor(place * vec3(0.05, 0.2, 0.05)), 50.0)) - 0.8;
	pixel = vec4(sea.a > 0.5 ? sea.rgb : land.rgb * (1.0 + 0.11 * land.a * grain), 0.0);
}
#endif
