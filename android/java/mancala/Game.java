package mancala;

import android.view.Surface;
import quad_native.QuadNative;

/**
 * The Rust game. It can start only once in a process, so it outlives activities and surfaces.
 *
 * <p>This class calls nothing of Android's, so that the tests can run it in any JVM.
 */
final class Game {
    static {
        System.loadLibrary("mancala");
    }

    private static final int KEYCODE_BACK = 4;

    private static volatile Shell shell;
    private static boolean isLaunched;
    private static boolean isVisible;
    /** The activity that is started, and the surface in use. */
    private static Shell started;
    private static Surface surface;
    private static int mark;

    private Game() {}

    /** For Rust, which makes its requests of whichever activity was started last. */
    static Shell shell() {
        return shell;
    }

    static void start(Shell activity) {
        shell = activity;
        started = activity;
        tellIfVisible();
    }

    /** An old activity may stop, and lose its surface, after its successor has started. */
    static void stop(Shell activity) {
        if (started == activity) {
            started = null;
            tellIfVisible();
        }
    }

    static void surfaceChanged(Surface changed, int width, int height) {
        // No sooner, because miniquad spins while it waits for its first surface.
        if (!isLaunched) {
            isLaunched = true;
            QuadNative.activityOnCreate(Game.class);
        }
        if (surface != changed) {
            surface = changed;
            QuadNative.surfaceOnSurfaceCreated(changed);
        }
        QuadNative.surfaceOnSurfaceChanged(changed, width, height);
        tellIfVisible();
    }

    static void surfaceDestroyed(Surface destroyed) {
        if (surface == destroyed) {
            surface = null;
            tellIfVisible();
            // A new size that is still queued will ask for a frame, and with no surface miniquad
            // would then spin. If it is not told, it lets go of this surface when it gets the next.
            if (flush()) {
                QuadNative.surfaceOnSurfaceDestroyed();
            }
        }
    }

    static void back() {
        key(KEYCODE_BACK, 0, false, false);
    }

    /** Waits until the game has dealt with all that it was told. False if that takes too long. */
    static boolean flush() {
        // A control character goes through miniquad's queue in order, and means nothing to the game.
        mark = mark % 31 + 1;
        QuadNative.surfaceOnCharacter(mark);
        return waitFor(mark);
    }

    private static void tellIfVisible() {
        if (isVisible != (started != null && surface != null)) {
            isVisible = !isVisible;
            setVisible(isVisible);
        }
    }

    // These are in src/platform/android/exports.rs. Lengths are physical pixels.

    static native void setSystem(String folder, String languages, boolean reducedMotion);

    static native void setDisplay(float density, int left, int top, int right, int bottom);

    static native void touch(int action, float x, float y);

    static native boolean key(int code, int character, boolean shift, boolean repeat);

    static native void edit(String id, String text);

    static native void networkChanged();

    static native void openLink(String link);

    static native void openMessage(String message);

    private static native boolean waitFor(int mark);

    private static native void setVisible(boolean visible);
}
