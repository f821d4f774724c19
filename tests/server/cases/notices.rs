//! Notices and waiting reactions. `tests/browser/notices.test.js` decrypts what is pushed.

use super::client::{Client, PLAIN, play, profile_secret, secret, start, wait_until};
use crate::harness::{Database, Server};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

on_both_databases!(
    each_notice_is_pushed_once_and_outlasts_a_kill,
    a_kill_during_a_move_keeps_both_it_and_its_notice_or_neither,
    a_device_collects_what_is_still_true_and_unseen,
    subscriptions_are_checked_and_limited_and_go_with_their_profile,
    a_reaction_waits_for_an_absent_friend,
);

/// The browser's key and secret in the example of RFC 8291.
const KEYS: &str = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4 BTBZMqHH6r4Tts7J_aSIgg";
const SLOW: &str = "kalah4n,invite,classic,host,1d,unrated,public";
const DUE: &str = "UPDATE notices SET due_at = 1 WHERE is_warning = 0";

/// A push service on loopback that takes every message: its address, and its count of them.
fn push_service() -> (String, Arc<AtomicUsize>) {
    let (listener, count) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(AtomicUsize::new(0)));
    let found = (listener.local_addr().unwrap().to_string(), count.clone());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten().map(BufReader::new) {
            let head = Vec::from_iter(
                (&mut stream).lines().map_while(Result::ok).take_while(|it| !it.is_empty()),
            );
            let length =
                head.iter().find_map(|it| it.strip_prefix("content-length: ")?.parse().ok());
            stream.read_exact(&mut vec![0; length.unwrap()]).unwrap();
            count.fetch_add(1, SeqCst);
            stream
                .get_mut()
                .write_all(
                    b"HTTP/1.1 201 Created\r\nconnection: close\r\ncontent-length: 0\r\n\r\n",
                )
                .unwrap();
        }
    });
    found
}

fn subscribe(client: &mut Client, device: usize, endpoint: &str) -> bool {
    let request =
        format!("notices push {} en https://site.example/ {endpoint} {KEYS}", secret(100 + device));
    client.ask(&request, "notices subscribed").ends_with("yes")
}

/// Whether more may come, and the kind of each notice.
fn collect(server: &Server, device: usize) -> String {
    let reply = server
        .visitor()
        .ask(&format!("notices collect {}", secret(100 + device)), "notices collected");
    Vec::from_iter(reply.split(' ').skip(2).map(|word| word.split(',').nth(1).unwrap_or(word)))
        .join(" ")
}

fn each_notice_is_pushed_once_and_outlasts_a_kill(database: Database) {
    let (service, count) = push_service();
    let flags = ["--mock-push-service", &service];
    let first = database.serve(&flags);
    let mut key = String::new();
    for game in 0..12 {
        let mut players = [first.member(2 * game), first.member(2 * game + 1)];
        key = players[0].ask("notices key", "notices key");
        assert!(subscribe(&mut players[1], game, &format!("http://{service}/{game}")));
        let mut room = start(&mut players, 2 * game, PLAIN);
        play(&mut players, &mut room, 1);
    }
    drop(first);
    let nodes = Vec::from_iter(
        (0..if database.is_sqlite() { 1 } else { 3 }).map(|_| database.serve(&flags)),
    );
    wait_until(|| database.number("SELECT count(*) FROM notices") == 0);
    assert_eq!(count.load(SeqCst), 12);

    let restored =
        Database { url: format!("sqlite:{}", database.back_up("backup")), ..Database::sqlite() };
    for server in nodes.iter().chain([&restored.serve(&[])]) {
        assert_eq!(server.visitor().ask("notices key", "notices key"), key);
    }
}

fn a_kill_during_a_move_keeps_both_it_and_its_notice_or_neither(database: Database) {
    let mut server = database.serve(&[]);
    let mut players = [server.member(0), server.member(1)];
    let mut room = start(&mut players, 0, &SLOW.replace("kalah4n", "oware4"));
    for (device, player) in players.iter_mut().enumerate() {
        player.ask(&format!("notices keep {}", secret(100 + device)), "notices subscribed yes");
    }
    for micros in [0, 200, 500, 1_000, 2_000, 4_000, 8_000, 30_000, 500_000] {
        let ((mover, request), before) = (room.next_move(), room.record.moves().len());
        players[mover].send(&request);
        std::thread::sleep(std::time::Duration::from_micros(micros));
        drop(server);
        server = database.serve(&[]);
        players = [server.member(0), server.member(1)];
        room = players[0].room(|_| true);
        database.execute(DUE);
        let due = if room.record.moves().len() > before { "yes turn" } else { "yes" };
        assert_eq!([mover, 1 - mover].map(|it| collect(&server, it)), ["yes", due]);
    }
    assert!(!room.record.moves().is_empty());
}

fn a_device_collects_what_is_still_true_and_unseen(database: Database) {
    let server = database.serve(&[]);
    let mut players = [server.member(0), server.member(1)];
    for (device, player) in players.iter_mut().enumerate() {
        player.ask(&format!("notices keep {}", secret(100 + device)), "notices subscribed yes");
    }
    let both = || {
        database.execute(DUE);
        [0, 1].map(|device| collect(&server, device))
    };
    assert_eq!(both(), ["no", "no"]);
    let mut room = start(&mut players, 0, SLOW);
    assert_eq!([both(), both()], [["yes joined", "yes"], ["yes", "yes"]]);
    // North's turn came and went.
    play(&mut players, &mut room, 2);
    assert_eq!(both(), ["yes turn", "yes"]);
    play(&mut players, &mut room, 1);
    let mover = room.next_move().0;
    players[mover].send(&format!("notices seen {}", room.code));
    players[mover].ask("lobby", "lobby");
    assert_eq!(both(), ["yes", "yes"]);

    let hours = database.number(
        "SELECT (max(due_at) - (SELECT max(created_at) FROM rooms)) / 3600000 FROM notices",
    );
    assert_eq!(hours, 18);
    database.execute("UPDATE notices SET due_at = 1");
    assert_eq!([mover, 1 - mover].map(|it| collect(&server, it)), ["yes time", "yes"]);

    players[0].send(&format!("resign {} 1", room.code));
    players[1].room(|it| it.is_over());
    assert_eq!(both(), ["no lost", "no won"]);
    let challenge = format!(
        "challenge {} {} kalah4,challenge,classic,host,180+2,unrated,public",
        secret(7),
        players[1].id
    );
    players[0].send(&challenge);
    players[0].room(|it| it.code != room.code);
    assert_eq!(both(), ["no", "no challenge"]);
}

fn subscriptions_are_checked_and_limited_and_go_with_their_profile(database: Database) {
    let (service, count) = push_service();
    let (server, endpoint) =
        (database.serve(&["--mock-push-service", &service]), format!("http://{service}/"));
    let subscriptions = || database.number("SELECT count(*) FROM subscriptions");
    assert!(!subscribe(&mut server.visitor(), 0, &endpoint));
    let mut member = server.member(0);
    let long = format!("{endpoint}{}", "a".repeat(1_000));
    assert!((0..8).all(|device| subscribe(&mut member, device, &long)));
    assert_eq!(subscriptions(), 5);
    member.send(&format!("notices off {}", secret(107)));
    member.ask("lobby", "lobby");
    assert_eq!(subscriptions(), 4);
    member.ask(&format!("rekey {} {}", profile_secret(0), profile_secret(9)), "profile");
    assert_eq!(subscriptions(), 0);
    assert!(subscribe(&mut member, 0, &endpoint));
    member.ask(&format!("delete {}", profile_secret(9)), "left");
    assert_eq!(subscriptions(), 0);

    // Without the flag, the mock is refused on saving, and what was saved with it is refused on sending.
    assert!(subscribe(&mut server.member(1), 0, &endpoint));
    drop(server);
    let server = database.serve(&[]);
    let mut players = [server.member(1), server.member(2)];
    assert!(!subscribe(&mut players[1], 1, &endpoint));
    start(&mut players, 0, PLAIN);
    database.execute(DUE);
    wait_until(|| subscriptions() == 0);
    assert_eq!(count.load(SeqCst), 0);
}

fn a_reaction_waits_for_an_absent_friend(database: Database) {
    let server = database.serve(&[]);
    let mut players = [server.member(0), server.member(1)];
    let (code, [mut south, north]) = (start(&mut players, 0, SLOW).code, players);
    drop(north);
    south.room(|it| it.presence == "here/away");
    south.send(&format!("react {code} wow"));
    south.ask("lobby", "lobby");
    let mut north = server.member(1);
    north.room(|_| true);
    north.ask(&format!("notices seen {code}"), &format!("reaction {code} wow"));
    assert_eq!(database.number("SELECT count(*) FROM reactions"), 0);
}
