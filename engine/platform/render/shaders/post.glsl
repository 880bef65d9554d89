#include "frame.glsl"
#include "screen.glsl"

#ifdef FRAGMENT
uniform sampler2D colorMap, bloomMap;
uniform vec4 grading; // 1 / gamma, saturation, the size of a pixel
out vec4 pixel;

vec3 colorAt(vec2 uv) { return textureLod(colorMap, uv, 0.0).rgb; }

float luma(vec3 color) { return dot(color, vec3(0.299, 0.587, 0.114)); }

// FXAA: finds the direction of an edge from the brightness at the pixel's corners, and blurs along it.
vec3 smoothed(vec2 uv) {
	vec2 texel = grading.zw;
	vec3 middle = colorAt(uv);
	vec4 corners = vec4(
		luma(colorAt(uv + texel * vec2(-0.5, -0.5))), luma(colorAt(uv + texel * vec2(0.5, -0.5))),
		luma(colorAt(uv + texel * vec2(-0.5, 0.5))), luma(colorAt(uv + texel * vec2(0.5, 0.5))));
	float darkest = min(min(min(corners.x, corners.y), min(corners.z, corners.w)), luma(middle));
	float brightest = max(max(max(corners.x, corners.y), max(corners.z, corners.w)), luma(middle));
	if (brightest - darkest < max(0.025, 0.07 * brightest)) {
		return middle;
	}
	vec2 along = vec2(dot(corners, vec4(-1.0, -1.0, 1.0, 1.0)), dot(corners, vec4(1.0, -1.0, 1.0, -1.0)));
	along /= length(along) + 1e-5;
	vec2 far = clamp(along / (4.0 * min(abs(along.x), abs(along.y)) + 1e-3), -2.0, 2.0) * texel;
	vec3 narrow = 0.5 * (colorAt(uv - 0.5 * along * texel) + colorAt(uv + 0.5 * along * texel));
	vec3 wide = 0.5 * narrow + 0.25 * (colorAt(uv - far) + colorAt(uv + far));
	return luma(wide) < darkest || luma(wide) > brightest ? narrow : wide;
}

void main() {
	vec2 uv = screen * 0.5 + 0.5;
#ifdef UNDERWATER
	uv += 0.002 * vec2(wave(uv.y * 3.0 + eye.w * 0.4), wave(uv.x * 4.0 + eye.w * 0.33));
#endif
#ifdef FXAA
	vec3 color = smoothed(uv);
#else
	vec3 color = colorAt(uv);
#endif
#ifdef BLOOM
	color += 1.1 * textureLod(bloomMap, uv, 0.0).rgb * (1.0 - max(color.r, max(color.g, color.b)) * 0.85);
#endif
#ifdef UNDERWATER
	color *= 1.0 - 0.14 * dot(screen, screen);
#endif
#ifdef GRADING
	color = pow(saturate(mix(vec3(luma(color)), color, grading.y)), grading.xxx);
#endif
	pixel = vec4(color, 1.0);
}
#endif
