// One layer of cloud, on a shallow dome.
uniform sampler2D noiseMap;

vec2 cloudPlace(vec3 ray) { return ray.xz * (0.13 / (max(ray.y, 0.0) + 0.22)) + clouds.xy; }

float cloudThickness(float noise) { return noise - mix(0.95, 0.1, sqrt(clouds.z)); }

float cloudCover(float thickness, vec3 ray) {
	return smoothstep(0.0, 0.11, thickness) * smoothstep(0.015, 0.2, ray.y) * step(0.001, clouds.z);
}

vec3 cloudColor(float lit) {
	return 0.42 * horizon.rgb + 0.1 * zenith.rgb + 0.22 * skyLight.rgb + (direct.rgb * (1.0 - 0.75 * sun.w)) * (0.1 + 0.62 * lit);
}
