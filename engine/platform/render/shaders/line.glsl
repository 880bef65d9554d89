#include "frame.glsl"
flat VARYING vec4 color;

#ifdef VERTEX
layout(location = 0) in vec4 vertexPlace;
layout(location = 1) in vec4 vertexColor;

void main() {
	color = vec4(vertexColor.rgb, 1.0) * vertexColor.a;
	gl_Position = viewProjection * vertexPlace;
}
#else
out vec4 pixel;

void main() { pixel = color; }
#endif
