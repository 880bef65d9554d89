// Ways to read a premultiplied texture with mipmaps, whose filter is linear.

// Moves a place in texels so that, where they are enlarged, they blend across one pixel of the screen only.
// A smoothness of 1 leaves it where it is.
vec2 crisp(vec2 texel, vec2 perPixel, float smoothness) {
	vec2 width = clamp(perPixel, max(smoothness, 1e-4), 1.0);
	vec2 start = texel - 0.5 * width;
	return floor(start) + 0.5 + clamp((fract(start) - 1.0 + width) / width, 0.0, 1.0);
}

vec4 sampleImage(sampler2D map, vec2 uv, float smoothness) {
	vec2 size = vec2(textureSize(map, 0)), dx = dFdx(uv) * size, dy = dFdy(uv) * size;
	// The linear filter already spans two texels, so the next mipmap is not needed until they are that close.
	float level = 0.5 * log2(max(max(dot(dx, dx), dot(dy, dy)), 1e-8)) - 0.5;
	return textureLod(map, crisp(uv * size, abs(dx) + abs(dy), smoothness) / size, level);
}

// Takes four samples along the direction in which the texture is foreshortened, so that it stays sharp across it.
vec4 sampleSlanted(sampler2D map, vec2 uv) {
	vec2 size = vec2(textureSize(map, 0)), dx = dFdx(uv), dy = dFdy(uv);
	float x = length(dx * size), y = length(dy * size);
	vec2 along = x > y ? dx : dy;
	float level = log2(max(max(min(x, y), 0.3 * max(x, y)), 1e-4)) - 0.3;
	return 0.25 * (textureLod(map, uv - 0.3 * along, level) + textureLod(map, uv - 0.1 * along, level) +
		textureLod(map, uv + 0.1 * along, level) + textureLod(map, uv + 0.3 * along, level));
}
