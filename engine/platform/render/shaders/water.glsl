// Liquids and glass.
#include "frame.glsl"
VARYING vec3 position;
VARYING float skyShown;
flat VARYING vec4 plainTint;
flat VARYING vec3 face;
flat VARYING vec3 traits; // 1 for a liquid; glow; 1 if it flows
VARYING vec2 across;
#ifdef BLOCK_LIGHT
VARYING vec3 blockLight;
#endif
#ifdef IMAGES
#include "blockimage.glsl"
#endif

#ifdef VERTEX
#include "voxel.glsl"
#include "flow.glsl"
uniform vec3 origin;
#ifdef BLOCK_LIGHT
layout(location = 3) in vec3 vertexLight;
#endif

void main() {
	position = origin + vertexInChunk();
	gl_Position = viewProjection * vec4(position, 1.0);
	plainTint = vec4(vertexAlbedo(), vertexColor.a);
	skyShown = skyShare(vertexDarkness());
	face = faceNormal();
	traits = vec3(flag(LIQUID), vertexGlow(), flag(FLOWING));
	across = flowPlace(position + eye.xyz, 2.0, 1.0);
#ifdef BLOCK_LIGHT
	blockLight = vertexLight;
#endif
#ifdef IMAGES
	emitFaceImage(flowImagePlace(1.0), face, vertexPlace.w);
#endif
}
#else
#include "air.glsl"
#include "lighting.glsl"
#include "clouds.glsl"
uniform sampler2D depthMap, colorMap;
out vec4 pixel;

// Metres ahead of the eye. The constants are those of view.go.
float distanceAhead(float depth) {
	const float near = 0.08, far = 2000.0;
	return near * far / (far - min((depth - 0.01) / 0.98, 1.0) * (far - near));
}

#ifdef REFLECTIONS
vec2 onScreen(vec4 at) { return at.xy / max(at.w, 1e-4); }

// Follows a ray through the picture drawn so far. Alpha says how surely it met something.
vec4 mirrored(vec3 ray) {
	vec4 start = viewProjection * vec4(position, 1.0), stride = viewProjection * vec4(ray, 0.0);
	float before = 0.0, after = 0.3 + 0.01 * start.w;
	bool met = false;
	for (int i = 0; i < 22 && !met; i++) {
		vec4 at = start + stride * after;
		float behind = at.w - distanceAhead(textureLod(depthMap, onScreen(at) * 0.5 + 0.5, 0.0).r);
		met = behind > 0.0 && behind < 2.0 * (after - before) + 0.5;
		before = met ? before : after;
		after = met ? after : after * 1.33 + 0.1;
	}
	for (int i = 0; i < 4; i++) {
		float middle = 0.5 * (before + after);
		vec4 at = start + stride * middle;
		bool behind = at.w > distanceAhead(textureLod(depthMap, onScreen(at) * 0.5 + 0.5, 0.0).r);
		before = behind ? before : middle;
		after = behind ? middle : after;
	}
	vec4 at = start + stride * after;
	vec2 screen = onScreen(at);
	vec3 shown = textureLod(colorMap, screen * 0.5 + 0.5, 0.0).rgb;
	return vec4(shown * shown, met && at.w > 0.0 ? saturate(8.0 * (1.0 - max(abs(screen.x) - 0.1, abs(screen.y)))) : 0.0);
}
#endif

void main() {
#ifdef IMAGES
	vec4 tint = faceColor(plainTint.rgb) * vec4(1.0, 1.0, 1.0, plainTint.a);
#else
	vec4 tint = plainTint;
#endif
	float liquid = traits.x, range = length(position);
	vec3 ray = position / range;
	vec2 slope = textureLod(noiseMap, across * 0.019 + eye.w * vec2(0.007, 0.004), 0.0).ba +
		textureLod(noiseMap, across.yx * 0.047 - eye.w * vec2(0.009, 0.013), 0.0).ab - 1.0;
	vec3 facing = gl_FrontFacing ? face : -face;
	vec3 normal = normalize(facing + vec3(slope.x, 0.0, slope.y) * (liquid * (0.02 + 0.22 * abs(ray.y))));

	float ahead = 1.0 / gl_FragCoord.w;
	float through = max(distanceAhead(texelFetch(depthMap, ivec2(gl_FragCoord.xy), 0).r) - ahead, 0.0) * range / ahead;
	through = mix(through, min(through, 2.0), traits.z); // what is far behind a fall is not under water
	float depth = through * abs(ray.y);
	float sunlight = sunlightAt(position, face) * sunShare(skyShown);
	vec3 lit = sheltered(ambientOn(face) + direct.rgb * (facingLight(face) * (0.35 + 0.65 * sunlight)), face, skyShown) +
		pointLightsOn(position, face);
#ifdef BLOCK_LIGHT
	lit += blockLightOn(blockLight, face, skyShown);
#endif
	lit = mix(lit, vec3(1.35 + 0.7 * slope.x), traits.y);

#ifdef UNDERWATER
	// From below, the sky shows through a bright, wavering window overhead.
	float window = smoothstep(0.35, 0.8, -dot(normal, ray) + 0.35 * slope.x) * liquid;
	vec3 color = mix(mix(tint.rgb * lit, zenith.rgb * (1.0 + 1.2 * slope.y), liquid), 1.3 * skyLight.rgb + direct.rgb, 0.75 * window);
	color *= mix(max(skyShown, 0.05), 1.0, max(1.0 - liquid, traits.y));
	float cover = mix(tint.a, 0.92 - 0.3 * window, liquid);
#else
	// The further one looks through a liquid, the more it hides, and the darker it is.
	float murk = 1.0 - exp2(-(0.35 * through + 0.65 * depth) * 0.55 * tint.a / (1.001 - tint.a * tint.a));
	vec3 body = mix(tint.rgb * vec3(0.9, 1.5, 1.0) + 0.02, tint.rgb * vec3(0.4, 0.58, 0.52), murk * murk);
	body = mix(body, vec3(0.6 * body.g), 0.08 + 0.5 * sun.w);
	vec3 color = mix(tint.rgb, body, liquid * (1.0 - traits.y)) * lit;
	// A stream is full of air, so it shows however shallow it is.
	float cover = mix(tint.a, max(0.16 + 0.84 * murk, traits.z * tint.a), liquid);

	float foam = liquid * face.y * (1.0 - smoothstep(0.05, 0.3, depth + 0.25 * slope.y)) * 0.4 * (1.0 - traits.y);
	vec3 bounced = reflect(ray, normal);
	bounced.y = abs(bounced.y);
	float cloud = cloudCover(0.3 * cloudThickness(textureLod(noiseMap, cloudPlace(bounced), 0.0).r), bounced);
	vec3 sky = mix(skyColor(bounced), cloudColor(0.7), 0.6 * cloud) * skyShown;
#ifdef REFLECTIONS
	vec4 shore = mirrored(bounced);
	sky = mix(sky, shore.rgb, shore.a);
#endif
	sky *= mix(vec3(1.0), vec3(0.7, 0.95, 0.95), liquid);
	float glancing = 1.0 - saturate(-dot(normal, ray));
	float mirror = (0.06 + 0.78 * glancing * glancing * glancing * glancing) * (1.0 - traits.y);
	// Glitter comes from finer, steeper ripples than the reflection does.
	vec2 chop = textureLod(noiseMap, across * 0.173 + eye.w * vec2(0.031, -0.023), 0.0).ba - 0.5 + 0.5 * slope;
	foam = mix(foam, 0.45 * smoothstep(0.08, 0.5, chop.x + 0.4 * chop.y) * (1.0 - traits.y) / (1.0 + 0.02 * range), traits.z);
	vec3 glint = reflect(ray, normalize(facing + vec3(chop.x, 0.0, chop.y) * (0.42 * liquid)));
	float glitter = smoothstep(0.996, 0.9995, dot(glint, sun.y < -0.11 ? -sun.xyz : sun.xyz)) * sunlight * (1.0 - cloud);

	color *= 1.0 + 0.3 * liquid * (slope.x + slope.y) / (1.0 + 0.05 * range);
	color = mix(mix(color * cover, sky, mirror), lit, foam) + direct.rgb * (1.4 * glitter);
	cover = mix(mix(cover, 1.0, mirror), 1.0, foam);
	color /= max(cover, 0.01);
#endif
	pixel = vec4(display(throughAir(color, position, skyShown)), 1.0) * (cover * rimFade(position));
}
#endif
