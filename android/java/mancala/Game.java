package mancala;

import android.os.Bundle;
import android.view.KeyEvent;
import android.view.View;
import android.view.accessibility.AccessibilityNodeInfo;

/** The Rust game, in src/platform/android/exports.rs. Lengths are physical pixels. */
final class Game {
    static {
        System.loadLibrary("mancala");
    }

    private Game() {}

    static void back() {
        key(KeyEvent.KEYCODE_BACK, 0, false, false);
    }

    /** False for a key that the game leaves to the system. */
    static boolean press(KeyEvent event) {
        boolean isShortcut = event.isCtrlPressed() || event.isAltPressed() || event.isMetaPressed();
        return !event.isSystem() && !isShortcut
                && key(event.getKeyCode(), event.getUnicodeChar(), event.isShiftPressed(), event.getRepeatCount() > 0);
    }

    static native void attach(
            Requests requests, String saves, String cache, String languages, boolean isRestored,
            int apiLevel, float density, float textScale);

    static native void setInsets(int left, int top, int right, int bottom);

    static native void touch(int action, float x, float y);

    static native boolean key(int code, int character, boolean shift, boolean repeat);

    static native void edit(String id, String text);

    static native void tell(String news, String text);

    /** Reads or writes a file that the player chose, and closes it. This can take long. */
    static native void transfer(int descriptor, boolean saves);

    /** Asks the server, which can take long. See src/platform/android/notices.rs. */
    static native String collectNotices(String errand);

    // For the view's own thread.

    static native void newContext();

    /** Gives the milliseconds until the next frame is due, or -1 if none is. */
    static native long frame(int width, int height);

    static native void hide();

    // For a screen reader.

    static native AccessibilityNodeInfo describeNode(View host, int node);

    static native AccessibilityNodeInfo findFocus(View host, int kind);

    static native boolean actOnNode(int node, int action, Bundle arguments);

    static native boolean explore(int action, float x, float y);

    /** Sends the events that the last two, or a frame, have left. */
    static native void tellReader(View host);
}
