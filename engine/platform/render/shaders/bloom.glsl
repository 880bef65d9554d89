// One step of blurring. The first also picks out what glows, which the world keeps in its alpha.
#include "screen.glsl"

#ifdef FRAGMENT
uniform sampler2D colorMap;
uniform vec4 reach;
out vec4 pixel;

vec3 tap(float x, float y) {
	vec4 color = textureLod(colorMap, screen * 0.5 + 0.5 + reach.xy * vec2(x, y), 0.0);
#ifdef SELF_LIT
	return color.rgb * color.rgb * color.a;
#else
	return color.rgb;
#endif
}

void main() { pixel = vec4(0.25 * (tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0)), 1.0); }
#endif
