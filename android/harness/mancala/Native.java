package mancala;

/** The methods of system.c. */
final class Native {
    static {
        System.loadLibrary("system");
    }

    private Native() {}

    /** Gives the version of OpenGL ES, or null if there is no context to be had. */
    static native String openContext();

    static native void closeContext();

    /** With no width, the thread is left with no surface and no current context. */
    static native void setSurface(int width, int height);

    static native int glError();

    /** Rows of RGB, from the top. */
    static native int[] readPixels(int width, int height);

    static native int open(String path, boolean writes);

    /** A count that rises with each read of a socket by the game. */
    static native int socketReads();

    /** Whether the game has written a failure of its socket to logcat. */
    static native boolean hasLoggedSocket();

    /** As Android ends an app. Java's own exits would tear Mesa down under a frame in progress. */
    static native void endProcess(int status);
}
