// Animates a particle from its birth record. It is one quad, in which the fragment shader finds a turning cube,
// or which shows an image.
#include "frame.glsl"
#if defined(IMAGES)
VARYING vec2 uv;
#elif !defined(POINTS)
VARYING vec3 rayStart;      // in the cube's frame, where it fills -1..1
flat VARYING vec3 raySlope; // 1 / the ray's direction, with every part made positive
flat VARYING vec3 shades;   // of the three faces in view
#endif
flat VARYING vec4 color; // premultiplied

#ifdef VERTEX
#include "air.glsl"
#include "lighting.glsl"
uniform usamplerBuffer table;
uniform ivec3 eyeInRegion;
uniform uint now, first, ringMask;
uniform vec3 boxShape;
uniform vec3 roundShape; // the radius of a sphere, a disc or a ring
uniform vec4 aim;        // w: the cosine of the spread
uniform vec4 motion;     // least speed, most speed, gravity, drag
uniform vec4 turning;    // swirl and spin in turns a second, wander, stretch
uniform vec4 life;       // lifetime, glow, the last stop of size, the last stop of colour
uniform vec2 imageShape; // its width and height, of which the longer is 1
uniform float sizeSteps[8];
uniform vec4 colorSteps[8];

const float UNITS_PER_METRE = 4096.0, TICKS_PER_SECOND = 65536.0;

// Three numbers in 0..1.
vec3 random(inout uint state) {
	state = (state ^ state >> 16) * 0x7feb352du + 0x9e3779b9u;
	state = (state ^ state >> 15) * 0x846ca68bu;
	state ^= state >> 16;
	return (vec3(ivec3(uvec3(state, state >> 10, state >> 20) & 1023u)) + 0.5) / 1024.0;
}

vec2 circle(float turns) { return normalize(vec2(wave(turns + 0.25), wave(turns))); }

vec3 onSphere(float height, float turns) {
	vec2 ring = circle(turns) * sqrt(max(1.0 - height * height, 0.0));
	return vec3(ring.x, height, ring.y);
}

// A frame whose Y is the given unit vector.
mat3 frameAround(vec3 y) {
	vec3 x = unit(cross(y, abs(y.y) < 0.99 ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, 1.0)));
	return mat3(x, y, cross(x, y));
}

// Moves on under gravity and linear drag, solved exactly, and then about the source's upright axis.
void drift(inout vec3 place, inout vec3 velocity, float seconds) {
	// A series takes over where this would divide by nothing.
	float x = motion.w * seconds, kept = exp(-x), drag = max(motion.w, 1e-6);
	float coast = x < 0.05 ? seconds * (1.0 - x / 2.0) : (1.0 - kept) / drag;
	float fall = x < 0.05 ? seconds * seconds * (0.5 - x / 6.0) : (seconds - coast) / drag;
	place += velocity * coast - vec3(0.0, motion.z * fall, 0.0);
	velocity = velocity * kept - vec3(0.0, motion.z * coast, 0.0);

	vec2 turn = circle(turning.x * seconds);
	mat2 swirl = mat2(turn.x, -turn.y, turn.y, turn.x);
	place.xz = swirl * place.xz;
	velocity.xz = swirl * velocity.xz;
}

vec3 swirling(vec3 place) { return 6.283 * turning.x * vec3(place.z, 0.0, -place.x); }

vec3 wandered(vec3 seed, float age) {
	vec3 phase = seed + age * (0.2 + 0.3 * seed.yzx);
	return vec3(wave(phase.x), wave(phase.y), wave(phase.z)) * (turning.z * min(3.0 * age / min(life.x, 3.0), 1.0));
}

// Where a particle is born, from its source, and how it sets off. Gives the seed of its wandering.
vec3 launch(vec3 sourceAim, inout uint state, out vec3 start, out vec3 velocity) {
	vec3 a = random(state), b = random(state), c = random(state);
	vec3 anywhere = onSphere(a.x * 2.0 - 1.0, a.y);
	vec2 level = circle(a.y) * (roundShape.y * sqrt(a.z) + roundShape.z);
	start = boxShape * (a - 0.5) + anywhere * (roundShape.x * max(a.z, max(c.x, c.y))) + vec3(level.x, 0.0, level.y);

	vec3 heading = sourceAim != vec3(0.0) ? sourceAim : aim.xyz != vec3(0.0) ? aim.xyz : start + 1e-5 * anywhere;
	velocity = frameAround(unit(heading)) * onSphere(mix(1.0, aim.w, b.x), b.y) * mix(motion.x, motion.y, b.z);
	return c;
}

#include "shelter.glsl"
#if defined(COLLIDING) && defined(SHELTER)
#include "collide.glsl"
#endif

vec4 shaded(vec4 tint, vec3 center, float sky, vec3 blockLight) {
	vec3 lit = vec3(1.25);
#ifndef SELF_LIT
	vec3 above = vec3(0.0, 1.0, 0.0);
	vec3 open = skyLight.rgb + direct.rgb * (0.8 * sunlightAt(center, above));
	lit = mix(sheltered(open, above, sky) + 0.6 * (pointLightsOn(center, above) + blockLightOn(blockLight, above, sky)), lit, life.y);
#endif
	float alpha = tint.a * (1.0 - hazeAt(dot(center, center)));
	// Even a full glow hides most of what is behind it, or fire would turn white against a bright sky.
	return vec4(display(tint.rgb * tint.rgb * lit), 1.0 - 0.16 * life.y) * alpha;
}

void main() {
#ifdef POINTS
	uint number = first + uint(gl_VertexID);
#else
	uint number = first + uint(gl_VertexID >> 2);
#endif
	uvec4 record = texelFetch(table, int(number & ringMask));
	float age = max(float(int(now - record.w)), 0.0) / TICKS_PER_SECOND, progress = age / life.x;
	vec3 source = vec3(ivec3(record.xyz >> 8) - eyeInRegion) / UNITS_PER_METRE, start, velocity;
	vec3 seed = launch(vec3(ivec3(record.xyz << 24) >> 24), number, start, velocity), place = start;

	float size = sizeSteps[0];
	vec4 tint = colorSteps[0];
	for (int i = 1; i < 8; i++) {
		size += sizeSteps[i] * saturate(progress * life.z - (i - 1));
		tint += colorSteps[i] * saturate(progress * life.w - (i - 1));
	}
	vec3 d = random(number);
	size *= 0.8 + 0.4 * d.z;
	float spun = turning.y * age;
#if defined(COLLIDING) && defined(SHELTER)
	float flown = collide(source - shelterOrigin, seed, min(age, life.x), 0.5 * size, place, velocity);
	tint.a *= step(0.0, flown);
	spun = turning.y * flown;
#else
	drift(place, velocity, age);
	velocity += swirling(place);
	place += wandered(seed, age);
#endif
	vec3 center = source + place, blockLight;
	float range = max(length(center), 1e-3), sky;
	// One smaller than a pixel is drawn a pixel wide and fainter, so that it does not twinkle.
	float drawn = max(size, forward.w * range);
	tint.a *= max(size, 0.0) / drawn * smoothstep(0.15, 0.6, range - 0.5 * size);
	tint.a *= float(!stoppedAbove(center, source.y + start.y, sky, blockLight));
	color = shaded(tint, center, sky, blockLight);

#ifdef POINTS
	color.rgb *= 0.92; // the mean of a cube's shades
	gl_PointSize = 1.1 * drawn / (forward.w * range);
#elif defined(IMAGES)
	// It stands upright unless it spins, or is drawn out along its path with its top ahead.
	vec2 path = vec2(dot(velocity, right.xyz), dot(velocity, up.xyz)) * min(turning.w, age);
	float trail = length(path);
	vec2 top = trail > 1e-4 ? path / trail : circle(turning.y != 0.0 ? d.z * 7.0 + spun : 0.0).yx;
	vec2 corner = vec2((gl_VertexID + 1) & 2, gl_VertexID & 2) - 1.0;
	vec2 offset = 0.5 * (vec2(top.y, -top.x) * (corner.x * drawn * imageShape.x) + top * (corner.y * (drawn * imageShape.y + trail) - trail));
	uv = 0.5 + vec2(0.5, -0.5) * corner;
	center += right.xyz * offset.x + up.xyz * offset.y;
#else
	// The cube spins about an axis of its own, or about its path if it is drawn out along that.
	float trail = length(velocity) * min(turning.w, age);
	mat3 cube = frameAround(trail > 1e-4 ? normalize(velocity) : onSphere(d.x * 2.0 - 1.0, d.y));
	vec2 spin = circle(d.z * 7.0 + spun);
	cube = mat3(cube[0] * spin.x + cube[2] * spin.y, cube[1], cube[2] * spin.x - cube[0] * spin.y);
	vec3 halfSize = 0.5 * vec3(drawn, drawn + trail, drawn);
	center -= cube[1] * (0.5 * trail);

	// From here on, directions are in the cube's frame. The quad faces the eye and just holds the cube's outline.
	vec3 ray = unit(center) * cube;
	vec3 across = unit(vec3(ray.z, 0.0, 1e-6 - ray.x)), along = cross(across, ray);
	vec2 corner = vec2((gl_VertexID + 1) & 2, gl_VertexID & 2) - 1.0;
	vec3 offset = across * (corner.x * dot(abs(across), halfSize)) + along * (corner.y * dot(abs(along), halfSize));
	vec3 flip = step(0.0, ray) * 2.0 - 1.0;
	rayStart = flip * offset / halfSize;
	raySlope = halfSize / (drawn * max(abs(ray), 1e-4));
	shades = 0.88 + 0.16 * -flip * (normalize(light.xyz + vec3(0.0, 1.0, 0.0)) * cube);
	center += cube * offset;
#endif
	gl_Position = progress < 1.0 && color.a > 0.002 ? viewProjection * vec4(center, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
#elif defined(IMAGES)
#include "image.glsl"
uniform sampler2D imageMap;
uniform bool isSmooth;
out vec4 pixel;

void main() { pixel = color * sampleImage(imageMap, uv, float(isSmooth)); }
#else
out vec4 pixel;

void main() {
#ifdef POINTS
	pixel = color;
#else
	vec3 enter = (-1.0 - rayStart) * raySlope, leave = (1.0 - rayStart) * raySlope;
	float entry = max(enter.x, max(enter.y, enter.z));
	float shade = entry == enter.x ? shades.x : entry == enter.y ? shades.y : shades.z;
	pixel = vec4(color.rgb * shade, color.a) * step(entry, min(leave.x, min(leave.y, leave.z)));
#endif
}
#endif
