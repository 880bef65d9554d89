// A seamless backdrop with a pool of light, and a floor that takes the subject's shadow.
#include "frame.glsl"
#include "screen.glsl"

#ifdef FRAGMENT
#include "lighting.glsl"
uniform vec4 stage; // the point of the floor under the subject, and the subject's radius
out vec4 pixel;

float floorSunlight(vec3 position) {
#ifdef SHADOWS
	// The shadow spreads with its distance from the subject's feet.
	vec4 place = shadowPlace(position, vec3(0.0), 0.0);
	float spread = shadowNear.w * (0.015 * stage.w + 0.07 * min(distance(position, stage.xyz), stage.w)), lit = 0.0;
	for (int i = 0; i < 16; i++) {
		vec2 offset = vec2(cos(2.4 * i), sin(2.4 * i)) * sqrt((i + 0.5) / 16.0);
		lit += texture(shadowMap, place + vec4(offset * spread, 0.0, 0.0));
	}
	return max(lit / 16.0, place.z);
#else
	return 1.0;
#endif
}

void main() {
	vec3 ray = normalize(forward.xyz + right.xyz * (screen.x * right.w) + up.xyz * (screen.y * up.w));
	vec2 offCenter = vec2(screen.x * right.w / up.w * 0.62, screen.y * 0.75 - 0.05);
	vec3 color = mix(zenith.rgb, horizon.rgb, exp(-1.15 * dot(offCenter, offCenter)));

	// Every pixel looks the floor up, because texture() is undefined in a branch that its neighbours may not take.
	vec3 position = ray * (stage.y / min(ray.y, -0.001));
	float offStage = distance(position, stage.xyz) / stage.w;
	float pool = ray.y < -0.001 && stage.y < 0.0 ? exp(-0.55 * offStage * offStage) : 0.0;
	vec3 lit = 0.8 * skyLight.rgb + 0.6 * direct.rgb * floorSunlight(position) + pointLightsOn(position, vec3(0.0, 1.0, 0.0));
	color = mix(color, vec3(0.27, 0.28, 0.32) * lit, 0.9 * pool);

	float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
	pixel = vec4(display(color) + dither / 255.0, 0.0);
}
#endif
