package mancala;

import static mancala.Phone.check;
import static mancala.Phone.until;

import java.awt.Rectangle;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Locale;

/** What a player does with the app. Each scene is one life of its process. */
final class Scenes {
    private Scenes() {}

    /** Arguments: the scene, the app's folder, and what the scene needs. */
    public static void main(String[] arguments) {
        int status = 1;
        try {
            Phone phone = new Phone(Path.of(arguments[1]));
            switch (arguments[0]) {
                case "play" -> play(phone);
                case "relaunch" -> relaunch(phone);
                case "computer" -> computer(phone);
                case "invite" -> invite(phone, Integer.parseInt(arguments[2]));
                case "tournament" -> tournament(phone, Integer.parseInt(arguments[2]));
                case "screens" -> Screens.visitAll(phone, Integer.parseInt(arguments[2]));
                case "failure" -> failure(phone);
                case "link" -> joinByLink(phone, arguments[2]);
                case "code" -> joinByCode(phone, arguments[2]);
                default -> throw new IllegalArgumentException(arguments[0]);
            }
            System.out.println("ok: " + arguments[0]);
            status = 0;
        } catch (Throwable failure) {
            failure.printStackTrace();
        }
        Phone.endProcess(status);
    }

    private static void play(Phone phone) throws Exception {
        Game.openLink("https://games.example/?play=friend");
        phone.open();
        until("the link starts a game", () -> phone.save("game").contains("friend"));
        phone.playByTouch();
        until("the move sounds", () -> Phone.loudSamples() > 0);
        phone.expectRest("while the player thinks");
        phone.expectBoard("upright");
        check(Phone.samplesPerPixel() == 0, "no multisampling, not " + Phone.samplesPerPixel());

        phone.playByTouch();
        phone.goHome();
        phone.expectRest("in the background, with seeds in the air");
        check(!Phone.isPlaying(), "the speaker is stopped in the background");
        int heard = Phone.loudSamples();
        phone.open();
        phone.playByTouch();
        until("the sound comes back", () -> Phone.loudSamples() > heard);

        for (int round = 0; round < 10; round++) {
            phone.rotate();
            phone.goHome();
            phone.open();
        }
        phone.goHome();
        phone.expectRest("after coming and going in a hurry");
        phone.open();

        phone.replaceActivity();
        phone.rotate();
        phone.playByTouch();
        phone.expectRest("in a second activity");
        phone.expectBoard("sideways");

        check(!Game.key(Phone.VOLUME_UP, 0, false, false), "volume is left to the system");
        check(Game.key(0, 'n', false, false), "a letter is the game's");
        phone.press(Phone.BACK);
        check(!phone.activity.hasLeft, "Back closes the sheet first");
        Game.key(Phone.ESCAPE, 0, false, true);
        phone.catchUp();
        check(!phone.activity.hasLeft, "a key that is only held does not leave");
        for (int key : new int[] {Phone.PAGE_UP, Phone.PAGE_DOWN, Phone.MOVE_HOME, Phone.MOVE_END}) {
            phone.press(key);
        }
        Game.back();
        until("Back then leaves", () -> phone.activity.hasLeft);
    }

    private static void relaunch(Phone phone) throws Exception {
        check(phone.moves().length() == 4, "four moves were saved, not " + phone.moves());
        phone.open();
        phone.expectBoard("relaunched");
        phone.playByTouch();
        check(phone.moves().length() == 5, "the game goes on from where it was");
    }

    /** Nothing here forces a frame: the game must wake itself, to think and after its pause. */
    private static void computer(Phone phone) throws Exception {
        Game.openMessage("Up for it? \uD83D\uDE00 https://games.example/?play=hard&first=computer");
        phone.open();
        until("the computer moves", () -> phone.save("game").matches("(?s).*kalah4\\.N\\.\\d.*"));
    }

    /** Names a server, invites over wss, and leaves the app to send the link. */
    private static void invite(Phone phone, int serverPort) throws Exception {
        Phone.Activity activity = phone.activity;
        Relay relay = new Relay(serverPort);
        phone.open();
        Game.openLink("?play=invite");
        tabTo(phone, "join-code");
        expectClearOfKeyboard(phone, "keyboard");
        phone.rotate();
        expectClearOfKeyboard(phone, "keyboard-sideways");
        phone.rotate();

        // The game turns a line's end into a space, and so the text makes the trip both ways.
        Game.edit("join-code", "\u00e7\n\uD83D\uDE00");
        until("the box follows", () -> activity.fieldText.equals("\u00e7 \uD83D\uDE00"));
        phone.catchUp();
        Rectangle box = activity.fieldPlace;
        Game.touch(Phone.DOWN, box.x + box.width + 60, box.y + box.height / 2f);
        phone.catchUp();
        check(activity.field != null, "the keyboard stays while a finger is on the button");
        Game.touch(Phone.UP, 0, 0);
        until("the keyboard goes with the finger", () -> activity.field == null);

        type(phone, "server-address", relay.address());
        String plain = "http://127.0.0.1:" + serverPort + "/";
        for (String way : new String[] {"link", "code"}) {
            Game.openLink("?play=invite");
            until("the server opens a room", () -> phone.save("seats").contains("awaited"));
            phone.photograph("invite");
            phone.press(Phone.ENTER);
            check(activity.shared.startsWith(relay.address() + "?join="), "the link is shared");
            Game.key(Phone.TAB, 0, true, false);
            phone.press(Phone.ENTER);
            check(activity.shared.equals(activity.copied), "the same link is copied");

            phone.goHome();
            phone.expectRest("in the background, online");
            String link = activity.shared.replace(relay.address(), plain);
            String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
            var guest = new ProcessBuilder(java, Scenes.class.getName(), way, way + "-guest", link);
            check(guest.inheritIO().start().waitFor() == 0, "a friend joins by " + way);
            phone.open();
            until("the game connects again", () -> !phone.save("seats").contains("awaited"));
            phone.expectBoard("online");
        }
    }

    /** Enters by a shared link and a typed name, is taken to the first round's game, and moves in it. */
    private static void tournament(Phone phone, int serverPort) throws Exception {
        Script teacher = new Script(serverPort);
        teacher.send("event host " + "1".repeat(32) + " \"A,oware,swiss,1,180+2,yes,no");
        String code = teacher.await("event state ").split(" ")[2];
        Script classmate = new Script(serverPort);
        classmate.send("event attend " + "2".repeat(32) + " " + code);
        classmate.send("event order 1 enter 1.2.3 -");
        classmate.await("event done 1");

        Game.openMessage("Come in: http://127.0.0.1:" + serverPort + "/?event=" + code);
        phone.open();
        until("the door is shown", () -> phone.save("seats").contains("|new|A"));
        type(phone, "entrant-name", "Jo\u00e3o");
        teacher.await("\"Jo\u00e3o");
        teacher.send("event order 2 round 1");
        teacher.await(",yes/no");
        phone.expectBoard("tournament");
        Game.key(0, '6', false, false);
        teacher.await(",N,");
    }

    /** Follows an invite to a server that hangs up. */
    private static void failure(Phone phone) throws Exception {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            server.setSoTimeout(90_000);
            Game.openLink("http://127.0.0.1:" + server.getLocalPort() + "/?join=ACDEFH");
            phone.open();
            server.accept().close();
            until("the cause is in logcat", Phone::hasLoggedSocket);
        }
    }

    private static void joinByLink(Phone phone, String link) throws Exception {
        Game.openLink(link);
        phone.open();
        until("the link joins the room", () -> phone.save("seats").contains("|room "));
    }

    private static void joinByCode(Phone phone, String link) throws Exception {
        String[] serverAndCode = link.split("\\?join=");
        Game.openLink("?play=invite");
        phone.open();
        type(phone, "server-address", serverAndCode[0]);
        type(phone, "join-code", serverAndCode[1].toLowerCase(Locale.ROOT) + " ");
        until("the code joins the room", () -> phone.save("seats").contains("|room "));
    }

    private static void type(Phone phone, String field, String text) throws Exception {
        tabTo(phone, field);
        Game.edit(field, text);
        phone.press(Phone.ENTER);
    }

    private static void tabTo(Phone phone, String field) throws Exception {
        for (int step = 0; step < 20 && !field.equals(phone.activity.field); step++) {
            phone.press(Phone.TAB);
        }
        check(field.equals(phone.activity.field), "the keyboard opens for " + field);
    }

    private static void expectClearOfKeyboard(Phone phone, String name) throws Exception {
        int keyboard = phone.height * 3 / 5;
        phone.coverBottom(keyboard);
        phone.photograph(name);
        int room = phone.height - keyboard - Phone.STATUS_BAR;
        Rectangle clear = new Rectangle(0, Phone.STATUS_BAR, phone.width, room);
        check(clear.contains(phone.activity.fieldPlace), "the field is clear in " + name + ".png");
    }
}
