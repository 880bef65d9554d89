// The motion of a liquid on a face.
vec3 flowHeading() {
	float turns = vertexTraits.w / 8.0;
	return faceAxis().y > 0.0 ? unit(vec3(wave(turns + 0.25), 0.0, wave(turns))) : vec3(0.0, -1.0, 0.0);
}

// A place in the pattern on a liquid. Where that flows, the pattern is drawn out along its way and carried with it.
vec2 flowPlace(vec3 place, float speed, float stretch) {
	vec3 heading = flowHeading();
	float falling = -heading.y;
	vec2 carried = vec2(dot(place, cross(heading, faceAxis())), dot(place, heading) - speed * (1.0 + falling) * eye.w);
	carried *= mix(vec2(1.0), vec2(1.5 + falling, 0.5 - 0.25 * falling), stretch);
	return mix(place.xz + place.y * (1.0 - faceAxis().y), carried, flag(FLOWING));
}

// Where a vertex is on its image, which moves with the liquid.
vec3 flowImagePlace(float speed) {
	return vertexInChunk() - 0.002 * faceOutward() - flag(FLOWING) * round(1.3 * flowHeading()) * fract(speed * eye.w);
}
