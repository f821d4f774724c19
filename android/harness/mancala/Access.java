package mancala;

import static mancala.Checks.check;
import static mancala.Checks.until;

import android.os.Build;
import android.speech.tts.Voice;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityNodeInfo;
import java.util.List;
import java.util.Set;
import mancala.TalkBack.Node;

/** Playing without sight, without touch, or with large text. */
final class Access {
    private static final String FULL_PIT = "You, pit \\d: [1-9].*", RESULT = ".* You \\d+, Capi \\d+.*";

    private Access() {}

    static void talkBack(Phone phone) throws Exception {
        TalkBack reader = phone.reader;
        Services.animationScale = 0;
        phone.launch();
        Node pit = reader.find("You, pit 3: 4 seeds.*");
        check(reader.all(".*, (pit \\d|store): .*").size() == 14, "a node for each hole");
        var hover = Phone.motion(MotionEvent.ACTION_HOVER_ENTER, pit.place().getCenterX(), pit.place().getCenterY());
        check(UiThread.ask(() -> phone.board.onHoverEvent(hover)), "a finger explores");
        check(TalkBack.hasEvent(AccessibilityEvent.TYPE_VIEW_HOVER_ENTER, pit), "it finds the pit under it");
        reader.act(pit, AccessibilityNodeInfo.ACTION_ACCESSIBILITY_FOCUS);
        check(reader.find(pit.name().replaceAll("\\W", ".")).is("AccessibilityFocused"), "the pit has the reader's focus");

        reader.press("Menu");
        check(TalkBack.hasHeard("Menu") && reader.all(FULL_PIT).isEmpty(), "a sheet is announced, and hides the board");
        boolean wasOn = reader.find("Sound").is("Checked");
        reader.press("Sound");
        check(wasOn && !reader.find("Sound").is("Checked"), "a switch says how it stands");
        reader.press("Privacy");
        Node list = reader.read().stream().filter(it -> it.is("Scrollable")).findFirst().orElseThrow();
        reader.find("Your IP address.*");
        boolean hasScrolled = TalkBack.hasEvent(AccessibilityEvent.TYPE_VIEW_SCROLLED, list);
        check(hasScrolled == Build.VERSION.SDK_INT >= 28, "scrolling is reported from Android 9");
        reader.press("Close", "Close");

        until("the game ends", () -> {
            List<Node> pits = reader.all(FULL_PIT).stream().filter(it -> it.is("Enabled")).toList();
            if (!pits.isEmpty()) {
                reader.act(pits.get(pits.size() - 1), AccessibilityNodeInfo.ACTION_CLICK);
                phone.catchUp();
            }
            return !reader.all("Review").isEmpty();
        });
        reader.find(RESULT);
        check(TalkBack.hasHeard("(?s).*You sowed.*") && TalkBack.hasHeard("(?s).*Capi sowed.*"), "both sides' moves are said");
        reader.press("Review");
        reader.find(".*\\d+%.*");
    }

    /** With a pad, A and B alone. The reader only watches where the focus is. */
    static void gamepad(Phone phone) throws Exception {
        Services.animationScale = 0;
        phone.width = 1280;
        phone.height = 720;
        phone.launch(Phone.link("?play=easy&rules=kalah3"), null);
        steer(phone, "Menu", KeyEvent.KEYCODE_DPAD_RIGHT);
        phone.press(KeyEvent.KEYCODE_BUTTON_A);
        phone.reader.find("Close");
        phone.press(KeyEvent.KEYCODE_BUTTON_B);
        steer(phone, "You, pit 1.*", KeyEvent.KEYCODE_DPAD_LEFT);
        int[] turns = {0};
        until("the game ends", () -> {
            // Along the row and back, pressing a remote's centre on each pit.
            phone.press(KeyEvent.KEYCODE_DPAD_CENTER);
            boolean isOver = phone.save("history").contains("kalah3");
            phone.press(turns[0]++ % 10 < 5 ? KeyEvent.KEYCODE_DPAD_RIGHT : KeyEvent.KEYCODE_DPAD_LEFT);
            return isOver;
        });
    }

    private static void steer(Phone phone, String name, int arrow) throws Exception {
        for (int presses = 0; !phone.reader.find(name).is("Focused"); presses++) {
            check(presses < 20, "the arrows reach " + name);
            phone.press(presses == 10 ? KeyEvent.KEYCODE_DPAD_DOWN : arrow);
        }
    }

    static void largeText(Phone phone) throws Exception {
        phone.launch();
        double usual = phone.reader.find("Choose one.*").place().getHeight();
        Services.textScale = 2;
        phone.recreate();
        check(phone.reader.find("Choose one.*").place().getHeight() >= 1.95 * usual, "text is twice as large");
        phone.reader.press("Menu");
        phone.photograph("large-menu");
        phone.back();
        phone.playByTouch();
        phone.expectBoard("large-board");
    }

    static void readAloud(Phone phone) throws Exception {
        Services.voices = Set.of(Services.voice("en-US", true, false), Services.voice("en-AU", false, true));
        phone.launch(Phone.link("?lesson=kalah-extra"), null);
        phone.reader.find("Last seed.*");
        check(phone.reader.all("Read aloud").isEmpty(), "a voice on the network, or not yet installed, is none");
        // As Samsung names it.
        Voice own = Services.voice("eng", false, false);
        Services.voices = Set.of(Services.voice("en-US", true, false), own, Services.voice("pt-BR", false, false));
        phone.recreate();
        phone.reader.press("Read aloud");
        until("it is read", () -> !Services.spoken.isEmpty());
        check(Services.spoken.equals(List.of(own, "Last seed in your store? Play again!")), "in the device's own voice");
    }
}
