VARYING vec2 uv;
flat VARYING vec4 color; // premultiplied
flat VARYING vec3 uses;  // how much of the glyph atlas, and of the icon atlas; whether its image is smooth

#ifdef VERTEX
layout(location = 0) in vec4 vertexPlace;
layout(location = 1) in vec4 vertexColor;
layout(location = 2) in vec4 vertexUses;

void main() {
	gl_Position = vec4(vertexPlace.xy, 0.0, 1.0);
	uv = vertexPlace.zw;
	color = vec4(vertexColor.rgb, 1.0) * vertexColor.a;
	uses = vertexUses.xyz;
}
#elif defined(IMAGES)
#include "image.glsl"
uniform sampler2D imageMap;
out vec4 pixel;

void main() { pixel = color * sampleImage(imageMap, uv, uses.z); }
#else
uniform sampler2D glyphMap, iconMap;
out vec4 pixel;

void main() {
	pixel = color * mix(1.0, textureLod(glyphMap, uv, 0.0).r, uses.x) * mix(vec4(1.0), textureLod(iconMap, uv, 0.0), uses.y);
}
#endif
