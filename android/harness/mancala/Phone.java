package mancala;

import android.view.Surface;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;

/** Treats {@link Game} as Android and the activity do, and notes what the game asks in return. */
final class Phone {
    static final int BACK = 4, VOLUME_UP = 24, TAB = 61, ENTER = 66, ESCAPE = 111;
    static final int PAGE_UP = 92, PAGE_DOWN = 93, MOVE_HOME = 122, MOVE_END = 123;
    static final int DOWN = 0, UP = 1;
    static final int STATUS_BAR = 60, NAVIGATION_BAR = 72;
    private static final float DENSITY = 1.5f;
    /** Generous, because only a failure waits this long and the machine may be busy. */
    private static final long PATIENCE_NANOS = 90_000_000_000L;

    static {
        System.loadLibrary("system");
    }

    /** One activity's share of the game's requests. */
    public static final class Activity implements Shell {
        volatile String copied, shared, field, fieldText;
        volatile Rectangle fieldPlace;
        volatile boolean hasLeft;
        OnBackInvokedCallback back;

        public OnBackInvokedDispatcher getOnBackInvokedDispatcher() {
            return (priority, callback) -> back = callback;
        }

        @Override
        public void copy(String text) {
            copied = text;
        }

        @Override
        public void share(String text) {
            shared = text;
        }

        @Override
        public void leave() {
            hasLeft = true;
        }

        @Override
        public void vibrate() {}

        @Override
        public void keepScreenOn(boolean isOn) {}

        @Override
        public void openField(String id, String text) {
            fieldText = text;
            field = id;
        }

        @Override
        public void placeField(int left, int top, int width, int height) {
            fieldPlace = new Rectangle(left, top, width, height);
        }

        @Override
        public void closeField() {
            field = null;
        }
    }

    Activity activity = new Activity();
    int width = 540, height = 1110;
    private final Path files;
    private Surface surface;

    Phone(Path files) {
        this.files = files;
    }

    void open() {
        Game.setSystem(files.toString(), "ca-ES,pt-BR,en-US", false);
        Game.start(activity);
        surface = new Surface();
        resize();
    }

    void goHome() {
        Game.surfaceDestroyed(surface);
        Game.stop(activity);
    }

    /** The new activity starts before the old one has stopped, as it can on a phone. */
    void replaceActivity() {
        Activity old = activity;
        Surface oldSurface = surface;
        activity = new Activity();
        open();
        Game.surfaceDestroyed(oldSurface);
        Game.stop(old);
    }

    void rotate() {
        int shorter = width;
        width = height;
        height = shorter;
        resize();
    }

    private void resize() {
        setSize(width, height);
        coverBottom(NAVIGATION_BAR);
        Game.surfaceChanged(surface, width, height);
    }

    void coverBottom(int pixels) {
        Game.setDisplay(DENSITY, 0, STATUS_BAR, 0, pixels);
    }

    void tap(float x, float y) {
        Game.touch(DOWN, x, y);
        Game.touch(UP, x, y);
    }

    void press(int code) throws Exception {
        check(Game.key(code, 0, false, false), "the game takes key " + code);
        catchUp();
    }

    /** This forces frames, so whatever must wake the game by itself is awaited with until. */
    void catchUp() throws Exception {
        until("the game keeps up", Game::flush);
    }

    String save(String key) throws IOException {
        Path file = files.resolve(key + ".txt");
        return Files.exists(file) ? Files.readString(file) : "";
    }

    /** The offline game's moves, a digit each. */
    String moves() throws IOException {
        return save("game").replaceAll("(?s).*kalah4\\.[SN]\\.(\\d*).*", "$1");
    }

    /** Taps about the middle of the board until a pit is played, whatever the layout. */
    void playByTouch() throws Exception {
        String before = moves();
        for (int spot = 0; spot < 50 && moves().equals(before); spot++) {
            tap(width * (0.3f + 0.1f * (spot % 5)), height * (0.3f + 0.1f * (spot / 5 % 5)));
            catchUp();
        }
        check(moves().startsWith(before) && moves().length() > before.length(), "a tap plays a pit");
    }

    void expectRest(String when) throws Exception {
        until("no work " + when, () -> {
            int before = work();
            Thread.sleep(2000);
            return work() == before;
        });
    }

    /** Saves a picture beside the game's files, and checks that the board is in it. */
    void expectBoard(String name) throws Exception {
        BufferedImage picture = photograph(name);
        int wood = 0;
        for (int pixel : picture.getRGB(0, 0, width, height, null, 0, width)) {
            int red = pixel >> 16 & 255, green = pixel >> 8 & 255, blue = pixel & 255;
            wood += red > green + 20 && green > blue + 10 ? 1 : 0;
        }
        check(wood > width * height / 5, "the board shows in " + name + ".png");
    }

    BufferedImage photograph(String name) throws Exception {
        catchUp();
        catchUp();
        takePicture();
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int at = 0; at < width * height; at++) {
            picture.setRGB(at % width, at / width, pixel(at % width, at / width));
        }
        ImageIO.write(picture, "png", files.resolveSibling(name + ".png").toFile());
        return picture;
    }

    static void check(boolean holds, String what) {
        if (!holds) {
            throw new AssertionError("expected: " + what);
        }
    }

    static void until(String what, Callable<Boolean> probe) throws Exception {
        for (long start = System.nanoTime(); !probe.call(); Thread.sleep(20)) {
            check(System.nanoTime() - start < PATIENCE_NANOS, what);
        }
    }

    /** A count that rises with each turn of the game's loop, and each read of a socket. */
    static native int work();

    /** The samples a pixel of the game's surface: 0 with no multisampling, -1 before any frame. */
    static native int samplesPerPixel();

    /** Whether the game has written a failure of its socket to logcat. */
    static native boolean hasLoggedSocket();

    /** As Android ends an app. Java's own exits would tear Mesa down under a frame in progress. */
    static native void endProcess(int status);

    static native boolean isPlaying();

    static native int loudSamples();

    private static native void setSize(int width, int height);

    private static native void takePicture();

    private static native int pixel(int x, int y);
}
