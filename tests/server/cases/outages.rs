//! A database that misbehaves: bad rows, lost changes, dead connections and a corrupt file.

use super::client::{Client, PLAIN, friends, meet, play, secret, wait_until};
use super::games::all_at_once;
use super::nodes::OwnPostgres;
use super::proxy::Proxy;
use crate::harness::{Database, Server};
use std::fs::File;
use std::os::unix::fs::FileExt;

on_both_databases!(
    the_sweep_deletes_every_expired_room_whatever_is_in_it,
    an_unreadable_room_blocks_neither_the_queue_nor_new_rooms_nor_a_leave,
    a_lost_move_is_taken_back_under_a_higher_version,
    a_guest_whose_seat_was_lost_is_told_so,
    is_unhealthy_while_the_rooms_cannot_be_read,
);

fn the_sweep_deletes_every_expired_room_whatever_is_in_it(database: Database) {
    drop(database.serve(&[]));
    database.add_rooms(1_500, 1_200);
    database.execute(
        "UPDATE rooms SET play = 'nonsense' WHERE created_at = 1;
         UPDATE rooms SET version = -1 WHERE created_at = 2;
         UPDATE rooms SET code = 'not a code' WHERE created_at = 3",
    );
    if database.is_sqlite() {
        database.execute("UPDATE rooms SET play = CAST(x'ff' AS TEXT) WHERE created_at = 4");
    }
    let _server = database.serve(&[]);
    wait_until(|| database.number("SELECT rooms FROM lobby") == 300);
    assert_eq!(database.number("SELECT count(*) FROM rooms"), 300);
    assert_eq!(database.number("SELECT count(*) FROM expired"), 1_199);
}

fn an_unreadable_room_blocks_neither_the_queue_nor_new_rooms_nor_a_leave(database: Database) {
    let server = database.serve(&["--max-rooms", "3"]);
    let _oldest = server.seat("create", 0, PLAIN);
    database.execute("UPDATE rooms SET turn_at = -1");
    server.visitor().ask(&format!("leave {}", secret(0)), "left");

    let waiting = server.queue(1);
    let garbage = if database.is_sqlite() { "CAST(x'ff' AS TEXT)" } else { "'nonsense'" };
    database.execute(&format!("UPDATE rooms SET play = {garbage} WHERE quick = 1"));
    let _players = meet([waiting, server.queue(2)]);
    let code = server.seat("create", 3, PLAIN).1.code;

    server.seat("create", 4, PLAIN);
    assert_eq!(database.number("SELECT count(*) FROM rooms WHERE turn_at = -1"), 0);
    server.seat("resume", 3, &code);
}

#[test]
fn an_unreadable_room_does_not_hide_changes_to_the_others() {
    let database = Database::postgres();
    let server = database.serve(&[]);
    let (_host, bad) = server.seat("create", 2, PLAIN);
    let ([mut south, _north], good) = friends(&server, &server);
    // As another node would announce them, in one batch.
    database.execute(&format!(
        "UPDATE rooms SET play = 'nonsense' WHERE code = '{0}';
         UPDATE rooms SET play = '1 kalah4.S.1 - -', version = version + 1 WHERE code = '{1}';
         NOTIFY mancala, '99 {0} {1}'",
        bad.code, good.code
    ));
    south.room(|room| room.record.moves().len() == 1);
}

fn a_lost_move_is_taken_back_under_a_higher_version(database: Database) {
    let server = database.serve(&[]);
    let (mut players, mut room) = friends(&server, &server);
    // First the version goes down. Then it stays the same, as if another node had moved since.
    for (version, kept) in [("version - 1", ""), ("version", "2")] {
        play(&mut players, &mut room, 1);
        let lost = room.version;
        database.execute(&format!(
            "UPDATE rooms SET version = {version}, play = '1 kalah4.S.{kept} - -'"
        ));

        let record = format!("kalah4.S.{kept}").parse().unwrap();
        assert_eq!(server.seat("resume", 1, &room.code).1.record, record);
        for player in &mut players {
            room = player.room(|room| room.version > lost);
            assert_eq!(room.record, record);
        }
    }
    play(&mut players, &mut room, 4);
}

fn a_guest_whose_seat_was_lost_is_told_so(database: Database) {
    let server = database.serve(&[]);
    let ([mut host, mut guest], room) = friends(&server, &server);
    database.execute("UPDATE rooms SET version = 1, north = NULL, north_on = 0, started = 0");
    host.ask(&room.next_move().1, "error rejected");
    host.room(|room| room.presence == "here/awaited");
    guest.hear("error expired");
    server.seat("join", 1, &room.code);
}

/// Returns to the seat as a client does, with a new socket for each try.
fn reconnect(server: &Server, player: usize, code: &str) -> Client {
    let mut seated = None;
    wait_until(|| {
        let client = seated.insert(server.visitor());
        client.reply_to(&format!("resume {} {code}", secret(player))).starts_with("room")
    });
    seated.unwrap()
}

#[test]
fn a_game_goes_on_after_every_connection_goes_silent() {
    let mut database = Database::postgres();
    let proxy = Proxy::start(&database.url);
    database.url.clone_from(&proxy.url);
    let nodes = [database.serve(&[]), database.serve(&[])];
    let (mut players, mut room) = friends(&nodes[0], &nodes[1]);
    play(&mut players, &mut room, 2);

    // The outage must catch the connections in use, since idle ones are checked before they are.
    all_at_once(32, |index, barrier| {
        let mut client = nodes[index % 2].visitor();
        let request = format!("resume {} 222222", secret(9));
        barrier.wait();
        (0..10).for_each(|_| assert_eq!(client.reply_to(&request), "error unknown"));
        if barrier.wait().is_leader() {
            proxy.silence_open_connections();
        }
        barrier.wait();
        client.reply_to(&request)
    });
    drop(players);
    let mut players = [0, 1].map(|player| reconnect(&nodes[player], player, &room.code));
    wait_until(|| nodes.iter().all(Server::is_healthy));
    play(&mut players, &mut room, 4);
}

#[test]
fn a_game_goes_on_after_every_connection_turns_read_only() {
    let postgres = OwnPostgres::start();
    let database = Database::postgres_at(&postgres.url);
    let server = database.serve(&[]);
    let (mut players, mut room) = friends(&server, &server);
    play(&mut players, &mut room, 2);

    // The system's setting reaches open sessions, and the role's overrides it only in new ones.
    database.execute("ALTER ROLE mancala SET default_transaction_read_only = off");
    database.execute("ALTER SYSTEM SET default_transaction_read_only = on");
    postgres.control(&["reload"]);
    let beaten_at = || database.number("SELECT max(beaten_at) FROM nodes");
    for _ in 0..2 {
        let before = beaten_at();
        wait_until(|| beaten_at() > before);
    }
    drop(players);
    play(&mut [0, 1].map(|player| reconnect(&server, player, &room.code)), &mut room, 4);
}

fn is_unhealthy_while_the_rooms_cannot_be_read(database: Database) {
    let server = database.serve(&[]);
    assert!(server.is_healthy());
    database.execute("ALTER TABLE rooms RENAME TO elsewhere");
    wait_until(|| !server.is_healthy());
    database.execute("ALTER TABLE elsewhere RENAME TO rooms");
    wait_until(|| server.is_healthy());
}

#[test]
fn is_unhealthy_once_the_sqlite_file_is_corrupt() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    friends(&server, &server);
    assert!(server.is_healthy());

    // Neither heartbeats nor sweeps read this index, and no player comes to trip on it.
    database.execute("PRAGMA wal_checkpoint(TRUNCATE)");
    let page = database.number("SELECT rootpage FROM sqlite_schema WHERE name = 'rooms_north'");
    let size = database.number("PRAGMA page_size");
    let file = File::options().write(true).open(database.folder.0.join("rooms.db")).unwrap();
    file.write_all_at(&vec![0xAA; size as usize], ((page - 1) * size) as u64).unwrap();

    wait_until(|| !server.is_healthy());
    assert!(server.get("/healthz", "").ends_with("the database file is corrupt\n"));
    assert!(database.log().contains("restore a backup"));
}
