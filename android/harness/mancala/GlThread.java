package mancala;

import static mancala.Checks.check;

import android.opengl.GLSurfaceView;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;

/** A GLSurfaceView's thread, in the order of its documentation, drawing with Mesa. */
final class GlThread extends Thread {
    /** The newest view's. */
    static volatile GlThread current;

    volatile int frames, contexts;
    volatile String version;
    private final GLSurfaceView.Renderer renderer;
    private final Queue<Runnable> events = new ArrayDeque<>();
    /** The surface that the view has, which is none with no width, and the one that is drawn on. */
    private int width, height, drawnWidth;
    private boolean isDirty, wantsPause, isPaused, isOver, hasContext;

    private GlThread(GLSurfaceView.Renderer renderer) {
        this.renderer = renderer;
    }

    static Object answer(Map<String, Object> view, String method, Object[] given) throws InterruptedException {
        if (method.equals("setRenderer")) {
            check(view.get("EGLContextClientVersion").equals(2), "a request for OpenGL ES 2");
            current = new GlThread((GLSurfaceView.Renderer) given[0]);
            current.start();
            return view.put("thread", current);
        }
        GlThread thread = (GlThread) view.get("thread");
        synchronized (thread) {
            switch (method) {
                case "requestRender" -> thread.isDirty = true;
                case "queueEvent" -> thread.events.add((Runnable) given[0]);
                case "onPause", "onResume" -> thread.isDirty |= !(thread.wantsPause = method.equals("onPause"));
                default -> throw new AssertionError("no stand-in for GLSurfaceView." + method);
            }
            thread.notifyAll();
            while (method.matches("onPause|onResume") && thread.isPaused != thread.wantsPause) {
                thread.wait();
            }
        }
        return null;
    }

    /** Taking the surface away waits until it is no longer drawn on. */
    synchronized void setSurface(int newWidth, int newHeight) throws InterruptedException {
        width = newWidth;
        height = newHeight;
        isDirty = true;
        notifyAll();
        while (width == 0 && drawnWidth != 0) {
            wait();
        }
    }

    synchronized void queue(Runnable event) {
        events.add(event);
        notifyAll();
    }

    /** As when a swap fails with EGL_CONTEXT_LOST. */
    void loseContext() {
        queue(() -> {
            Native.closeContext();
            synchronized (this) {
                hasContext = false;
                drawnWidth = 0;
                isDirty = true;
            }
        });
    }

    /** As when the view leaves its window. What is still queued is dropped. */
    void finish() throws InterruptedException {
        synchronized (this) {
            isOver = true;
            notifyAll();
        }
        join();
    }

    @Override
    public void run() {
        try {
            for (Runnable work; (work = next()) != null; ) {
                work.run();
            }
            Native.closeContext();
        } catch (InterruptedException cause) {
            throw new AssertionError(cause);
        }
    }

    private synchronized Runnable next() throws InterruptedException {
        for (; !isOver; wait()) {
            if (!events.isEmpty()) {
                return events.remove();
            }
            isPaused = wantsPause;
            notifyAll();
            if (isPaused || width == 0) {
                Native.setSurface(drawnWidth = 0, 0);
            } else if (isDirty) {
                isDirty = false;
                return prepareFrame();
            }
        }
        return null;
    }

    private Runnable prepareFrame() {
        boolean isNewContext = !hasContext, isNewSize = drawnWidth != width;
        int across = drawnWidth = width, down = height;
        hasContext = true;
        return () -> {
            if (isNewContext && (version = Native.openContext()) == null) {
                throw new RuntimeException("createContext failed: EGL_BAD_CONFIG");
            }
            if (isNewSize) {
                Native.setSurface(across, down);
                if (isNewContext) {
                    contexts++;
                    renderer.onSurfaceCreated(null, null);
                }
                renderer.onSurfaceChanged(null, across, down);
            }
            renderer.onDrawFrame(null);
            int error = Native.glError();
            check(error == 0, "no error from OpenGL, not " + Integer.toHexString(error));
            frames++;
        };
    }
}
