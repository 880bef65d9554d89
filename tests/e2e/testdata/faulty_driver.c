// Preloaded over Mesa, this is a graphics card whose driver has a fault:
// FAULT=formats offers no pixel format, and any other FAULT refuses each shader that holds its text.
#define _GNU_SOURCE
#include <GL/glx.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

// GLFW looks its functions up in the library that it opens.
void *dlopen(const char *file, int mode) {
	Dl_info self;
	if (file && !strcmp(file, "libGLX.so.0") && dladdr(dlopen, &self))
		file = self.dli_fname;
	return REAL(dlopen)(file, mode);
}

GLXFBConfig *glXGetFBConfigs(Display *display, int screen, int *count) {
	if (strcmp(getenv("FAULT"), "formats"))
		return REAL(glXGetFBConfigs)(display, screen, count);
	*count = 0;
	return NULL;
}

static void shaderSource(GLuint shader, GLsizei count, const GLchar *const *source, const GLint *length) {
	const GLchar *refused = "#version 410 core\n#error out of registers\n";
	PFNGLSHADERSOURCEPROC real = (PFNGLSHADERSOURCEPROC)glXGetProcAddressARB((const GLubyte *)"glShaderSource");
	real(shader, count, strstr(*source, getenv("FAULT")) ? &refused : source, length);
}

static const GLubyte *getString(GLenum name) {
	return name == GL_RENDERER ? (const GLubyte *)"Faulty 3000" : glGetString(name);
}

__GLXextFuncPtr glXGetProcAddress(const GLubyte *name) {
	if (!strcmp((const char *)name, "glShaderSource"))
		return (__GLXextFuncPtr)shaderSource;
	if (!strcmp((const char *)name, "glGetString"))
		return (__GLXextFuncPtr)getString;
	return glXGetProcAddressARB(name);
}
