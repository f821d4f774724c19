package quad_native;

import android.view.Surface;

/** Those of miniquad's entry points that the game uses. miniquad fixes these names. */
public final class QuadNative {
    private QuadNative() {}

    public static native void activityOnCreate(Object activity);

    public static native void surfaceOnSurfaceCreated(Surface surface);

    public static native void surfaceOnSurfaceChanged(Surface surface, int width, int height);

    public static native void surfaceOnSurfaceDestroyed();

    public static native void surfaceOnCharacter(int character);
}
