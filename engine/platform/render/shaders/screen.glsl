// A quad that covers the viewport, as far away as can be.
VARYING vec2 screen; // -1..1

#ifdef VERTEX
void main() {
	screen = vec2((gl_VertexID + 1) & 2, gl_VertexID & 2) - 1.0;
	gl_Position = vec4(screen, 1.0, 1.0);
}
#endif
