package mancala;

import static mancala.Phone.check;
import static mancala.Phone.until;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** Opens each kind of link, and leaves its screen by Android 16's Back. */
final class Screens {
    private Screens() {}

    static void visitAll(Phone phone, int serverPort) throws Exception {
        String server = "http://127.0.0.1:" + serverPort + "/";
        BackGesture.listenTo(phone.activity);
        phone.open();
        for (String rules : new String[] {"avalanche4", "oware4", "kalah4"}) {
            String start = rules.equals("oware4") ? "classic" : "fair";
            Game.openLink("?play=friend&rules=" + rules + "&start=" + start);
            String record = "(?s).*" + rules + (start.equals("fair") ? "\\.\\d+_.*" : "\\.S.*");
            until("a link starts " + rules, () -> phone.save("game").matches(record));
            phone.expectBoard(rules);
        }

        Script host = new Script(serverPort), guest = new Script(serverPort);
        host.send("create " + "3".repeat(32) + " oware4,invite,classic,host,-,unrated,public");
        String code = host.await("room ").split(" ")[1];
        guest.send("accept " + "4".repeat(32) + " " + code);
        guest.await("room ");

        Set<Integer> seen = new HashSet<>(Set.of(look(phone, "board")));
        String[] links = {
            "open=ladder", "open=daily", "open=privacy", "open=profile", "game=oware4.S.1122", "watch=" + code,
        };
        for (String link : links) {
            String name = link.startsWith("open") ? link.substring(5) : link.split("=")[0];
            Game.openLink(server + "?" + link);
            if (name.equals("watch")) {
                host.await(" here/here 1 ");
            }
            int screen = look(phone, name);
            check(seen.add(screen), link + " opens a screen of its own");
            phone.activity.back.onBackInvoked();
            check(look(phone, "after-" + name) != screen, "Back leaves " + name);
            check(!phone.activity.hasLeft, "Back from " + name + " stays in the app");
        }
        Game.openLink(server + "?open=home");
        check(seen.add(look(phone, "home")), "home opens");
        until("Back leaves the app in the end", () -> {
            phone.activity.back.onBackInvoked();
            phone.catchUp();
            return phone.activity.hasLeft;
        });
    }

    /** A hash of the screen, once it has stopped changing. */
    private static int look(Phone phone, String name) throws Exception {
        int[] last = {0};
        until(name + " comes to rest", () -> {
            Thread.sleep(400);
            BufferedImage picture = phone.photograph(name);
            int before = last[0];
            last[0] = Arrays.hashCode(picture.getRGB(0, 0, phone.width, phone.height, null, 0, phone.width));
            return last[0] == before;
        });
        return last[0];
    }
}
