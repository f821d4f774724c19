// The little of Android that the game's library needs beyond glibc and Mesa, and the methods of
// Native.java. Preloaded into the JVM. MANCALA_FAULT breaks the context, a shader or a function.

#define _GNU_SOURCE
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES2/gl2.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <jni.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define NATIVE(method) Java_mancala_Native_##method

static bool has_fault(const char *name) { return !strcmp(getenv("MANCALA_FAULT") ?: "", name); }

int *__errno(void) { return &errno; }

// Only miniquad's own way in names this, and the app does not take that.
void ANativeWindow_fromSurface(void) { abort(); }

void NATIVE(endProcess)(JNIEnv *, jclass, int status) { _exit(status); }

int NATIVE(open)(JNIEnv *env, jclass, jstring name, jboolean writes) {
    const char *path = (*env)->GetStringUTFChars(env, name, NULL);
    int descriptor = open(path, writes ? O_WRONLY | O_CREAT : O_RDONLY, 0600);
    (*env)->ReleaseStringUTFChars(env, name, path);
    return descriptor;
}

static _Atomic bool has_logged_socket;

bool NATIVE(hasLoggedSocket)(void) { return has_logged_socket; }

int __android_log_write(int, const char *tag, const char *text) {
    if (strstr(text, "mancala: ws://")) has_logged_socket = true;
    return fprintf(stderr, "%s: %s\n", tag, text);
}

static _Atomic int socket_reads;

int NATIVE(socketReads)(void) { return socket_reads; }

ssize_t recv(int socket, void *bytes, size_t length, int flags) {
    Dl_info caller;
    socket_reads += dladdr(__builtin_return_address(0), &caller) && strstr(caller.dli_fname, "libmancala.so");
    return recvfrom(socket, bytes, length, flags, NULL, NULL);
}

// What GLSurfaceView does with EGL.

static EGLDisplay display;
static EGLConfig config;
static _Thread_local EGLContext context;
static _Thread_local EGLSurface surface;

void NATIVE(setSurface)(JNIEnv *, jclass, int width, int height) {
    if (surface) {
        eglMakeCurrent(display, NULL, NULL, NULL);
        eglDestroySurface(display, surface);
    }
    EGLint size[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
    surface = width ? eglCreatePbufferSurface(display, config, size) : NULL;
    if (surface) eglMakeCurrent(display, surface, surface, context);
}

jstring NATIVE(openContext)(JNIEnv *env) {
    EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_ES2_BIT,
                       EGL_RED_SIZE, 8, EGL_NONE};
    EGLint version[] = {EGL_CONTEXT_CLIENT_VERSION, 2, EGL_NONE}, count;
    display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    eglInitialize(display, NULL, NULL);
    eglChooseConfig(display, wanted, &config, 1, &count);
    context = has_fault("context") ? NULL : eglCreateContext(display, config, NULL, version);
    if (!context) return NULL;
    NATIVE(setSurface)(env, NULL, 1, 1);
    return (*env)->NewStringUTF(env, (const char *)glGetString(GL_VERSION));
}

void NATIVE(closeContext)(void) {
    NATIVE(setSurface)(NULL, NULL, 0, 0);
    eglDestroyContext(display, context);
}

int NATIVE(glError)(void) {
    glFinish();
    return glGetError();
}

jintArray NATIVE(readPixels)(JNIEnv *env, jclass, int width, int height) {
    jintArray picture = (*env)->NewIntArray(env, width * height);
    for (int y = 0; y < height; y++) {
        jint row[width];
        glReadPixels(0, height - 1 - y, width, 1, GL_RGBA, GL_UNSIGNED_BYTE, row);
        for (int x = 0; x < width; x++) row[x] = __builtin_bswap32(row[x]) >> 8;
        (*env)->SetIntArrayRegion(env, picture, y * width, width, row);
    }
    return picture;
}

// The functions of OpenGL that the game gets.

static void beyond_version_2(void) {
    fputs("error: the game called a function that OpenGL ES 2 does not have\n", stderr);
    _exit(1);
}

// Each shader goes to a file too, for a validator.
static void note_shader(GLuint shader, GLsizei count, const GLchar *const *parts, const GLint *lengths) {
    GLint type;
    char name[32], draft[32];
    glGetShaderiv(shader, GL_SHADER_TYPE, &type);
    sprintf(name, "shader-%u.%s", shader, type == GL_VERTEX_SHADER ? "vert" : "frag");
    // A scene may end while this is written, and must not leave half a shader.
    sprintf(draft, "draft-%d", getpid());
    FILE *file = fopen(draft, "w");
    for (int at = 0; at < count; at++) fprintf(file, "%.*s", lengths ? lengths[at] : -1, parts[at]);
    fclose(file);
    rename(draft, name);
    const GLchar *broken = "nonsense";
    if (has_fault("shader")) glShaderSource(shader, 1, &broken, NULL);
    else glShaderSource(shader, count, parts, lengths);
}

// GLES2_FUNCTIONS is every name in gl2.h, each between spaces.
void (*eglGetProcAddress(const char *name))(void) {
    char word[128];
    snprintf(word, sizeof word, " %s ", name);
    if (!strstr(GLES2_FUNCTIONS, word)) return beyond_version_2;
    if (!strcmp(name, "glClear") && has_fault("function")) return NULL;
    return !strcmp(name, "glShaderSource") ? (void *)note_shader : dlsym(RTLD_NEXT, name);
}
