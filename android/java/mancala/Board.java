package mancala;

import android.content.Context;
import android.opengl.GLSurfaceView;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.WindowInsets;
import android.view.accessibility.AccessibilityNodeProvider;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.opengles.GL10;

/**
 * The view that the game draws on, and the thread that it runs on. It fills the window, under the
 * system's bars too.
 */
final class Board extends GLSurfaceView implements GLSurfaceView.Renderer {
    private final Elements elements = new Elements(this);
    private final Runnable alarm = new Runnable() {
        @Override
        public void run() {
            requestRender();
        }
    };

    private int finger;
    private int width;
    private int height;

    Board(Context context) {
        super(context);
        setFocusableInTouchMode(true);
        setImportantForAccessibility(IMPORTANT_FOR_ACCESSIBILITY_YES);
        setEGLContextClientVersion(2);
        setEGLConfigChooser(false);
        setPreserveEGLContextOnPause(true);
        setRenderer(this);
        setRenderMode(RENDERMODE_WHEN_DIRTY);
    }

    /** In spite of its name, this is called for each new context. */
    @Override
    public void onSurfaceCreated(GL10 unused, EGLConfig config) {
        Game.newContext();
    }

    @Override
    public void onSurfaceChanged(GL10 unused, int newWidth, int newHeight) {
        width = newWidth;
        height = newHeight;
    }

    @Override
    public void onDrawFrame(GL10 unused) {
        long wait = Game.frame(width, height);
        removeCallbacks(alarm);
        if (wait == 0) {
            requestRender();
        } else if (wait > 0) {
            postDelayed(alarm, wait);
        }
    }

    /** The game hears of it only once no frame can follow. A paused thread still runs its queue. */
    @Override
    public void onPause() {
        super.onPause();
        queueEvent(new Runnable() {
            @Override
            public void run() {
                Game.hide();
            }
        });
    }

    /** On every version these cover the bars, a notch and, with adjustResize, the keyboard. */
    @Override
    @SuppressWarnings("deprecation")
    public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        Game.setInsets(
                insets.getSystemWindowInsetLeft(),
                insets.getSystemWindowInsetTop(),
                insets.getSystemWindowInsetRight(),
                insets.getSystemWindowInsetBottom());
        return insets;
    }

    /** Follows the finger that came down last, so that a thumb resting on the edge does no harm. */
    @Override
    public boolean onTouchEvent(MotionEvent event) {
        int action = event.getActionMasked();
        int acting = event.getPointerId(event.getActionIndex());
        if (action == MotionEvent.ACTION_DOWN || action == MotionEvent.ACTION_POINTER_DOWN) {
            finger = acting;
            action = MotionEvent.ACTION_DOWN;
        } else if (action == MotionEvent.ACTION_POINTER_UP) {
            action = acting == finger ? MotionEvent.ACTION_UP : MotionEvent.ACTION_MOVE;
        }
        int index = event.findPointerIndex(finger);
        if (index >= 0) {
            Game.touch(action, event.getX(index), event.getY(index));
        }
        return true;
    }

    /** Android itself turns a gamepad's stick into arrows. */
    @Override
    public boolean onKeyDown(int code, KeyEvent event) {
        return Game.press(event) || super.onKeyDown(code, event);
    }

    @Override
    public AccessibilityNodeProvider getAccessibilityNodeProvider() {
        return elements;
    }

    @Override
    public boolean onHoverEvent(MotionEvent event) {
        return elements.explore(event) || super.onHoverEvent(event);
    }
}
