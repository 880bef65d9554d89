#include "frame.glsl"
#include "screen.glsl"

#ifdef FRAGMENT
#include "air.glsl"
#include "clouds.glsl"
out vec4 pixel;

#ifdef NIGHT
// Stars sit in a grid that turns with the sun.
vec3 stars(vec3 ray) {
	vec3 pole = vec3(0.0, 0.5227, 0.8525);
	vec3 turned = vec3(dot(ray, sun.xyz), dot(ray, pole), dot(ray, cross(sun.xyz, pole))) * 70.0;
	vec3 cell = floor(turned);
	float chance = cellNoise(cell + 91.0), rank = fract(chance * 173.0);
	float size = max(0.07 + 0.08 * rank * rank, 70.0 * forward.w);
	float spot = saturate(1.3 - length(turned - normalize(cell + 0.5) * 70.0) / size);
	float twinkle = 0.8 + 0.2 * wave(eye.w * 0.7 + rank * 31.0);
	return mix(vec3(0.6, 0.75, 1.0), vec3(1.0, 0.85, 0.7), fract(rank * 7.0)) *
		(step(0.93, chance) * spot * spot * (0.1 + rank * rank * rank) * twinkle);
}

// A disc of voxels, with darker seas. Alpha is its cover.
vec4 moon(vec3 ray) {
	vec3 across = normalize(cross(sun.xyz, vec3(0.0, 0.5227, 0.8525)));
	vec2 cell = floor(vec2(dot(ray, across), dot(ray, cross(across, sun.xyz))) * 130.0) + 0.5;
	float toSea = min(distance(cell, vec2(-2.0, 2.0)) - 2.2, min(distance(cell, vec2(2.5, -1.0)) - 1.5, distance(cell, vec2(-1.0, -4.0)) - 1.0));
	return vec4(vec3(0.85, 0.92, 1.0) * (toSea < 0.0 ? 0.58 : 0.92), step(dot(cell, cell), 40.0) * step(dot(ray, sun.xyz), 0.0));
}
#endif

void main() {
	vec3 ray = normalize(forward.xyz + right.xyz * (screen.x * right.w) + up.xyz * (screen.y * up.w));
	vec3 color = skyColor(ray);
	float glow = 0.0;
#ifndef UNDERWATER
	float risen = saturate(ray.y * 40.0 + 0.3);
	float fromSun = 1.0 - dot(ray, sun.xyz);
	glow = (1.0 - smoothstep(0.0007, 0.00085, fromSun)) * risen;
	color += (halo.rgb + 0.3 * direct.rgb) * (risen * (1.0 - sun.w) * 0.0016 / (fromSun + 0.0016)) + glow * vec3(1.6, 1.2, 0.6);
#ifdef NIGHT
	vec4 disc = moon(ray) * risen;
	color += (stars(ray) * saturate(ray.y * 4.0) * sun.w + vec3(0.5, 0.65, 1.0) * (0.0007 * risen / (2.004 - fromSun))) * sun.w;
	color = mix(color, disc.rgb, disc.a * sun.w);
	glow += 0.3 * disc.a * sun.w;
#endif
#ifdef CLOUDS
	vec2 place = cloudPlace(ray);
	float billows = textureLod(noiseMap, place * 3.0, 0.0).g - 0.5;
	float here = textureLod(noiseMap, place, 0.0).r;
	// Cloud is lit where it thins toward the light, and on the side that is higher in the sky.
	float beside = textureLod(noiseMap, place + light.xz * 0.007 - ray.xz * 0.009, 0.0).r;
	float thickness = cloudThickness(here + 0.16 * billows);
	float cover = cloudCover(thickness, ray);
	float lit = smoothstep(-0.2, 1.2, 0.85 + 3.6 * (here - beside) + 0.6 * billows - 1.7 * thickness);
	color = mix(color, cloudColor(lit) + halo.rgb * (0.03 / (fromSun + 0.04)), 0.95 * cover);
	glow *= 1.0 - cover;
#endif
#endif
	// A little noise hides the bands of an eight-bit gradient.
	float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
	pixel = vec4(display(color) + dither / 255.0, glow);
}
#endif
