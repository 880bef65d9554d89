VARYING vec2 uv;
flat VARYING vec4 color; // premultiplied
flat VARYING vec2 uses;  // how much of the glyph atlas, and of the icon atlas

#ifdef VERTEX
layout(location = 0) in vec4 vertexPlace;
layout(location = 1) in vec4 vertexColor;
layout(location = 2) in vec4 vertexUses;

void main() {
	gl_Position = vec4(vertexPlace.xy, 0.0, 1.0);
	uv = vertexPlace.zw;
	color = vec4(vertexColor.rgb, 1.0) * vertexColor.a;
	uses = vertexUses.xy;
}
#else
uniform sampler2D glyphMap, iconMap;
out vec4 pixel;

void main() {
	pixel = color * mix(1.0, textureLod(glyphMap, uv, 0.0).r, uses.x) * mix(vec4(1.0), textureLod(iconMap, uv, 0.0), uses.y);
}
#endif
