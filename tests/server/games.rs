//! Games on one node.

use crate::client::{Room, friends, play, secret};
use crate::harness::{Database, Server};
use std::collections::HashMap;
use std::sync::{Barrier, Mutex};
use std::{fs, thread};
use tokio_tungstenite::tungstenite::Message;

on_both_databases!(
    no_acknowledged_move_is_lost_to_sigkill,
    bad_messages_change_nothing_and_disturb_nobody,
    one_seat_works_in_two_tabs,
    only_one_of_many_guests_gets_the_seat,
    two_hundred_arrivals_make_a_hundred_games,
    the_queue_holds_nobody_twice_and_nobody_who_has_gone,
    only_a_quick_match_can_be_claimed,
);

fn no_acknowledged_move_is_lost_to_sigkill(database: Database) {
    let server = database.serve(&[]);
    let (mut players, Room { code, mut record, .. }) = friends(&server, &server);
    play(&mut players, &mut record, 7);
    drop(server);

    let server = database.serve(&[]);
    let mut players = [0, 1].map(|player| {
        let (client, room) = server.seat("resume", player, &code);
        assert_eq!(room.record, record);
        client
    });
    play(&mut players, &mut record, 200);
    assert!(record.position().outcome().is_some());

    for file in fs::read_dir(&database.folder.0).unwrap() {
        let content = fs::read(file.unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&content).contains(&secret(0)), "a secret was written");
    }
}

fn bad_messages_change_nothing_and_disturb_nobody(database: Database) {
    let server = database.serve(&[]);
    let (mut bystanders, Room { mut record, .. }) = friends(&server, &server);
    let (mut host, Room { code, .. }) = server.seat("create", 2, "kalah4");
    server.seat("join", 3, &code);
    host.send("move 1 0 3");
    let before = host.room(|room| room.record.moves().len() == 1).record;
    drop(host);

    for (player, message, answer) in [
        (3, Message::text("move 1 1 1"), "error rejected"),
        (2, Message::text("move 1 0 3"), "error rejected"),
        (2, Message::text("move 1 1 3"), "error rejected"),
        (2, Message::text("move 2 1 1"), "error rejected"),
        (2, Message::text("move 1 1 7"), "error malformed"),
        (2, Message::text("move 1 1 1\0"), "error malformed"),
        (2, Message::text(""), "error malformed"),
        (2, Message::binary("move 1 1 1"), "error malformed"),
        (2, Message::text("move 1 1 1".repeat(26)), "error too-long"),
        (2, Message::text("move 1 1 1".repeat(2_000)), "error too-long"),
    ] {
        let (mut client, room) = server.seat("resume", player, &code);
        assert_eq!(room.record, before);
        client.0.send(message).unwrap();
        let mut replies = std::iter::repeat_with(|| client.reply());
        assert_eq!(replies.find(|reply| !reply.starts_with("room")).unwrap(), answer);
        assert_eq!(client.reply() == "closed", answer != "error rejected");
        play(&mut bystanders, &mut record, 1);
    }
    assert_eq!(server.seat("resume", 3, &code).1.record, before);
}

fn one_seat_works_in_two_tabs(database: Database) {
    let server = database.serve(&[]);
    let ([mut first, mut guest], room) = friends(&server, &server);
    let (mut second, _) = server.seat("resume", 0, &room.code);
    first.send("move 1 0 3");
    second.room(|room| room.record.moves().len() == 1);
    drop(first);
    second.send("move 1 1 1");
    assert_eq!(guest.room(|room| room.record.moves().len() == 2).opponent, "here");
    drop(second);
    guest.room(|room| room.opponent == "away");
}

/// What each of `count` threads gives, when they all start together.
pub fn all_at_once<T: Send>(count: usize, work: impl Fn(usize, &Barrier) -> T + Sync) -> Vec<T> {
    let (start, work) = (&Barrier::new(count), &work);
    thread::scope(|scope| {
        let threads: Vec<_> = (0..count).map(|n| scope.spawn(move || work(n, start))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

fn only_one_of_many_guests_gets_the_seat(database: Database) {
    let server = database.serve(&[]);
    let (_, room) = server.seat("create", 100, "kalah4");
    assert!(server.get(&format!("/?join={}", room.code), "").starts_with("HTTP/1.1 404"));
    let replies = all_at_once(20, |guest, start| {
        let mut client = server.client();
        start.wait();
        client.ask(&format!("join {} {}", secret(guest), room.code))
    });
    assert_eq!(replies.iter().filter(|reply| reply.starts_with("room")).count(), 1);
    assert_eq!(replies.iter().filter(|&reply| reply == "error full").count(), 19);
}

pub fn pairs_two_hundred(nodes: &[Server]) {
    let mut seats = all_at_once(200, |player, start| {
        let mut client = nodes[player % nodes.len()].client();
        start.wait();
        client.send(&format!("quick {}", secret(player)));
        (client.room(|_| true), client)
    });
    let mut games: HashMap<&str, Vec<&str>> = HashMap::new();
    for (room, _) in &seats {
        games.entry(&room.code).or_default().push(&room.side);
    }
    assert_eq!(games.len(), 100);
    assert!(games.values().all(|sides| sides == &["S", "N"] || sides == &["N", "S"]));

    // A hundred moves at once are more than one statement holds.
    for (_, client) in seats.iter_mut().filter(|(room, _)| room.side == "S") {
        client.send("move 1 0 1");
    }
    for (_, client) in &mut seats {
        client.room(|room| room.record.moves().len() == 1);
    }
}

fn two_hundred_arrivals_make_a_hundred_games(database: Database) {
    pairs_two_hundred(&[database.serve(&[])]);
}

fn the_queue_holds_nobody_twice_and_nobody_who_has_gone(database: Database) {
    let server = database.serve(&[]);
    let mut cancelled = server.queue(0);
    assert!(cancelled.ask(&format!("leave {}", secret(0))).starts_with("left"));
    drop(server.queue(1));

    let mut tabs = [server.queue(2), server.queue(2)];
    assert_eq!(tabs[0].ask("pong 0"), "queued");
    let [first_tab, second_tab] = tabs;
    let clients = [server.queue(3), first_tab, second_tab].map(Mutex::new);
    let rooms = all_at_once(3, |index, _| clients[index].lock().unwrap().room(|_| true));
    assert!(rooms.iter().all(|room| room.code == rooms[0].code));
    assert!(rooms[0].side != rooms[1].side && rooms[1].side == rooms[2].side);
}

fn only_a_quick_match_can_be_claimed(database: Database) {
    let server = database.serve(&["--claim-seconds", "1"]);
    let ([_host, mut friend], _) = friends(&server, &server);
    let (mut idler, mut waiter) = (server.queue(2), server.queue(3));
    idler.room(|_| true);
    let wait = waiter.room(|_| true).claim_in.unwrap();
    thread::sleep(std::time::Duration::from_millis(wait + 10));

    assert_eq!(friend.ask("claim 1"), "error rejected");
    assert_eq!(idler.ask("claim 1"), "error rejected");
    assert!(waiter.ask("claim 1").contains("S-idle"));
    idler.room(|room| room.forfeit == "S-idle");
}
