package mancala;

import static mancala.Checks.check;
import static mancala.Checks.until;

import android.content.Intent;
import android.net.Uri;
import android.os.Bundle;
import java.nio.file.Files;
import java.nio.file.Path;

/** Files that come and go by the system's picker. */
final class Papers {
    private static final Path EXPORT = Path.of("export.txt");

    private Papers() {}

    /** The folder holds what version 1.1 saved. The process dies while the picker is open. */
    static void export(Phone phone) throws Exception {
        String history = phone.save("history").replaceAll("(?s).*?\"record\":\"([^\"]*).*", "$1");
        phone.launch(Phone.link("?open=home"), null);
        phone.reader.press("Progress.*", "Move your progress.*", "Save.*");
        Intent asked = phone.choose(null);
        check(asked.getStringExtra(Intent.EXTRA_TITLE).equals("mancala-progress.txt"), "a name for the file");
        check(!Files.exists(Path.of(Services.saves + "-cache/outgoing")), "no copy stays after backing out");
        phone.reader.press("Save.*");
        phone.choose(Phone.document("no-such-folder/export.txt"));
        phone.reader.find("Could not save the file.");
        check(history.startsWith("kalah4") && phone.save("history").contains(history), "the old games are there");
        phone.reader.press("Save.*");
        Files.writeString(Path.of("request"), phone.awaitPicker()[1].toString());
    }

    static void exported(Phone phone) throws Exception {
        phone.launch(Phone.intent(Intent.ACTION_MAIN), Framework.make(Bundle.class));
        phone.pick(Integer.parseInt(Files.readString(Path.of("request"))), Phone.document(EXPORT));
        phone.reader.find("Save a file");
        until("its provider is told that it is whole", () -> !Framework.calls("close").isEmpty());
        until("the copy is gone", () -> !Files.exists(Path.of(Services.saves + "-cache/outgoing")));
        check(Files.size(EXPORT) > 500, "the export is written");
    }

    static void imported(Phone phone) throws Exception {
        phone.launch(Phone.link("?open=home"), null);
        phone.reader.press("Progress.*", "Move your progress.*", "Choose a file");
        phone.choose(Framework.make(Uri.class, "Scheme", "file", "Path", EXPORT.toString()));
        phone.reader.find("Could not open the file.");
        phone.reader.press("Choose a file");
        phone.choose(Phone.document(EXPORT));
        until("the progress arrives", () -> phone.save("awards").contains("long-chain"));

        phone.back();
        Path game = Files.writeString(Path.of("game.ogn"), "[Variant \"Oware Abapa\"]\r\n\r\n1. F f 2. E e\r\n");
        phone.send(Phone.intent(Intent.ACTION_SEND, Intent.EXTRA_STREAM, Phone.document(game)));
        phone.reader.press("Share.*|Send.*", ".*OGN.*");
        Path saved = Files.writeString(Path.of("saved.ogn"), "longer ".repeat(500));
        phone.choose(Phone.document(saved));
        until("the game is saved", () -> Files.readString(saved).contains("2. E e"));
        check(!Files.readString(saved).contains("longer"), "nothing stays of the file that it replaced");
    }

    static void organiser(Phone phone, String serverPort) throws Exception {
        phone.launch(Phone.link("?play=invite"), null);
        phone.type("Server address", "http://127.0.0.1:" + serverPort + "/");
        phone.send(Phone.link("?open=tournament"));
        phone.reader.press("Create", "Entrants.*", "Paste.*", ".*CSV");
        phone.choose(Phone.document(Files.writeString(Path.of("class.csv"), "Nome\r\nJo\u00e3o Lima\r\nAna Reis\r\n")));
        phone.reader.press("Add 2.*");
        phone.reader.find("Jo\u00e3o Lima.*");
        phone.back();
        phone.reader.press("More", "Standings");
        check(phone.choose(Phone.document("standings.csv")).getType().equals("text/csv"), "a CSV");
        Path standings = Path.of("standings.csv");
        until("the standings are saved", () -> Files.exists(standings) && Files.readString(standings).contains("Place;Name"));
        phone.reader.press("Page to print");
        until("the page is printed", () -> Framework.last("print") != null && Services.page.contains("<table"));
    }
}
