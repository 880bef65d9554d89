// Draws nothing, in place of a shader that the driver refuses.
#ifdef VERTEX
void main() { gl_Position = vec4(2.0, 2.0, 2.0, 1.0); }
#else
out vec4 pixel;

void main() { pixel = vec4(0.0); }
#endif
