// A streak is brightest along its middle, and a blade's sweep along its outer edge.
#include "frame.glsl"
VARYING vec4 color;
VARYING vec4 place;      // w: across the ribbon, from 0 to 1
flat VARYING vec4 style; // glow, sky light, 1 if it is swept, 1 if it is in hand

#ifdef VERTEX
#include "air.glsl"
#include "lighting.glsl"
layout(location = 0) in vec4 vertexPlace;
layout(location = 1) in vec4 vertexColor;
layout(location = 2) in vec4 vertexStyle;

void main() {
	place = vertexPlace;
	style = vertexStyle;
	vec3 lit = sheltered(skyLight.rgb + 0.8 * direct.rgb, vec3(0.0, 1.0, 0.0), style.y);
	color = vec4(vertexColor.rgb * mix(lit, vec3(1.25), style.x), vertexColor.a * (1.0 - hazeAt(dot(place.xyz, place.xyz))));
	gl_Position = viewProjection * vec4(place.xyz, 1.0);
}
#else
uniform bool glowOnly;
out vec4 pixel;

void main() {
	float across = saturate(place.w), middle = 1.0 - abs(2.0 * across - 1.0);
	float streak = smoothstep(0.0, 0.75, middle);
	float sweep = smoothstep(0.1, 0.85, across) * (1.0 - smoothstep(0.96, 1.0, across));
	float core = mix(smoothstep(0.65, 1.0, middle), smoothstep(0.8, 0.95, across), style.z);
	// One that passes the eye would fill the picture.
	float clear = max(smoothstep(0.25, 0.9, length(place.xyz)), style.w);
	float alpha = saturate(color.a) * mix(streak, sweep, style.z) * clear;
	vec3 shown = display(color.rgb + 0.35 * core * style.x * max(color.r, max(color.g, color.b)));
	pixel = glowOnly ? vec4(0.0, 0.0, 0.0, alpha * style.x) : vec4(shown, 1.0 - 0.16 * style.x) * alpha;
}
#endif
