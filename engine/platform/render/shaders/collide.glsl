// Replays a particle's flight among blocks. Its steps do not depend on its age, so every frame finds the same path.
uniform float bounce; // the share of speed that is kept; below 0 it dies

const int MAX_STEPS = 96;
const float SKIN = 0.002, GRIP = 0.65;

// Moves a point of the shelter along one axis, by under a cell. Gives 1 if it met a block there and came back.
float slide(inout vec3 at, vec3 axis, float move, float kept) {
	vec3 to = at + axis * move;
	float from = dot(at, axis), ground = groundAt(to);
	// A slab lies within the cell that is left.
	ground = axis.y * move < 0.0 ? max(ground, groundAt(at)) : ground;
	float face = move > 0.0 ? floor(from) + 1.0 : mix(floor(from), max(ground, -1.0), axis.y);
	float met = float(to.y < ground);
	at = to + axis * (met * ((face - from - move) * (1.0 + kept) - sign(move) * SKIN));
	return met;
}

// Takes a particle from its birth to an age. Gives how long it has been in flight, or less than 0 if it is dead.
float collide(vec3 source, vec3 seed, float age, float radius, inout vec3 place, inout vec3 velocity) {
	float longest = min(sqrt(0.04 / max(abs(motion.z), 0.01)), 0.06 / max(abs(turning.x), 0.01)), time = 0.0;
	bool resting = false;
	for (int i = 0; i < MAX_STEPS && time < age && !resting; i++) {
		float pace = min(longest, 0.8 / (length(velocity + swirling(place)) + 3.0 * turning.z + 0.01)), seconds = min(pace, age - time);
		vec3 at = source + place, next = place, before = velocity;
		drift(next, velocity, seconds);
		vec3 move = clamp(next - place + wandered(seed, time + seconds) - wandered(seed, time), -0.99, 0.99);
		time = seconds < pace ? age : time + seconds;
		// One that is born inside a block flies free until it is out.
		if (at.y < groundAt(at)) {
			place += move;
			continue;
		}
		// A hop that would be over within a step is not made.
		float kept = max(bounce, 0.0), hop = abs(before.y) * kept > abs(motion.z) * pace ? kept : 0.0;
		vec3 met;
		met.y = slide(at, vec3(0.0, 1.0, 0.0), move.y, hop);
		met.x = slide(at, vec3(1.0, 0.0, 0.0), move.x, kept);
		met.z = slide(at, vec3(0.0, 0.0, 1.0), move.z, kept);
		place = at - source;
		if (met != vec3(0.0)) {
			if (bounce < 0.0) return -1.0;
			// Its speed at the start of the step, so that bouncing never gains it any.
			velocity.y = mix(velocity.y, before.y, met.y);
			velocity *= mix(vec3(mix(GRIP, 1.0, kept)), -vec3(kept, hop, kept), met);
			resting = met.y > 0.0 && move.y * motion.z < 0.0 && dot(velocity, velocity) < 0.04;
		}
	}
	velocity = resting ? vec3(0.0) : velocity + swirling(place);
	// It was followed as a point, but lies on the ground and not half in it.
	vec3 at = source + place;
	float ground = max(groundAt(at), groundAt(at - vec3(0.0, min(radius, 1.0), 0.0)));
	place.y += at.y < ground ? 0.0 : max(ground + radius - at.y, 0.0);
	return time < age && !resting ? -1.0 : time;
}
