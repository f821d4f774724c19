package mancala;

import static mancala.Checks.check;
import static mancala.Checks.until;

import android.content.Intent;
import android.view.KeyEvent;
import android.view.MotionEvent;
import java.awt.Rectangle;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Locale;

/** Invites and tournaments, with a real server. */
final class Online {
    private static final String CODE_FIELD = "Join with a code or link";

    private Online() {}

    static void keyboard(Phone phone) throws Exception {
        phone.launch(Phone.link("?play=invite"), null);
        phone.reader.press(CODE_FIELD);
        check(phone.isTyping() && Framework.last("showSoftInput") != null, "the keyboard opens");
        check(phone.reader.all(CODE_FIELD).stream().noneMatch(it -> it.is("Editable")), "the box alone is the field");
        expectClearOfKeyboard(phone, "keyboard");
        phone.rotate();
        expectClearOfKeyboard(phone, "keyboard-sideways");
        phone.rotate();

        // The game turns a line's end into a space, and so the text makes the trip both ways.
        UiThread.run(() -> phone.box.setText("\u00e7\n\uD83D\uDE00"));
        until("the box follows", () -> Framework.valuesOf(phone.box).get("Text").equals("\u00e7 \uD83D\uDE00"));
        phone.catchUp();
        Rectangle box = phone.boxPlace();
        phone.touch(MotionEvent.ACTION_DOWN, box.getMaxX() + 60, box.getCenterY());
        phone.catchUp();
        check(phone.isTyping(), "the keyboard stays while a finger is on the button");
        phone.touch(MotionEvent.ACTION_UP, 0, 0);
        until("the keyboard goes with the finger", () -> !phone.isTyping());

        for (int key : new int[] {KeyEvent.KEYCODE_TAB, KeyEvent.KEYCODE_DPAD_RIGHT}) {
            phone.reader.press(CODE_FIELD);
            phone.press(key);
            check(phone.reader.find("Join").is("Focused") && Services.focus == phone.board, "a key leaves the field");
        }
    }

    private static void expectClearOfKeyboard(Phone phone, String name) throws Exception {
        int keyboard = phone.height * 3 / 5;
        phone.coverBottom(keyboard);
        phone.photograph(name);
        Rectangle clear = new Rectangle(0, Phone.STATUS_BAR, phone.width, phone.height - keyboard - Phone.STATUS_BAR);
        check(clear.contains(phone.boxPlace()), "the field is clear in " + name + ".png");
    }

    /** Names a server, invites over wss, and leaves the app to send the link. */
    static void invite(Phone phone, String serverPort) throws Exception {
        Relay relay = new Relay(Integer.parseInt(serverPort));
        phone.launch(Phone.link("?play=invite"), null);
        phone.type("Server address", relay.address());
        for (String way : new String[] {"joinByLink", "joinByCode"}) {
            phone.send(Phone.link("?play=invite"));
            until("the server opens a room", () -> phone.save("seats").contains("awaited"));
            Framework.REFUSED.add("startActivity");
            phone.reader.press("Share");
            phone.reader.find("Sharing did not work.*");
            Framework.REFUSED.clear();
            phone.reader.press("Share", "Copy");
            String link = ((Intent) Framework.last("startActivity")).getStringExtra(Intent.EXTRA_TEXT);
            check(link.startsWith(relay.address() + "?join="), "the link is shared");
            check(link.equals(Framework.valuesOf(Framework.last("setPrimaryClip")).get("Text")), "the same is copied");

            phone.goHome();
            phone.expectRest("in the background, online");
            String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
            String plain = link.replace(relay.address(), "http://127.0.0.1:" + serverPort + "/");
            var guest = new ProcessBuilder(java, Scenes.class.getName(), "30", "Online." + way, way, plain);
            check(guest.inheritIO().start().waitFor() == 0, "a friend can " + way);
            phone.comeBack();
            UiThread.run(() -> Services.receiver.onReceive(phone.activity, null));
            until("the game connects again", () -> !phone.save("seats").contains("awaited"));
            phone.expectBoard("online");
        }
    }

    static void joinByLink(Phone phone, String link) throws Exception {
        phone.launch(Phone.link(link), null);
        until("the link joins the room", () -> phone.save("seats").contains("|room "));
    }

    static void joinByCode(Phone phone, String link) throws Exception {
        String[] serverAndCode = link.split("\\?join=");
        phone.launch(Phone.link("?play=invite"), null);
        phone.type("Server address", serverAndCode[0]);
        phone.type(CODE_FIELD, serverAndCode[1].toLowerCase(Locale.ROOT) + " ");
        until("the code joins the room", () -> phone.save("seats").contains("|room "));
    }

    /** Enters by a shared link and a typed name, is taken to the first round's game, and moves in it. */
    static void pupil(Phone phone, String serverPort) throws Exception {
        Script teacher = new Script(Integer.parseInt(serverPort)), classmate = new Script(Integer.parseInt(serverPort));
        teacher.send("event host " + "1".repeat(32) + " \"A,oware,swiss,1,180+2,yes,no");
        String code = teacher.await("event state ").split(" ")[2];
        classmate.send("event attend " + "2".repeat(32) + " " + code);
        classmate.send("event order 1 enter 1.2.3 -");
        classmate.await("event done 1");

        phone.launch();
        phone.catchUp();
        check(!Boolean.TRUE.equals(Framework.last("setKeepScreenOn")), "the screen may sleep");
        phone.send(Phone.message("Come in: http://127.0.0.1:" + serverPort + "/?event=" + code));
        phone.type("Your first name", "Jo\u00e3o");
        teacher.await("\"Jo\u00e3o");
        teacher.send("event order 2 round 1");
        teacher.await(",yes/no");
        phone.expectBoard("tournament");
        check(Boolean.TRUE.equals(Framework.last("setKeepScreenOn")), "the screen stays on");
        phone.key(KeyEvent.KEYCODE_6, '6', 0);
        teacher.await(",N,");
    }

    /** Follows an invite to a server that hangs up. */
    static void stranded(Phone phone) throws Exception {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            server.setSoTimeout(90_000);
            phone.launch(Phone.link("http://127.0.0.1:" + server.getLocalPort() + "/?join=ACDEFH"), null);
            server.accept().close();
            until("the cause is in logcat", Native::hasLoggedSocket);
        }
    }
}
