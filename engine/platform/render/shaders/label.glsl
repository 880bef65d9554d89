// A label's texture, on its plane in the world.
#include "frame.glsl"
#include "air.glsl"
VARYING vec2 uv;
VARYING vec3 position;
flat VARYING vec3 lit;
uniform float sky;

#ifdef VERTEX
#include "lighting.glsl"
uniform vec3 corner, across, down;

// It is drawn a little nearer than it is, so that it is not lost in the face it lies on.
const float NEARER = 0.999;
// It follows the daylight, but can always be read.
const float DIMMEST = 0.3, BRIGHTEST = 0.95;

void main() {
	vec2 at = vec2(gl_VertexID >> 1, (gl_VertexID + 1) >> 1 & 1);
	vec3 normal = unit(cross(unit(down), unit(across)));
	uv = vec2(at.x, 1.0 - at.y);
	position = corner + across * at.x + down * at.y;
	lit = mix(vec3(DIMMEST), vec3(BRIGHTEST), saturate((ambientOn(normal) + 0.6 * direct.rgb * facingLight(normal)) * sky));
	gl_Position = viewProjection * vec4(position * NEARER, 1.0);
}
#else
#include "image.glsl"
uniform sampler2D imageMap;
uniform bool opaque; // which part of it is drawn
out vec4 pixel;

void main() {
	vec4 texel = sampleSlanted(imageMap, uv);
	if (texel.a < 0.004 || (texel.a > 0.6) != opaque) discard;
	vec3 color = texel.rgb / texel.a;
	pixel = vec4(display(throughAir(color * color * lit, position, sky)), 1.0) * texel.a * rimFade(position);
}
#endif
