package mancala;

import static mancala.Checks.check;
import static mancala.Checks.until;

import android.content.Intent;
import android.os.Bundle;
import android.view.KeyEvent;
import java.util.Arrays;

/** The app comes, goes, turns, loses its graphics, and dies. */
final class Life {
    private static final String LINK = "https://games.example/?play=friend";

    private Life() {}

    static void play(Phone phone) throws Exception {
        phone.launch(Phone.link(LINK), null);
        until("the link starts a game", () -> phone.save("game").contains("friend"));
        check(GlThread.current.version.startsWith("OpenGL ES 2.0"), "version 2, not " + GlThread.current.version);
        phone.playByTouch();
        until("the move sounds", () -> Framework.last("play") != null);
        phone.expectRest("while the player thinks");
        int[] before = phone.expectBoard("upright");
        GlThread.current.loseContext();
        phone.expectRest("with a new context");
        check(Arrays.equals(before, phone.photograph("restored")), "the same picture in a new context");

        phone.playByTouch();
        phone.goHome();
        phone.expectRest("in the background, with seeds in the air");
        int heard = Framework.calls("play").size();
        GlThread.current.loseContext();
        phone.comeBack();
        phone.playByTouch();
        GlThread.current.loseContext();
        until("the sound comes back", () -> Framework.calls("play").size() > heard);
        phone.expectBoard("lost-in-a-move");
        check(GlThread.current.contexts == 4, "four contexts");

        for (int round = 0; round < 10; round++) {
            phone.rotate();
            phone.goHome();
            phone.comeBack();
        }
        phone.recreate();
        check(Framework.calls("release").size() == 1, "the old activity gives its sounds back");
        phone.rotate();
        phone.playByTouch();
        phone.expectRest("in a second activity");
        phone.expectBoard("sideways");
        phone.key(KeyEvent.KEYCODE_N, 'n', 0);
        phone.goHome();
    }

    /** The process died in the background, with a sheet open. Android gives the old link again. */
    static void restored(Phone phone) throws Exception {
        check(phone.moves().length() == 4, "four moves were saved, not " + phone.moves());
        phone.launch(Phone.link(LINK), Framework.make(Bundle.class));
        phone.reader.find("Close");
        phone.back();
        check(!phone.hasLeft(), "Back closes the sheet first");
        phone.send(Phone.intent(Intent.ACTION_VIEW, "DataString", LINK, "Flags", Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY));
        phone.playByTouch();
        check(phone.moves().length() == 5, "the game goes on from where it was");
        phone.expectRest("after the move");
        check(!phone.key(KeyEvent.KEYCODE_VOLUME_UP, 0, 0), "volume is left to the system");
        phone.key(KeyEvent.KEYCODE_ESCAPE, 0, 1);
        check(!phone.hasLeft(), "a key that is only held does not leave");
        phone.back();
        until("Back then leaves", phone::hasLeft);
    }

    /** The script runs this on two versions of OpenGL ES, whose pictures must match. */
    static void picture(Phone phone, String name) throws Exception {
        phone.launch();
        phone.expectRest("at the start");
        phone.expectBoard(name);
    }

    /** Nothing here forces a frame: the game must wake itself, to think and after its pause. */
    static void silent(Phone phone) throws Exception {
        Framework.REFUSED.add("build");
        phone.launch(Phone.message("Up for it? \uD83D\uDE00 https://games.example/?play=hard&first=computer"), null);
        until("the computer moves", () -> phone.save("game").matches("(?s).*kalah4\\.N\\.\\d.*"));
        phone.expectRest("after its move");
        phone.playByTouch();
        check(Framework.last("play") == null, "no sound");
    }

    /** The script has broken something, whose mark is `cause`. */
    static void stopped(Phone phone, String cause) throws Exception {
        Services.languages = "pt-BR";
        new Thread(() -> {
            try {
                phone.launch();
            } catch (Exception | AssertionError expected) {
                // The process is being killed.
            }
        }).start();
        until("the process ends", () -> Services.isKilled || Framework.last("startActivity") != null);
        // The message has a process of its own, for whose thread this one stands.
        Thread.currentThread().setName("activity");
        Intent intent = (Intent) Framework.last("startActivity");
        check(((Object[]) Framework.valuesOf(intent).get("<init>"))[1] == FailureActivity.class, "the message's activity");
        FailureActivity message = new FailureActivity();
        Framework.valuesOf(message).put("Intent", intent);
        message.onCreate(null);
        String words = Framework.valuesOf(Framework.last("setContentView")).get("Text").toString();
        check(words.startsWith("O Mancala parou") && words.contains(cause), cause + " in Portuguese, not " + words);
    }
}
