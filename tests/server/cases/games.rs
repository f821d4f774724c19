//! Games on one node.

use super::client::{PLAIN, PONG, Room, friends, meet, play, quick, secret};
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
    let (mut players, mut room) = friends(&server, &server);
    play(&mut players, &mut room, 7);
    drop(server);

    let server = database.serve(&[]);
    let mut players = [0, 1].map(|player| {
        let (client, resumed) = server.seat("resume", player, &room.code);
        assert_eq!(resumed.record, room.record);
        client
    });
    play(&mut players, &mut room, 200);
    assert!(room.record.position().outcome().is_some());

    for file in fs::read_dir(&database.folder.0).unwrap() {
        let content = fs::read(file.unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&content).contains(&secret(0)), "a secret was written");
    }
}

fn bad_messages_change_nothing_and_disturb_nobody(database: Database) {
    let server = database.serve(&[]);
    let (mut bystanders, mut their_room) = friends(&server, &server);
    let (mut host, Room { code, .. }) = server.seat("create", 2, PLAIN);
    server.seat("join", 3, &code);
    let sow = |rest: &str| format!("move {code} {rest}");
    host.send(&sow("1 0 3"));
    let before = host.room(|room| room.record.moves().len() == 1).record;
    drop(host);

    for (player, message, answer) in [
        (3, Message::text(sow("1 1 1")), "error rejected"),
        (2, Message::text(sow("1 0 3")), "error rejected"),
        (2, Message::text(sow("1 1 3")), "error rejected"),
        (2, Message::text(sow("2 1 1")), "error rejected"),
        (2, Message::text(sow("1 1 7")), "error malformed"),
        (2, Message::text(sow("1 1 1\0")), "error malformed"),
        (2, Message::text(""), "error malformed"),
        (2, Message::binary(sow("1 1 1")), "error malformed"),
        (2, Message::text(sow("1 1 1").repeat(26)), "error too-long"),
        (2, Message::text(sow("1 1 1").repeat(2_000)), "error too-long"),
    ] {
        let (mut client, room) = server.seat("resume", player, &code);
        assert_eq!(room.record, before);
        client.socket.send(message).unwrap();
        let mut replies = std::iter::repeat_with(|| client.reply());
        assert_eq!(replies.find(|reply| !reply.starts_with("room")).unwrap(), answer);
        assert_eq!(client.reply() == "closed", answer != "error rejected");
        play(&mut bystanders, &mut their_room, 1);
    }
    assert_eq!(server.seat("resume", 3, &code).1.record, before);
}

fn one_seat_works_in_two_tabs(database: Database) {
    let server = database.serve(&[]);
    let ([mut first, mut guest], room) = friends(&server, &server);
    let (mut second, _) = server.seat("resume", 0, &room.code);
    first.send(&format!("move {} 1 0 3", room.code));
    second.room(|room| room.record.moves().len() == 1);
    drop(first);
    second.send(&format!("move {} 1 1 1", room.code));
    assert_eq!(guest.room(|room| room.record.moves().len() == 2).presence, "here/here");
    drop(second);
    guest.room(|room| room.presence == "away/here");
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
    let (_, room) = server.seat("create", 100, PLAIN);
    assert!(server.get(&format!("/?join={}", room.code), "").starts_with("HTTP/1.1 404"));
    let replies = all_at_once(20, |guest, start| {
        let mut client = server.visitor();
        start.wait();
        client.reply_to(&format!("join {} {}", secret(guest), room.code))
    });
    assert_eq!(replies.iter().filter(|reply| reply.starts_with("room")).count(), 1);
    assert_eq!(replies.iter().filter(|&reply| reply == "error full").count(), 19);
}

pub fn pairs_two_hundred(nodes: &[Server]) {
    let mut seats = all_at_once(200, |player, start| {
        let mut client = nodes[player % nodes.len()].visitor();
        start.wait();
        client.send(&quick(player));
        (client.room(|_| true), client)
    });
    let mut games: HashMap<&str, Vec<&str>> = HashMap::new();
    for (room, _) in &seats {
        games.entry(&room.code).or_default().push(&room.viewer);
    }
    assert_eq!(games.len(), 100);
    assert!(games.values().all(|sides| sides == &["S", "N"] || sides == &["N", "S"]));

    // A hundred moves at once are more than one statement holds.
    for (room, client) in &mut seats {
        let (mover, request) = room.next_move();
        if room.viewer == ["S", "N"][mover] {
            client.send(&request);
        }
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
    cancelled.ask(&format!("leave {}", secret(0)), "left");
    drop(server.queue(1));

    let mut tabs = [server.queue(2), server.queue(2)];
    tabs[0].ask(PONG, "queued");
    let [first_tab, second_tab] = tabs;
    let clients = [server.queue(3), first_tab, second_tab].map(Mutex::new);
    let rooms = all_at_once(3, |index, _| clients[index].lock().unwrap().room(|_| true));
    assert!(rooms.iter().all(|room| room.code == rooms[0].code));
    assert!(rooms[0].viewer != rooms[1].viewer && rooms[1].viewer == rooms[2].viewer);
}

fn only_a_quick_match_can_be_claimed(database: Database) {
    let server = database.serve(&["--claim-seconds", "1"]);
    let (mut friends, mut invite) = friends(&server, &server);
    play(&mut friends, &mut invite, 2);
    let (mut strangers, mut room) = meet([server.queue(2), server.queue(3)]);
    play(&mut strangers, &mut room, 2);
    thread::sleep(std::time::Duration::from_millis(room.claim_in.unwrap() + 10));

    let (idler, claim) = (room.next_move().0, format!("claim {} 1", room.code));
    friends[1].ask(&format!("claim {} 1", invite.code), "error rejected");
    strangers[idler].ask(&claim, "error rejected");
    strangers[1 - idler].send(&claim);
    for player in &mut strangers {
        assert_eq!(player.room(Room::is_over).ending, ["S-idle", "N-idle"][idler]);
    }
}
