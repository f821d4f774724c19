// The little of Android that the game's library needs beyond glibc and Mesa, and the native methods
// of Phone.java, which watch it. Preloaded into the JVM.

#define _GNU_SOURCE
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#define PHONE(method) Java_mancala_Phone_##method

int *__errno(void) { return &errno; }

void PHONE(endProcess)(void *, void *, int status) { _exit(status); }

static _Atomic bool has_logged_socket;

bool PHONE(hasLoggedSocket)(void) { return has_logged_socket; }

int __android_log_write(int, const char *tag, const char *text) {
    if (strstr(text, "mancala: ws://")) has_logged_socket = true;
    return fprintf(stderr, "%s: %s\n", tag, text);
}

// Work: miniquad yields on every turn of its loop, and an open socket is read again and again.

static _Atomic int work;

static void count_work(void *caller) {
    Dl_info place;
    work += dladdr(caller, &place) && strstr(place.dli_fname, "libmancala.so");
}

static _Atomic int samples_per_pixel = -1;

int PHONE(samplesPerPixel)(void) { return samples_per_pixel; }

// Only the game's thread has a context to ask. On any other, the call leaves `samples` as it is.
static void note_samples_per_pixel(void) {
    enum { GL_SAMPLES = 0x80A9 };
    extern void glGetIntegerv(unsigned name, int *value);
    int samples = -1;
    glGetIntegerv(GL_SAMPLES, &samples);
    if (samples > samples_per_pixel) samples_per_pixel = samples;
}

int sched_yield(void) {
    note_samples_per_pixel();
    count_work(__builtin_return_address(0));
    return syscall(SYS_sched_yield);
}

ssize_t recv(int socket, void *bytes, size_t length, int flags) {
    count_work(__builtin_return_address(0));
    return recvfrom(socket, bytes, length, flags, NULL, NULL);
}

int PHONE(work)(void) { return work; }

// The screen.

static Display *display;
static Window window;
static XImage *picture;
static int width, height;

void PHONE(setSize)(void *, void *, int new_width, int new_height) {
    width = new_width, height = new_height;
    if (window) {
        XResizeWindow(display, window, width, height);
        XSync(display, False);
    }
}

void *ANativeWindow_fromSurface(void) {
    display = display ? display : XOpenDisplay(NULL);
    window = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, width, height, 0, 0, 0);
    XMapRaised(display, window);
    XSync(display, False);
    return (void *)window;
}

void ANativeWindow_release(void) {}

void PHONE(takePicture)(void) {
    if (picture) XDestroyImage(picture);
    picture = XGetImage(display, window, 0, 0, width, height, AllPlanes, ZPixmap);
}

int PHONE(pixel)(void *, void *, int x, int y) { return XGetPixel(picture, x, y); }

// OpenSL ES. An interface points to a table of methods, and each is at its place in the standard.

typedef void *const *const *Interface;

const void *SL_IID_ENGINE = "engine", *SL_IID_PLAY = "play", *SL_IID_BUFFERQUEUE = "queue";

static Interface new_object(void), queue_interface(void);
static _Atomic bool is_playing;
static _Atomic int loud_samples;
static void (*refill)(Interface, void *);
static void *mixer;

static int realize(void) { return 0; }

static int create(Interface, Interface *object) {
    *object = new_object();
    return 0;
}

static int set_play_state(Interface, int state) {
    enum { PLAYING = 3 };
    is_playing = state == PLAYING;
    return 0;
}

static int enqueue(Interface, const float *samples, uint32_t bytes) {
    for (size_t at = 0; at < bytes / sizeof *samples; at++) loud_samples += samples[at] != 0;
    return 0;
}

static void *play(void *) {
    for (;; usleep(20000))
        if (is_playing) refill(queue_interface(), mixer);
    return NULL;
}

static int register_callback(Interface, void (*callback)(Interface, void *), void *context) {
    refill = callback, mixer = context;
    pthread_t thread;
    return pthread_create(&thread, NULL, play, NULL);
}

static void *const *const engine = (void *const[]){[2] = create, [7] = create};
static void *const *const player = (void *const[]){[0] = set_play_state};
static void *const *const queue = (void *const[]){[0] = enqueue, [3] = register_callback};

static int get_interface(Interface, const void *id, Interface *found) {
    *found = id == SL_IID_ENGINE ? &engine : id == SL_IID_PLAY ? &player : &queue;
    return 0;
}

static void *const *const object = (void *const[]){[0] = realize, [3] = get_interface};

static Interface new_object(void) { return &object; }

static Interface queue_interface(void) { return &queue; }

int slCreateEngine(Interface *created) { return create(NULL, created); }

bool PHONE(isPlaying)(void) { return is_playing; }

int PHONE(loudSamples)(void) { return loud_samples; }
