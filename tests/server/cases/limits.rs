//! Passing each limit gets a clear refusal, and costs nobody else anything.

use super::client::{HELLO, PLAIN, Room, friends, play, quick, secret, wait_until};
use crate::harness::{Database, Folder, Server};
use std::io::{Read, Write};

on_both_databases!(
    unjoined_invites_make_way_until_the_server_is_full,
    deserted_games_make_way_only_if_they_have_no_move,
    wrong_codes_and_new_rooms_are_counted_by_address,
    a_flood_closes_its_own_socket,
    sockets_are_counted_by_a_forwarded_address_only_when_told,
    silent_and_slow_connections_are_dropped,
);

fn unjoined_invites_make_way_until_the_server_is_full(database: Database) {
    let server = database.serve(&["--max-rooms", "3"]);
    let (_players, game) = friends(&server, &server);
    let (mut oldest, _) = server.seat("create", 2, PLAIN);
    std::thread::sleep(std::time::Duration::from_millis(5));
    let invites = [3, 4].map(|host| server.seat("create", host, PLAIN).1);
    oldest.hear("error expired");

    let _guests = [0, 1].map(|index| server.seat("join", 5 + index, &invites[index].code));
    assert_eq!(
        server.visitor().reply_to(&format!("create {} {PLAIN}", secret(7))),
        "error server-full"
    );
    assert_eq!(server.visitor().reply_to(&quick(7)), "error server-full");
    server.seat("resume", 0, &game.code);
}

fn deserted_games_make_way_only_if_they_have_no_move(database: Database) {
    let server = database.serve(&["--max-rooms", "3"]);
    let (mut players, mut played) = friends(&server, &server);
    play(&mut players, &mut played, 1);
    drop(players);
    let join_and_go = |host: usize| {
        let (_, room) = server.seat("create", host, PLAIN);
        let (mut guest, _) = server.seat("join", host + 1, &room.code);
        // A resignation is no move, and must not protect the room.
        if host.is_multiple_of(4) {
            guest.send(&format!("resign {} 1", room.code));
            guest.room(Room::is_over);
        }
        drop(guest);
        wait_until(|| {
            database.number("SELECT count(*) FROM rooms WHERE south_on + north_on > 0") == 0
        });
        room.code
    };
    let codes = [2, 4, 6, 8].map(join_and_go);

    let resume =
        |player, code| server.visitor().reply_to(&format!("resume {} {code}", secret(player)));
    assert_eq!([resume(2, &codes[0]), resume(4, &codes[1])], ["error expired"; 2]);
    assert!(resume(6, &codes[2]).starts_with("room"));
    assert_eq!(server.seat("resume", 0, &played.code).1.record, played.record);
}

#[test]
fn a_client_that_stops_reading_a_file_is_dropped() {
    // Far more than the system buffers for a connection.
    const SIZE: u64 = 200 << 20;
    let (database, site) = (Database::sqlite(), Folder::new());
    std::fs::File::create(site.0.join("large")).unwrap().set_len(SIZE).unwrap();
    let server = database.serve(&["--silence-seconds", "1", "--web", site.0.to_str().unwrap()]);
    let mut stalled = server.stream();
    stalled.write_all(b"GET /large HTTP/1.1\r\nhost: a\r\n\r\n").unwrap();
    let mut status = [0; 12];
    stalled.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 200");
    // Writing is how a client that reads nothing can tell that the other end has closed.
    wait_until(|| stalled.write_all(b"\r\n").is_err());
}

fn wrong_codes_and_new_rooms_are_counted_by_address(database: Database) {
    let flags =
        ["--max-guesses-per-minute", "1", "--max-rooms-per-minute", "1", "--trust-forwarded"];
    let server = database.serve(&flags);
    let codes = [0, 1, 2, 3, 4].map(|host| server.seat("create", host, PLAIN).1.code);
    assert_eq!(server.visitor().reply_to(&quick(5)), "error too-many-rooms");
    assert_eq!(server.seat("create", 0, PLAIN).1.code, codes[0]);

    server.seat("join", 10, &codes[0]);
    for _ in 0..5 {
        assert_eq!(
            server.visitor().reply_to(&format!("join {} 222222", secret(11))),
            "error unknown"
        );
    }
    let right = format!("join {} {}", secret(11), codes[1]);
    assert_eq!(server.visitor().reply_to(&right), "error too-many-guesses");
    server.seat("join", 10, &codes[0]);

    server.visitor_from("192.0.2.2").ask(&right, "room");
}

fn a_flood_closes_its_own_socket(database: Database) {
    let server = database.serve(&["--max-messages-per-second", "2"]);
    let (mut calm, mut flooder) = (server.visitor(), server.socket());
    (0..50).for_each(|_| flooder.send(HELLO));
    let replies = std::iter::repeat_with(|| flooder.next()).take_while(|reply| reply != "closed");
    let replies: Vec<_> = replies.filter(|reply| reply != "ping").collect();
    assert!((7..30).contains(&replies.len()), "{replies:?}");
    assert_eq!(replies.last().unwrap(), "error too-fast");
    calm.ask(HELLO, "welcome 2");
}

fn sockets_are_counted_by_a_forwarded_address_only_when_told(database: Database) {
    let admitted = |server: &Server, from: &str| {
        let mut client = server.socket_from(from);
        match client.reply_to(HELLO).as_str() {
            "welcome 2" => Some(client),
            "error too-many-connections" => None,
            other => panic!("{other}"),
        }
    };
    let flags = ["--max-connections-per-address", "1", "--max-connections", "3"];
    let server = database.serve(&flags);
    let first = admitted(&server, "192.0.2.1").unwrap();
    assert!(admitted(&server, "192.0.2.2").is_none());
    drop(first);
    wait_until(|| admitted(&server, "192.0.2.2").is_some());

    let server = database.serve(&[&flags[..], &["--trust-forwarded"]].concat());
    let addresses = [
        "192.0.2.1",
        "198.51.100.7, 192.0.2.1:5000",
        "2001:db8::1",
        "2001:db8::2",
        "2001:db8:0:1::1",
        "192.0.2.3",
    ];
    let clients = addresses.map(|from| admitted(&server, from));
    assert_eq!(clients.each_ref().map(Option::is_some), [true, false, true, false, true, false]);
}

fn silent_and_slow_connections_are_dropped(database: Database) {
    let server = database.serve(&["--silence-seconds", "2"]);
    let mut slow = server.stream();
    slow.write_all(b"GET /healthz HTTP/1.1\r\nhost:").unwrap();
    let ([mut answering, mut silent], _) = friends(&server, &server);

    answering.room(|room| room.presence == "here/away");
    assert!(std::iter::repeat_with(|| silent.next()).take(6).any(|reply| reply == "closed"));
    let mut response = String::new();
    slow.read_to_string(&mut response).unwrap();
    assert!(!response.contains("200"));
}
