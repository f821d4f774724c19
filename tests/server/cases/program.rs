//! Starting, stopping, monitoring, and the site.

use super::client::{friends, play, wait_until};
use crate::harness::{Database, Folder, program};
use std::fs;
use std::process::Command;

on_both_databases!(reports_its_work_and_stops_gracefully, refuses_a_later_versions_database);

fn reports_its_work_and_stops_gracefully(database: Database) {
    let mut server = database.serve(&[]);
    let (mut players, mut room) = friends(&server, &server);
    play(&mut players, &mut room, 3);
    for greeting in ["hello 1", "hello 9"] {
        assert!(server.socket().ask(greeting, "error version").contains("update the game"));
    }
    let expected = [
        "mancala_connections 2\n",
        "mancala_rooms 1\n",
        "mancala_nodes 1\n",
        "mancala_games_total 1\n",
        "mancala_moves_total 3\n",
        "mancala_refusals_total{reason=\"version\"} 2\n",
    ];
    wait_until(|| {
        let metrics = server.get("/metrics", "");
        expected.iter().all(|line| metrics.contains(line))
    });

    let terminate = format!("kill -TERM {}", server.process.id());
    assert!(Command::new("sh").args(["-c", &terminate]).status().unwrap().success());
    for mut player in players {
        player.hear("error unavailable");
        assert_eq!(player.reply(), "closed");
    }
    assert!(server.process.wait().unwrap().success());
    let log = database.log();
    assert!(log.lines().all(|line| line.starts_with("{\"timestamp\":")), "{log}");
    assert!(log.contains("\"message\":\"stopping\"") && !log.contains(&room.code), "{log}");

    let (_, resumed) = database.serve(&[]).seat("resume", 0, &room.code);
    assert_eq!((resumed.record, resumed.presence.as_str()), (room.record, "here/away"));
}

fn complaint(mut command: Command, flags: &[&str]) -> String {
    let output = command.args(flags).output().unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

fn refuses_a_later_versions_database(database: Database) {
    drop(database.serve(&[]));
    database.execute("INSERT INTO migrations SELECT max(version) + 1 FROM migrations");
    assert!(complaint(database.command(&program()), &[]).contains("this server knows only"));
}

#[test]
fn warns_of_a_site_with_no_front_page() {
    let (database, site) = (Database::sqlite(), Folder::new());
    let warnings_after_a_start = || {
        drop(database.serve(&["--web", site.0.to_str().unwrap()]));
        database.log().matches("no index.html").count()
    };
    assert_eq!(warnings_after_a_start(), 1);
    fs::write(site.0.join("index.html"), "page").unwrap();
    assert_eq!(warnings_after_a_start(), 1);
}

#[test]
fn names_the_cause_when_it_cannot_start() {
    let mut database = Database::sqlite();
    let running = database.serve(&[]);
    let mut same_port = Command::new(program());
    same_port.args(["--listen", &running.address, "--database", &database.url]);
    assert!(complaint(same_port, &[]).contains(&format!("cannot listen on {}", running.address)));
    for (flags, cause) in [
        (["--web", "no/such/folder"], "no such folder"),
        (["--allow-server", "wss://a.example; script-src *"], "expected an origin"),
        (["--max-rooms", "0"], "--max-rooms"),
    ] {
        assert!(complaint(database.command(&program()), &flags).contains(cause), "{cause}");
    }

    let folder = database.folder.0.display().to_string();
    fs::write(format!("{folder}/notes.txt"), "Not a database. ".repeat(100)).unwrap();
    let postgres = Database::postgres().url;
    for (url, cause) in [
        ("rooms.db".to_owned(), "expected sqlite:PATH"),
        (format!("sqlite:{folder}/missing/rooms.db"), "missing/rooms.db"),
        (format!("sqlite:{folder}/notes.txt"), "not a database"),
        (postgres.replace("mancala:", "mancala:hunter2"), "password authentication failed"),
    ] {
        database.url = url;
        let complaint = complaint(database.command(&program()), &[]);
        assert!(complaint.contains(cause) && !complaint.contains("hunter2"), "{complaint}");
    }
}

#[test]
fn a_sqlite_path_is_taken_as_written() {
    let mut database = Database::sqlite();
    let path = database.folder.0.join("jogos de sábado #1 100%.db");
    database.url = format!("sqlite:{}", path.display());
    drop(database.serve(&[]));
    assert!(path.exists());
}

#[test]
fn serves_the_site_so_that_an_update_takes_effect() {
    let (database, parent) = (Database::sqlite(), Folder::new());
    let site = parent.0.join("web");
    fs::create_dir(&site).unwrap();
    for (name, content) in [
        ("../private.txt", "private"),
        ("index.html", "one"),
        ("game.0123abcd.wasm", "plain"),
        ("game.0123abcd.wasm.br", "brotli"),
        ("game.0123abcd.wasm.gz", "gzip"),
        ("app.webmanifest", "{}"),
        ("mancala.apk", "apk"),
    ] {
        fs::write(site.join(name), content).unwrap();
    }
    let flags = ["--web", site.to_str().unwrap(), "--allow-server", "https://play.example/m/"];
    let server = database.serve(&flags);
    let wasm = "/game.0123abcd.wasm";
    for (path, headers, expected) in [
        ("/?join=ACDEFH", "", &["200 OK", "text/html", "no-cache", "default-src 'none'"][..]),
        ("/", "", &["connect-src 'self' wss://play.example ws://a wss://a\r\n"]),
        (wasm, "", &["application/wasm", "immutable", "\r\n\r\nplain"]),
        (wasm, "accept-encoding: gzip\r\n", &["content-encoding: gzip", "\r\n\r\ngzip"]),
        (wasm, "accept-encoding: gzip, br\r\n", &["application/wasm", "vary:", "\r\n\r\nbrotli"]),
        ("/game.99999999.wasm", "", &["404", "no-cache"]),
        ("/app.webmanifest", "", &["application/manifest+json", "no-cache"]),
        ("/mancala.apk", "", &["application/vnd.android.package-archive"]),
        ("/%2e%2e/private.txt", "", &["404"]),
    ] {
        let response = server.get(path, headers);
        assert!(expected.iter().all(|part| response.contains(part)), "{path}: {response}");
    }

    let page = server.get("/", "");
    let tag = page.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    let revalidate = || server.get("/", &format!("if-none-match: {tag}\r\n"));
    assert!(revalidate().starts_with("HTTP/1.1 304"));
    // The same length and the same date, as from an archive.
    let index = site.join("index.html");
    let modified = fs::metadata(&index).unwrap().modified().unwrap();
    fs::write(&index, "two").unwrap();
    fs::File::options().write(true).open(&index).unwrap().set_modified(modified).unwrap();
    assert!(revalidate().ends_with("two"));
}
