//! What the database's files hold, and who can read them.

use super::client::{secret, wait_until};
use crate::harness::Database;
use std::fs;
use std::os::unix::fs::PermissionsExt;

on_both_databases!(deleted_names_leave_the_files_of_a_running_server);

impl Database {
    /// On PostgreSQL, these are the files of the tables and not of the cluster's log.
    fn has_in_its_files(&self, name: &str) -> bool {
        if self.is_sqlite() {
            let read = |file| fs::read(self.file(file)).unwrap_or_default();
            let bytes = ["rooms.db-wal", "rooms.db"].map(read).concat();
            return bytes.windows(name.len()).any(|it| it == name.as_bytes());
        }
        self.execute("CHECKPOINT");
        0 < self.number(&format!(
            "SELECT count(*) FROM pg_database, pg_ls_dir('base/' || oid) AS file
             WHERE datname = current_database() AND 0 <
             position('{name}' IN pg_read_binary_file('base/' || oid || '/' || file, 0, 9999999, true))"
        ))
    }
}

fn deleted_names_leave_the_files_of_a_running_server(database: Database) {
    let server = database.serve(&[]);
    let mut organiser = server.visitor();
    let host = |number| format!("event host {} \"A,kalah,swiss,5,180+2,yes,no", secret(number));
    let code = organiser.ask(&host(0), "event state").split(' ').nth(2).unwrap().to_owned();
    organiser.ask("event order 1 add \"Anacleto", "event done");
    organiser.ask(&host(1), "event state");
    organiser.ask("event order 1 add \"Zuleide \"Ximena \"Wanderley", "event done");
    for (order, reply, name) in [
        ("2 remove 0", "event done", "Zuleide"),
        ("3 rename 1 \"Bia", "event done", "Ximena"),
        ("4 delete", "error expired", "Wanderley"),
    ] {
        assert!(database.has_in_its_files(name));
        organiser.ask(&format!("event order {order}"), reply);
        wait_until(|| {
            organiser.send(super::client::PONG);
            !database.has_in_its_files(name)
        });
    }
    assert!(database.has_in_its_files("Anacleto"));
    database.order(&["remove-event", &code]).unwrap();
    assert!(!database.has_in_its_files("Anacleto"));
}

#[test]
fn a_name_that_a_long_read_kept_in_postgres_leaves_after_it() {
    let database = Database::postgres();
    let server = database.serve(&[]);
    let mut organiser = server.visitor();
    organiser.ask(
        &format!("event host {} \"Zuleide,kalah,swiss,5,180+2,yes,no", secret(0)),
        "event state",
    );
    let file = || database.number("SELECT CAST(pg_relation_filenode('events') AS BIGINT)");
    std::thread::scope(|scope| {
        scope.spawn(|| {
            database.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT pg_sleep(6); COMMIT")
        });
        let reading = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'";
        wait_until(|| database.number(reading) == 1);
        let before = file();
        organiser.ask("event order 1 delete", "error expired");
        wait_until(|| file() != before);
    });
    wait_until(|| !database.has_in_its_files("Zuleide"));
}

/// Rows that grow move between the pages of their table, and SQLite leaves copies of some behind.
/// An overflow page never moves, and begins with a page's number where the others have their kind.
#[test]
fn names_are_only_in_overflow_pages() {
    let database = Database::sqlite();
    database.execute(include_str!("../../fixtures/database-2.sql"));
    let server = database.serve(&[]);
    let host = format!("event host {} \"Zuleide,kalah,swiss,5,180+2,yes,no", secret(0));
    server.visitor().ask(&host, "event state");
    let file = fs::read(database.back_up("copy")).unwrap();
    for name in ["Zuleide", "Bia Lima"] {
        let has_name = |page: &&[u8]| page.windows(name.len()).any(|it| it == name.as_bytes());
        assert_eq!(file.chunks(4096).filter(has_name).map(|page| page[0]).collect::<Vec<_>>(), [0]);
    }
}

#[test]
fn names_that_an_earlier_server_deleted_leave_the_file() {
    let database = Database::sqlite();
    database.execute(include_str!("../../fixtures/database-2.sql"));
    database.execute(
        "PRAGMA secure_delete = OFF;
         INSERT INTO events VALUES ('222222', 1, 'key', 'entrant 1.2.3 0 in Zuleide', 0, 1);
         DELETE FROM events WHERE code = '222222'",
    );
    assert!(database.has_in_its_files("Zuleide"));
    let _server = database.serve(&[]);
    wait_until(|| !database.has_in_its_files("Zuleide"));
}

#[test]
fn only_its_owner_can_read_a_database_or_a_copy_of_it() {
    let database = Database::sqlite();
    let files = || {
        let all = fs::read_dir(&database.folder.0).unwrap().map(|entry| entry.unwrap().path());
        all.filter(|path| !path.ends_with("log")).collect::<Vec<_>>()
    };
    let expect_private = |count| {
        let modes =
            files().into_iter().map(|it| it.metadata().unwrap().permissions().mode() & 0o777);
        assert_eq!(modes.collect::<Vec<_>>(), vec![0o600; count], "{:?}", files());
    };
    let open_up = |file| fs::set_permissions(file, fs::Permissions::from_mode(0o644)).unwrap();
    drop(database.serve(&[]));
    expect_private(3);
    files().into_iter().for_each(open_up);
    drop(database.serve(&[]));
    expect_private(3);

    let file = database.back_up("daily");
    database.order(&["restore", &file]).unwrap();
    fs::write(database.file("rooms.db"), "ruined").unwrap();
    open_up(database.file("rooms.db"));
    database.order(&["restore", &file]).unwrap();
    expect_private(4);
}
