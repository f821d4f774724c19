//! Leaving means leaving, and one client cannot spoil the queue for the others.

use super::client::{Client, PONG, Room, friends, meet, play, quick, secret, wait_until};
use crate::harness::{Database, Server};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

on_both_databases!(
    a_leave_from_another_socket_ends_the_search,
    a_cancelled_invite_is_no_resignation_until_the_first_move,
    a_strangers_offer_holds_only_while_they_are_here,
    a_friends_offer_holds_until_they_leave,
);

fn leave(server: &Server, player: usize) {
    server.visitor().ask(&format!("leave {}", secret(player)), "left");
}

/// The next message that is not about waiting in the queue.
fn after_queueing(client: &mut Client) -> String {
    let mut replies = std::iter::repeat_with(|| client.reply()).take(6);
    replies.find(|reply| !reply.starts_with("queued")).expect("it is still in the queue")
}

fn quick_match(server: &Server, first: usize, second: usize) -> ([Client; 2], Room) {
    meet([server.queue(first), server.queue(second)])
}

fn a_leave_from_another_socket_ends_the_search(database: Database) {
    let server = database.serve(&[]);
    // On PostgreSQL the leave goes to another node.
    let other_node = (!database.is_sqlite()).then(|| database.serve(&[]));
    let elsewhere = other_node.as_ref().unwrap_or(&server);

    let mut waiting = server.queue(0);
    leave(elsewhere, 0);
    assert_eq!(after_queueing(&mut waiting), "error expired");

    // The guest leaves a pairing, so the host has no room when its own leave comes.
    let [mut host, mut guest] = [1, 2].map(|player| server.queue(player));
    leave(elsewhere, 2);
    leave(elsewhere, 1);
    assert_eq!([&mut host, &mut guest].map(after_queueing), ["error expired"; 2]);

    // None of them is there to be paired, and a secret that has left may ask again.
    quick_match(&server, 0, 3);
}

fn a_cancelled_invite_is_no_resignation_until_the_first_move(database: Database) {
    let server = database.serve(&[]);
    let ([mut host, mut friend], room) = friends(&server, &server);
    host.ask(&format!("leave {}", secret(0)), "left");
    friend.hear("error expired");
    friend.ask(&format!("resume {} {}", secret(1), room.code), "error expired");

    let (mut players, mut room) = friends(&server, &server);
    play(&mut players, &mut room, 2);
    leave(&server, 0);
    assert_eq!(players[1].room(|room| room.presence == "left/here").ending, "S-resigned");
}

/// South resigns and offers a rematch, and both players see that.
fn offer_rematch(players: &mut [Client; 2], room: &mut Room) {
    play(players, room, 2);
    players[0].send(&format!("resign {} 1", room.code));
    players[0].send(&format!("rematch {} 1", room.code));
    for player in players {
        player.room(|room| room.rematch_offer == "S");
    }
}

fn a_strangers_offer_holds_only_while_they_are_here(database: Database) {
    let server = database.serve(&[]);
    let (mut players, mut room) = quick_match(&server, 0, 1);
    offer_rematch(&mut players, &mut room);
    let [south, mut north] = players;
    drop(south);
    assert_eq!(north.room(|room| room.presence == "away/here").rematch_offer, "-");

    // A dropped connection does not lose the offer.
    let (south, _) = server.seat("resume", 0, &room.code);
    assert_eq!(north.room(|room| room.presence == "here/here").rematch_offer, "S");
    drop(south);
    north.room(|room| room.presence == "away/here");
    north.send(&format!("rematch {} 1", room.code));
    let room = north.room(|_| true);
    assert_eq!((room.game, &*room.ending, &*room.rematch_offer), (1, "S-resigned", "N"));
}

fn a_friends_offer_holds_until_they_leave(database: Database) {
    let server = database.serve(&[]);
    let (mut players, mut room) = friends(&server, &server);
    offer_rematch(&mut players, &mut room);
    let [south, mut north] = players;
    drop(south);
    assert_eq!(north.room(|room| room.presence == "away/here").rematch_offer, "S");

    leave(&server, 0);
    assert_eq!(north.room(|room| room.presence == "left/here").rematch_offer, "-");
    north.ask(&format!("rematch {} 1", room.code), "error rejected");
}

/// Twelve players arrive one by one, while `hog` is called again and again with a new
/// secret's number. Gives the number of them whose opponent was not one of the twelve.
fn players_taken(server: &Server, mut hog: impl FnMut(usize) + Send) -> usize {
    let (is_over, requests, start) = (AtomicBool::new(false), AtomicUsize::new(0), Instant::now());
    let codes: Vec<String> = thread::scope(|scope| {
        scope.spawn(|| {
            while !is_over.load(Relaxed) && start.elapsed() < Duration::from_secs(40) {
                hog(1_000 + requests.fetch_add(1, Relaxed));
            }
        });
        wait_until(|| requests.load(Relaxed) > 5);
        let join_queue = |player| {
            let mut client = server.visitor();
            client.send(&quick(player));
            thread::spawn(move || (client.room(|_| true).code, client))
        };
        let mut players = Vec::new();
        for player in 0..12 {
            players.push(join_queue(player));
            thread::sleep(Duration::from_millis(450));
        }
        // If one of the twelve is left over, a thirteenth lets it finish, and it counts as taken.
        let have_all_finished = || players.iter().all(|player| player.is_finished());
        let spare_at = Instant::now() + Duration::from_secs(10);
        wait_until(|| have_all_finished() || Instant::now() > spare_at);
        let _spare = (!have_all_finished()).then(|| join_queue(12));
        let seats: Vec<_> = players.into_iter().map(|player| player.join().unwrap()).collect();
        is_over.store(true, Relaxed);
        seats.into_iter().map(|(code, _)| code).collect()
    });
    codes.iter().filter(|&code| codes.iter().filter(|&other| other == code).count() == 1).count()
}

const HOG_INTERVAL: Duration = Duration::from_millis(200);

fn ask_and_ignore_pings(hog: &mut Client, seat: usize) {
    hog.send(&quick(seat));
    thread::sleep(HOG_INTERVAL);
}

/// Answers pings until nothing has come for a moment.
fn ask_and_answer_pings(hog: &mut Client, seat: usize) {
    hog.send(&quick(seat));
    hog.socket.get_ref().set_read_timeout(Some(HOG_INTERVAL)).unwrap();
    while let Ok(message) = hog.socket.read() {
        if message.to_text().unwrap() == "ping" {
            hog.send(PONG);
        }
    }
}

#[test]
fn a_socket_that_never_answers_takes_nobody() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let mut hog = server.visitor();
    assert_eq!(players_taken(&server, |seat| ask_and_ignore_pings(&mut hog, seat)), 0);
}

#[test]
fn new_sockets_that_never_answer_take_nobody() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let mut last = None;
    let hog = |seat| ask_and_ignore_pings(last.insert(server.visitor()), seat);
    assert_eq!(players_taken(&server, hog), 0);
}

#[test]
fn a_socket_that_answers_and_walks_out_takes_few() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let mut hog = server.visitor();
    let taken = players_taken(&server, |seat| {
        hog.send(&format!("leave {}", secret(seat - 1)));
        ask_and_answer_pings(&mut hog, seat);
    });
    assert!(taken <= 2, "{taken}");
}

#[test]
fn new_sockets_that_answer_and_walk_out_take_few() {
    let database = Database::sqlite();
    let server = database.serve(&["--trust-forwarded"]);
    let mut last = None;
    let hog = |seat| ask_and_answer_pings(last.insert(server.visitor_from("198.51.100.7")), seat);
    // An address may walk out four times at once, and a fifth match may have begun by then.
    let taken = players_taken(&server, hog);
    assert!(taken <= 6, "{taken}");
}

#[test]
fn classmates_who_walk_out_on_each_other_are_still_paired_at_once() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    for pair in 0..6 {
        let ([mut south, mut north], room) = quick_match(&server, 2 * pair, 2 * pair + 1);
        north.send(&format!("resign {} 1", room.code));
        south.room(Room::is_over);
        drop(north);
        south.room(|room| room.presence == "here/away");
    }
}
