package mancala;

import static mancala.Checks.check;
import static mancala.Checks.until;
import static mancala.Framework.make;
import static mancala.Framework.valuesOf;

import android.app.Activity;
import android.content.Intent;
import android.net.Uri;
import android.os.Build;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.ViewGroup;
import android.view.WindowInsets;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.imageio.ImageIO;

/** Treats the app as Android does, in the order that its documentation gives. */
final class Phone {
    static final int STATUS_BAR = 36, NAVIGATION_BAR = 72;

    final TalkBack reader = new TalkBack(this);
    MainActivity activity;
    Board board;
    TextBox box;
    int width = 540, height = 1110;

    static Intent intent(String action, Object... values) {
        Intent intent = make(Intent.class, values);
        valuesOf(intent).put("Action", action);
        valuesOf(intent).putIfAbsent("Flags", 0);
        return intent;
    }

    static Intent link(String address) {
        return intent(Intent.ACTION_VIEW, "DataString", address);
    }

    static Intent message(String text) {
        return intent(Intent.ACTION_SEND, Intent.EXTRA_TEXT, text);
    }

    static Uri document(Object path) {
        return make(Uri.class, "Scheme", "content", "Path", path.toString());
    }

    void launch() throws Exception {
        launch(intent(Intent.ACTION_MAIN), null);
    }

    /** `saved` is there if Android brings the activity back. */
    void launch(Intent intent, Bundle saved) throws Exception {
        UiThread.run(() -> {
            activity = new MainActivity();
            valuesOf(activity).put("Intent", intent);
            activity.onCreate(saved);
        });
        List<Object[]> views = Framework.calls("addView");
        board = (Board) views.get(views.size() - 2)[0];
        box = (TextBox) views.get(views.size() - 1)[0];
        comeBack();
    }

    void send(Intent intent) throws Exception {
        UiThread.run(() -> activity.onNewIntent(intent));
        catchUp();
    }

    void goHome() throws Exception {
        UiThread.run(activity::onStop);
        GlThread.current.setSurface(0, 0);
    }

    void comeBack() throws Exception {
        UiThread.run(activity::onStart);
        layOut();
    }

    /** As for a change of language, or of the size of text. */
    void recreate() throws Exception {
        goHome();
        UiThread.run(activity::onDestroy);
        GlThread.current.finish();
        launch(activity.getIntent(), make(Bundle.class));
    }

    /** The manifest keeps the activity through this. */
    void rotate() throws Exception {
        int shorter = width;
        width = height;
        height = shorter;
        layOut();
    }

    private void layOut() throws Exception {
        coverBottom(NAVIGATION_BAR);
        GlThread.current.setSurface(width, height);
    }

    void coverBottom(int pixels) throws Exception {
        String inset = "SystemWindowInset";
        UiThread.run(() -> board.onApplyWindowInsets(make(WindowInsets.class,
                inset + "Left", 0, inset + "Top", STATUS_BAR, inset + "Right", 0, inset + "Bottom", pixels)));
    }

    /** Waits for the system's picker, which covers the game, and gives its intent and its request's number. */
    Object[] awaitPicker() throws Exception {
        until("the picker opens", () -> !Framework.calls("startActivityForResult").isEmpty());
        goHome();
        return Framework.calls("startActivityForResult").remove(0);
    }

    /** With no file, the player has backed out. */
    void pick(int request, Uri file) throws Exception {
        int result = file == null ? Activity.RESULT_CANCELED : Activity.RESULT_OK;
        UiThread.run(() -> activity.onActivityResult(request, result, file == null ? null : intent(null, "Data", file)));
    }

    /** Goes through the picker, and gives what it was asked. */
    Intent choose(Uri file) throws Exception {
        Object[] picker = awaitPicker();
        pick((int) picker[1], file);
        comeBack();
        return (Intent) picker[0];
    }

    static MotionEvent motion(int action, double x, double y) {
        return make(MotionEvent.class,
                "ActionMasked", action, "ActionIndex", 0, "PointerId", 0, "X", (float) x, "Y", (float) y);
    }

    void touch(int action, double x, double y) throws Exception {
        UiThread.run(() -> board.onTouchEvent(motion(action, x, y)));
    }

    void tap(double x, double y) throws Exception {
        touch(MotionEvent.ACTION_DOWN, x, y);
        touch(MotionEvent.ACTION_UP, x, y);
        catchUp();
    }

    /** Whether the focused view took it. */
    boolean key(int code, int letter, int repeats) throws Exception {
        KeyEvent event = make(KeyEvent.class, "KeyCode", code, "UnicodeChar", letter, "RepeatCount", repeats,
                "System", code == KeyEvent.KEYCODE_VOLUME_UP,
                "ShiftPressed", false, "CtrlPressed", false, "AltPressed", false, "MetaPressed", false);
        boolean isTaken = UiThread.ask(() -> Services.focus.onKeyDown(code, event));
        catchUp();
        return isTaken;
    }

    void press(int code) throws Exception {
        check(key(code, 0, 0), "the game takes key " + code);
    }

    /** Android 16 no longer calls onBackPressed. */
    void back() throws Exception {
        UiThread.run(Build.VERSION.SDK_INT >= 36 ? Services.back::onBackInvoked : activity::onBackPressed);
        catchUp();
    }

    boolean hasLeft() {
        return Framework.last("moveTaskToBack") != null;
    }

    boolean isTyping() {
        return Services.focus == box && valuesOf(box).get("Visibility").equals(View.VISIBLE);
    }

    Rectangle boxPlace() {
        var place = valuesOf((ViewGroup.LayoutParams) valuesOf(box).get("LayoutParams"));
        Object[] size = (Object[]) place.get("<init>");
        List<?> margins = (List<?>) place.get("Margins");
        return new Rectangle((int) margins.get(0), (int) margins.get(1), (int) size[0], (int) size[1]);
    }

    /** Opens the field of this name, fills it, and presses the keyboard's Go. */
    void type(String field, String text) throws Exception {
        reader.press(field);
        check(isTyping() && valuesOf(box).get("Hint").toString().matches(field), "the keyboard opens for " + field);
        UiThread.run(() -> {
            box.setText(text);
            box.onEditorAction(box, 0, null);
        });
        catchUp();
    }

    /** This forces frames, so whatever must wake the game by itself is awaited with until. */
    void catchUp() throws Exception {
        for (int goal = GlThread.current.frames + 2; GlThread.current.frames < goal; ) {
            int before = GlThread.current.frames;
            board.requestRender();
            until("a frame", () -> GlThread.current.frames > before);
        }
        UiThread.run(() -> {});
    }

    String save(String key) throws IOException {
        Path file = Services.saves.resolve(key + ".txt");
        return Files.exists(file) ? Files.readString(file) : "";
    }

    /** The offline game's moves, a digit each. */
    String moves() throws IOException {
        return save("game").replaceAll("(?s).*kalah4\\.[SN]\\.(\\d*).*", "$1");
    }

    /** Taps about the middle of the board until a pit is played, whatever the layout. */
    void playByTouch() throws Exception {
        String before = moves();
        for (int spot = 0; spot < 100 && moves().equals(before); spot++) {
            tap(width * (0.3 + 0.1 * (spot % 5)), height * (0.3 + 0.1 * (spot / 5 % 5)));
        }
        check(moves().startsWith(before) && moves().length() > before.length(), "a tap plays a pit");
    }

    void expectRest(String when) throws Exception {
        until("no work " + when, () -> {
            int before = GlThread.current.frames + Native.socketReads();
            Thread.sleep(1500);
            return GlThread.current.frames + Native.socketReads() == before;
        });
    }

    /** Checks that the board is in its picture. */
    int[] expectBoard(String name) throws Exception {
        int[] picture = photograph(name);
        int wood = 0;
        for (int pixel : picture) {
            int red = pixel >> 16 & 255, green = pixel >> 8 & 255, blue = pixel & 255;
            wood += red > green + 20 && green > blue + 10 ? 1 : 0;
        }
        check(wood > width * height / 8, "the board shows in " + name + ".png");
        return picture;
    }

    int[] photograph(String name) throws Exception {
        catchUp();
        CompletableFuture<int[]> pixels = new CompletableFuture<>();
        GlThread.current.queue(() -> pixels.complete(Native.readPixels(width, height)));
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, width, height, pixels.get(), 0, width);
        ImageIO.write(picture, "png", Path.of(name + ".png").toFile());
        return pixels.get();
    }
}
