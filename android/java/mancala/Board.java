package mancala;

import android.content.Context;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.WindowInsets;

/** The view that the game draws on. It fills the window, under the system's bars too. */
final class Board extends SurfaceView implements SurfaceHolder.Callback {
    private int finger;

    Board(Context context) {
        super(context);
        setFocusableInTouchMode(true);
        getHolder().addCallback(this);
    }

    /** A surface is of no use until it has a size, and then it changes at least once. */
    @Override
    public void surfaceCreated(SurfaceHolder holder) {}

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        Game.surfaceChanged(holder.getSurface(), width, height);
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        Game.surfaceDestroyed(holder.getSurface());
    }

    /** On every version these cover the bars, a notch and, with adjustResize, the keyboard. */
    @Override
    @SuppressWarnings("deprecation")
    public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        Game.setDisplay(
                getResources().getDisplayMetrics().density,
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

    /** Back, volume and the other system keys take their usual course. */
    @Override
    public boolean onKeyDown(int code, KeyEvent event) {
        boolean isShortcut = event.isCtrlPressed() || event.isAltPressed() || event.isMetaPressed();
        boolean isOurs = !event.isSystem() && !isShortcut;
        boolean isRepeat = event.getRepeatCount() > 0;
        return isOurs && Game.key(code, event.getUnicodeChar(), event.isShiftPressed(), isRepeat)
                || super.onKeyDown(code, event);
    }
}
