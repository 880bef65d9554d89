// Shows the near shadow map, with what is higher brighter.
#include "frame.glsl"
#include "screen.glsl"

#ifdef FRAGMENT
uniform sampler2DArray shadowMap;
out vec4 pixel;

void main() {
	vec2 uv = vec2(screen.x * right.w / up.w, -screen.y) * 0.5 + 0.5;
	float height = (0.5 - textureLod(shadowMap, vec3(uv, 0.0), 0.0).r) / shadowShear.y;
	pixel = vec4(vec3(0.5 + 1.5 * height * shadowNear.w) * step(abs(uv.x - 0.5), 0.5), 1.0);
}
#endif
