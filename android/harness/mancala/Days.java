package mancala;

import static mancala.Checks.check;
import static mancala.Checks.until;
import static mancala.Framework.calls;
import static mancala.Framework.valuesOf;

import android.app.job.JobParameters;
import android.content.pm.PackageManager;
import android.os.Build;

/** A move a day, with a real server. */
final class Days {
    private Days() {}

    static void notices(Phone phone, String serverPort) throws Exception {
        phone.launch(Phone.link("?play=invite"), null);
        phone.type("Server address", "127.0.0.1:" + serverPort);
        phone.send(Phone.link("?play=invite"));
        until("the server opens a room", () -> phone.save("seats").contains("awaited"));
        check(calls("requestPermissions").isEmpty() && calls("schedule").isEmpty(), "nothing is asked unbidden");
        if (Build.VERSION.SDK_INT < 33) {
            Services.blocksNotices = true;
            phone.reader.press("Tell me when it is my turn");
            phone.reader.find(".*blocked.*");
            until("the checks are stopped", () -> !calls("cancel").isEmpty());
            calls("cancel").clear();
            Services.blocksNotices = false;
        }
        phone.reader.press("Tell me when it is my turn");
        if (Build.VERSION.SDK_INT >= 33) {
            until("the player is asked", () -> !calls("requestPermissions").isEmpty());
            UiThread.run(() -> phone.activity.onRequestPermissionsResult(0, null, new int[] {PackageManager.PERMISSION_GRANTED}));
        }
        phone.reader.find("Done! You will be told.*");
        until("a check is set", () -> !calls("schedule").isEmpty());
        JobParameters job = Framework.make(JobParameters.class, "Extras", valuesOf(Framework.last("schedule")).get("Extras"));
        phone.goHome();

        String code = phone.save("seats").replaceFirst("(?s).*\\|room (\\w+) .*", "$1");
        Script friend = new Script(Integer.parseInt(serverPort));
        friend.send("accept " + "%032d".formatted(Build.VERSION.SDK_INT) + " " + code);
        Object[] notice = nextNotice(job);
        check(notice[0].equals(code) && text(notice).endsWith("has joined your game!"), "the joining is told");
        Object[] tap = (Object[]) valuesOf(valuesOf(valuesOf(notice[2]).get("ContentIntent")).get("Intent")).get("<init>");
        check(valuesOf(tap[1]).get("Text").equals("?join=" + code), "a tap opens that game");
        check(calls("createNotificationChannel").isEmpty() == Build.VERSION.SDK_INT < 26, "a channel where there are any");
        check(calls("cancel").stream().noneMatch(it -> it.length == 1), "the checks go on");

        friend.send("resign " + code + " 1");
        check(text(nextNotice(job)).endsWith("was aborted."), "the ending is told");
        // A game that ended during a check is still waited for, so it may take one more.
        until("the checks end", () -> {
            runCheck(job);
            return calls("cancel").stream().anyMatch(it -> it.length == 1);
        });
    }

    private static String text(Object[] notice) {
        return (String) valuesOf(notice[2]).get("ContentText");
    }

    private static Object[] nextNotice(JobParameters job) throws Exception {
        calls("notify").clear();
        until("a notice", () -> {
            runCheck(job);
            return !calls("notify").isEmpty();
        });
        return calls("notify").get(0);
    }

    private static void runCheck(JobParameters job) throws Exception {
        calls("jobFinished").clear();
        new Notices().onStartJob(job);
        until("the check finishes", () -> !calls("jobFinished").isEmpty());
        Thread.sleep(500);
    }
}
