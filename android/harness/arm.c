// Plays one game in an ARM library as we ship it, under qemu-user. There is no Java and no GPU here:
// both only say yes. glibc stands in for Android's C library, with the differences mended below.
//
// Usage: arm LIBRARY FOLDER

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <jni.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

// Android's C library.

int *__errno(void) { return &errno; }

// Only miniquad's own way in names this, and the app does not take that.
void ANativeWindow_fromSurface(void) { abort(); }

int __android_log_write(int, const char *tag, const char *text) { return fprintf(stderr, "%s: %s\n", tag, text); }

// Its attributes of a thread are smaller than glibc's, so they are left unused.
int pthread_attr_init(pthread_attr_t *) { return 0; }

int pthread_attr_destroy(pthread_attr_t *) { return 0; }

int pthread_attr_setstacksize(pthread_attr_t *, size_t) { return 0; }

int pthread_create(pthread_t *thread, const pthread_attr_t *, void *(*start)(void *), void *argument) {
    typeof(pthread_create) *create = dlsym(RTLD_NEXT, "pthread_create");
    return create(thread, NULL, start, argument);
}

#ifdef __arm__
// With 32 bits, its structures are those that glibc has under names that end in 64.
#define AS_64(name) \
    long name(void *first, void *second) { return ((typeof(name) *)dlsym(RTLD_NEXT, #name "64"))(first, second); }
AS_64(stat)
AS_64(fstat)
AS_64(readdir)
#endif

// OpenGL.

static int draws;

static long nothing(void) { return 0; }

static long yes(void) { return 1; }

static void draw(void) { draws++; }

static const char *version(void) { return "OpenGL ES 2.0"; }

static void give_name(int, int *name) { *name = 1; }

static void give_success(int, int, int *status) { *status = 1; }

void *eglGetProcAddress(const char *name) {
    if (!strcmp(name, "glDrawElements")) return draw;
    if (!strcmp(name, "glGetString")) return version;
    if (!strcmp(name, "glGetShaderiv") || !strcmp(name, "glGetProgramiv")) return give_success;
    if (!strncmp(name, "glGen", 5) && name[5] != 'e') return give_name;
    return strncmp(name, "glCreate", 8) ? nothing : yes;
}

// Java, in which a string is a C string, and an array of them is its first.

static struct JNINativeInterface_ functions;
static struct JNIInvokeInterface_ machine_functions;
static JNIEnv env = &functions;
static JavaVM machine = &machine_functions;
static _Thread_local const char *first_value;
static _Atomic int sounds;
static _Atomic bool is_over;

static void *same(JNIEnv *, void *object) { return object; }

static jstring new_string(JNIEnv *, const char *text) { return (jstring)strdup(text); }

static void set_element(JNIEnv *, jobjectArray, jsize index, jobject value) {
    if (index == 0) first_value = (const char *)value;
}

static jint give_machine(JNIEnv *, JavaVM **found) { return *found = &machine, JNI_OK; }

static jint give_env(JavaVM *, void **found, jint) { return *found = &env, JNI_OK; }

static void ask(JNIEnv *, jobject, jmethodID, const jvalue *arguments) {
    const char *request = (const char *)arguments[0].l;
    sounds += !strcmp(request, "play");
    if (!strcmp(request, "announce")) {
        puts(first_value);
        is_over |= strstr(first_value, " won") || strcasestr(first_value, "draw");
    }
    if (!strcmp(request, "fail")) exit(fprintf(stderr, "error: %s\n", first_value));
}

static void make_java(void) {
    for (size_t at = 0; at < sizeof functions / sizeof(void *); at++) ((void **)&functions)[at] = nothing;
    functions.FindClass = (void *)yes, functions.GetObjectClass = (void *)yes;
    functions.GetMethodID = (void *)yes, functions.IsAssignableFrom = (void *)yes;
    functions.NewObjectArray = (void *)yes;
    functions.NewGlobalRef = (void *)same, functions.GetStringUTFChars = (void *)same;
    functions.NewStringUTF = new_string, functions.SetObjectArrayElement = set_element;
    functions.GetJavaVM = give_machine, functions.CallVoidMethodA = ask;
    machine_functions.GetEnv = give_env;
}

int main(int, char **arguments) {
    void *game = dlopen(arguments[1], RTLD_NOW);
    if (!game) return fprintf(stderr, "error: %s\n", dlerror());
#define GAME(method, result, ...) ((result(*)(JNIEnv *, void *, __VA_ARGS__))dlsym(game, "Java_mancala_Game_" #method))
    make_java();
    GAME(attach, void, char *, char *, char *, char *, jboolean, int, float, float)
    (&env, NULL, "requests", arguments[2], arguments[2], "en-US", false, 24, 1.5, 1);
    GAME(tell, void, char *, char *)(&env, NULL, "reduced-motion", "true");
    GAME(tell, void, char *, char *)(&env, NULL, "link", "?play=hard");
    GAME(newContext, void, int)(&env, NULL, 0);
    for (int frame = 0; !is_over; frame++, usleep(20000)) {
        GAME(key, jboolean, int, int, jboolean, jboolean)(&env, NULL, 0, '1' + frame % 6, false, false);
        GAME(frame, jlong, int, int)(&env, NULL, 480, 800);
    }
    GAME(hide, void, int)(&env, NULL, 0);
    printf("%d draws and %d sounds\n", draws, sounds);
    fflush(stdout);
    _exit(!draws || !sounds);
}
