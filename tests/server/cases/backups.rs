//! `backup` and `restore`.

use super::client::{PLAIN, Room, friends, play, rated, start, wait_until};
use crate::harness::{Database, program};
use std::fs;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

on_both_databases!(
    a_restore_over_a_killed_server_is_exact_and_keeps_what_it_replaces,
    a_backup_under_load_is_of_one_moment,
    a_bad_file_changes_nothing,
    a_frozen_node_stops_a_restore,
);

impl Database {
    #[track_caller]
    pub fn back_up(&self, name: &str) -> String {
        let file = self.file(name).display().to_string();
        self.order(&["backup", &file]).unwrap();
        file
    }

    fn of_file(path: &str) -> Database {
        Database { url: format!("sqlite:{path}"), ..Database::sqlite() }
    }
}

fn a_restore_over_a_killed_server_is_exact_and_keeps_what_it_replaces(database: Database) {
    database.execute(include_str!("../../fixtures/database-2.sql"));
    let server = database.serve(&super::frozen::KEEP_ALL);
    let (mut players, mut room) = friends(&server, &server);
    play(&mut players, &mut room, 3);
    let (file, backed_up) = (database.back_up("sábado 100%.backup"), room.record.clone());
    play(&mut players, &mut room, 4);

    assert!(database.order(&["restore", &file]).unwrap_err().contains("stop every node"));
    play(&mut players, &mut room, 1);
    drop(server);
    let report = database.order(&["restore", &file]).unwrap();
    assert_eq!(database.contents(), Database::of_file(&file).contents());

    let server = database.serve(&[]);
    let [(south, _), (north, mut restored)] =
        [0, 1].map(|it| server.seat("resume", it, &room.code));
    assert_eq!(restored.record, backed_up);
    play(&mut [south, north], &mut restored, 2);

    let kept = report.trim().split_once(" is in ").unwrap().1;
    let elsewhere = Database::sqlite();
    elsewhere.order(&["restore", "--create", kept]).unwrap();
    assert_eq!(elsewhere.serve(&[]).seat("resume", 0, &room.code).1.record, room.record);
}

fn a_backup_under_load_is_of_one_moment(database: Database) {
    let server = database.serve(&["--max-messages-per-second=100000"]);
    database.add_rooms(10_000, 0);
    let is_done = AtomicBool::new(false);
    let files = std::thread::scope(|scope| {
        for pair in [0, 100_000] {
            let (server, is_done) = (&server, &is_done);
            scope.spawn(move || {
                let mut players = [pair, pair + 1].map(|it| server.member(it));
                for seat in (pair..).step_by(2).take_while(|_| !is_done.load(SeqCst)) {
                    let mut room = start(&mut players, seat, &rated("600+5"));
                    play(&mut players, &mut room, 2);
                    players[0].send(&format!("resign {} 1", room.code));
                    players[0].room(Room::is_over);
                }
            });
        }
        wait_until(|| database.number("SELECT count(*) FROM games") > 0);
        let file = |name| database.file(name).display().to_string();
        let files =
            ["first", "second"].map(file).map(|it| database.order(&["backup", &it]).map(|_| it));
        is_done.store(true, SeqCst);
        files.map(Result::unwrap)
    });
    // A game's end changes three tables in one transaction.
    let [first, second] = files.map(|file| {
        let backup = Database::of_file(&file);
        let games = backup.number("SELECT count(*) FROM games");
        assert_eq!(backup.number("SELECT count(*) FROM rooms WHERE play LIKE '%resigned%'"), games);
        assert_eq!(backup.number("SELECT sum(wins) FROM opponents"), games);
        games
    });
    assert!(first < second, "no game ended during a backup");
}

fn a_bad_file_changes_nothing(database: Database) {
    database.execute(include_str!("../../fixtures/database-2.sql"));
    let (before, sound) = (database.contents(), fs::read(database.back_up("sound")).unwrap());
    let (pages, seal) = sound.split_at(sound.len() / 512 * 512);
    let changed = |from: &str, to: &str| {
        let at = sound.windows(from.len()).position(|it| it == from.as_bytes()).unwrap();
        [&sound[..at], to.as_bytes(), &sound[at + to.len()..]].concat()
    };
    let later = Database::sqlite();
    later.execute(
        "CREATE TABLE migrations (version BIGINT); INSERT INTO migrations VALUES (1), (2), (3), (99)",
    );
    for (content, cause) in [
        (changed("oware4", "oware5"), "checksum is wrong"),
        ([&pages[4096..], seal].concat(), "checksum is wrong"),
        (sound[..sound.len() - 5].to_vec(), "checksum is wrong"),
        (sound[..10_000].to_vec(), "cut short"),
        (pages.to_vec(), "no checksum"),
        (sound[..8_192].to_vec(), "malformed"),
        (changed("mancala-backup 1", "mancala-backup 9"), "version 9"),
        (fs::read(later.file("rooms.db")).unwrap(), "this server knows only"),
        (b"PGDMP".to_vec(), "not a backup"),
        (Vec::new(), "not a backup"),
    ] {
        let file = database.file("bad");
        fs::write(&file, content).unwrap();
        let complaint = database.order(&["restore", file.to_str().unwrap()]).unwrap_err();
        assert!(complaint.contains(cause) && complaint.contains("bad"), "{cause}: {complaint}");
    }
    assert!(database.order(&["restore", "no-such-file"]).unwrap_err().contains("no-such-file"));
    assert_eq!(database.contents(), before);
}

fn signal(name: &str, process: u32) {
    let kill = format!("kill -{name} {process}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

fn a_frozen_node_stops_a_restore(database: Database) {
    let server = database.serve(&[]);
    let file = database.back_up("night");
    // It must not be frozen in the middle of a write, since this test's own would wait for that.
    database.with_connection(async |connection| {
        use sqlx::Executor;
        let begin = if database.is_sqlite() { "BEGIN IMMEDIATE" } else { "BEGIN; LOCK cluster" };
        connection.execute(begin).await.unwrap();
        signal("STOP", server.process.id());
        connection.execute("UPDATE nodes SET beaten_at = 1; COMMIT").await.unwrap();
    });
    assert!(database.order(&["restore", &file]).unwrap_err().contains("stop every node"));
}

#[test]
fn a_restore_names_its_target_and_does_nothing_unusual_unasked() {
    let (source, target) = (Database::sqlite(), Database::sqlite());
    source.execute(include_str!("../../fixtures/database-2.sql"));
    let [plain, path] = [&source, &target].map(|it| it.file("rooms.db").display().to_string());
    let complaint = target.order(&["restore", &source.back_up("night")]).unwrap_err();
    assert!(complaint.contains(&path) && complaint.contains("--create"), "{complaint}");
    assert!(target.order(&["restore", "--create", &plain]).unwrap_err().contains("--unchecked"));
    assert_eq!(fs::read_dir(&target.folder.0).unwrap().count(), 0);
    assert!(target.order(&["restore", "--create", "--unchecked", &plain]).unwrap().contains(&path));
    assert_eq!(target.number("SELECT count(*) FROM rooms"), 4);
}

/// On PostgreSQL, a lock can keep the backup waiting half way.
#[test]
fn an_interrupted_backup_leaves_no_draft_and_a_killed_one_leaves_it_to_the_next() {
    let (database, neighbour) = (Database::postgres(), Database::sqlite());
    for each in [&database, &neighbour] {
        each.execute(include_str!("../../fixtures/database-2.sql"));
    }
    let drafts = || {
        let names = fs::read_dir(&database.folder.0).unwrap().map(|it| it.unwrap().file_name());
        names.filter(|name| name.to_str().unwrap().contains("draft")).count()
    };
    let file = database.file("night").display().to_string();
    database.with_connection(async |connection| {
        sqlx::raw_sql("BEGIN; LOCK events").execute(connection).await.unwrap();
        for (name, left) in [("TERM", 0), ("KILL", 1)] {
            let mut command = Command::new(program());
            command.args(["backup", &file, "--database", &database.url]).stderr(Stdio::null());
            let mut backup = command.spawn().unwrap();
            wait_until(|| drafts() > 0);
            neighbour.order(&["backup", &file]).unwrap();
            assert_eq!(drafts(), 1, "a draft that is in use was removed");
            signal(name, backup.id());
            assert!(!backup.wait().unwrap().success());
            assert_eq!(drafts(), left);
        }
    });
    fs::write(database.file(".mancala-draft-aB3dE6"), "from version 1.1").unwrap();
    database.back_up("night");
    assert_eq!(drafts(), 0);
}

#[test]
fn a_backup_goes_from_sqlite_to_postgres_and_back_unchanged() {
    for fixture in [
        include_str!("../../fixtures/database-1.sql"),
        include_str!("../../fixtures/database-2.sql"),
    ] {
        let [first, second, third] = [Database::sqlite(), Database::postgres(), Database::sqlite()];
        first.execute(fixture);
        let report = second.order(&["restore", &first.back_up("out")]).unwrap();
        let (password, name) = (second.url.split([':', '@']).nth(2), second.url.rsplit('/').next());
        assert!(report.contains(name.unwrap()) && !report.contains(password.unwrap()), "{report}");
        third.order(&["restore", "--create", &second.back_up("back")]).unwrap();
        assert_eq!([second.contents(), third.contents()], [first.contents(), first.contents()]);
        assert!(second.serve(&[]).is_healthy());
    }
}

#[test]
fn a_ruined_file_is_restored_over_and_kept() {
    let database = Database::sqlite();
    database.serve(&[]).seat("create", 0, PLAIN);
    let file = database.back_up("sound");
    for name in ["rooms.db", "rooms.db-wal"] {
        fs::write(database.file(name), [0xAA; 8192]).unwrap();
    }
    assert!(database.order(&["backup", &file]).is_err());
    let report = database.order(&["restore", &file]).unwrap();
    assert!(report.contains("may be back"), "{report}");
    assert_eq!(fs::read(report.trim().split_once(" is in ").unwrap().1).unwrap(), [0xAA; 8192]);
    assert_eq!(database.number("SELECT count(*) FROM rooms"), 1);
}

#[test]
fn a_backup_replaces_only_a_backup_and_makes_no_database() {
    let database = Database::sqlite();
    let own_file = database.file("rooms.db").display().to_string();
    assert!(database.order(&["backup", &format!("{own_file}.backup")]).is_err());
    assert_eq!(fs::read_dir(&database.folder.0).unwrap().count(), 0);
    drop(database.serve(&[]));
    assert!(database.order(&["backup", &own_file]).unwrap_err().contains("left alone"));
    assert_eq!(database.back_up("daily"), database.back_up("daily"));
}
