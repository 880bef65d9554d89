// One layer of cloud, on a shallow dome.
uniform sampler2D noiseMap;

vec2 cloudPlace(vec3 ray) { return ray.xz * (0.13 / (max(ray.y, 0.0) + 0.22)) + clouds.xy; }

float cloudThickness(float noise) { return noise - mix(0.98, 0.14, sqrt(clouds.z)); }

float cloudCover(float thickness, vec3 ray) {
	return smoothstep(0.0, 0.11, thickness) * smoothstep(0.015, 0.2, ray.y) * step(0.001, clouds.z);
}

vec3 cloudColor(float lit) {
	vec3 shade = 0.3 * horizon.rgb + 0.2 * zenith.rgb + 0.45 * (1.0 - 0.8 * sun.w) * skyLight.rgb;
	return shade + (direct.rgb * (0.6 - 0.5 * sun.w) + 0.2 * horizon.rgb) * lit;
}
