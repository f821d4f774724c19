//! Leaving means leaving, and one client cannot spoil the queue for the others.

use crate::client::{Client, friends, play, secret, wait_until};
use crate::harness::{Database, Server};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

on_both_databases!(
    a_leave_from_another_socket_ends_the_search,
    a_cancelled_invite_is_no_resignation_until_the_first_move,
    a_strangers_offer_holds_only_while_they_are_here,
    a_friends_offer_holds_until_they_enter_the_queue,
);

fn leave(server: &Server, player: usize) {
    assert!(server.client().ask(&format!("leave {}", secret(player))).starts_with("left"));
}

/// The next message that is not about waiting in the queue.
fn after_queueing(client: &mut Client) -> String {
    let mut replies = std::iter::repeat_with(|| client.reply()).take(6);
    replies.find(|reply| reply != "queued").expect("it is still in the queue")
}

fn quick_match(server: &Server, host: usize, guest: usize) -> ([Client; 2], String) {
    let mut players = [server.queue(host), server.queue(guest)];
    let codes = players.each_mut().map(|player| player.room(|_| true).code);
    assert_eq!(codes[0], codes[1]);
    (players, codes[0].clone())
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
    assert!(host.ask(&format!("leave {}", secret(0))).starts_with("left"));
    assert_eq!(friend.reply(), "error expired");
    assert_eq!(friend.ask(&format!("resume {} {}", secret(1), room.code)), "error expired");

    let (mut players, mut room) = friends(&server, &server);
    play(&mut players, &mut room.record, 1);
    leave(&server, 0);
    assert_eq!(players[1].room(|room| room.opponent == "left").forfeit, "S-resigned");
}

/// South resigns and offers a rematch, and both players see that.
fn offer_rematch(players: &mut [Client; 2]) {
    players[0].send("resign 1");
    players[0].send("rematch 1");
    for player in players {
        player.room(|room| room.offer == "S");
    }
}

fn a_strangers_offer_holds_only_while_they_are_here(database: Database) {
    let server = database.serve(&[]);
    let (mut players, code) = quick_match(&server, 0, 1);
    offer_rematch(&mut players);
    let [south, mut north] = players;
    drop(south);
    assert_eq!(north.room(|room| room.opponent == "away").offer, "-");

    // A dropped connection does not lose the offer.
    let (south, _) = server.seat("resume", 0, &code);
    assert_eq!(north.room(|room| room.opponent == "here").offer, "S");
    drop(south);
    north.room(|room| room.opponent == "away");
    assert!(north.ask("rematch 1").ends_with(" 1 kalah4.S. S-resigned N"));
}

fn a_friends_offer_holds_until_they_enter_the_queue(database: Database) {
    let server = database.serve(&[]);
    let (mut players, room) = friends(&server, &server);
    offer_rematch(&mut players);
    let [south, mut north] = players;
    drop(south);
    assert_eq!(north.room(|room| room.opponent == "away").offer, "S");

    let (mut south, _) = server.seat("resume", 0, &room.code);
    north.room(|room| room.opponent == "here");
    assert_eq!(south.ask(&format!("quick {}", secret(2))), "queued");
    assert_eq!(north.room(|room| room.opponent == "away").offer, "-");
    assert!(north.ask("rematch 1").ends_with(" 1 kalah4.S. S-resigned N"));
}

/// Twelve players arrive one by one, while `hog` is called again and again with a new `quick`
/// request. Gives the number of them whose opponent was not one of the twelve.
fn players_taken(server: &Server, mut hog: impl FnMut(String) + Send) -> usize {
    let (is_over, requests, start) = (AtomicBool::new(false), AtomicUsize::new(0), Instant::now());
    let codes: Vec<String> = thread::scope(|scope| {
        scope.spawn(|| {
            while !is_over.load(Relaxed) && start.elapsed() < Duration::from_secs(40) {
                hog(format!("quick {}", secret(1_000 + requests.fetch_add(1, Relaxed))));
            }
        });
        wait_until(|| requests.load(Relaxed) > 5);
        let join_queue = |player| {
            let mut client = server.client();
            client.send(&format!("quick {}", secret(player)));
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

fn ask_and_ignore_pings(hog: &mut Client, quick: &str) {
    hog.send(quick);
    thread::sleep(HOG_INTERVAL);
}

/// Answers pings until nothing has come for a moment.
fn ask_and_answer_pings(hog: &mut Client, quick: &str) {
    hog.send(quick);
    hog.0.get_ref().set_read_timeout(Some(HOG_INTERVAL)).unwrap();
    while let Ok(message) = hog.0.read() {
        if message.to_text().unwrap() == "ping" {
            hog.send("pong 0");
        }
    }
}

#[test]
fn a_socket_that_never_answers_takes_nobody() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let mut hog = server.client();
    assert_eq!(players_taken(&server, |quick| ask_and_ignore_pings(&mut hog, &quick)), 0);
}

#[test]
fn new_sockets_that_never_answer_take_nobody() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let mut last = None;
    let hog = |quick: String| ask_and_ignore_pings(last.insert(server.client()), &quick);
    assert_eq!(players_taken(&server, hog), 0);
}

#[test]
fn a_socket_that_answers_and_walks_out_takes_few() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let mut hog = server.client();
    let taken = players_taken(&server, |quick| ask_and_answer_pings(&mut hog, &quick));
    assert!(taken <= 2, "{taken}");
}

#[test]
fn new_sockets_that_answer_and_walk_out_take_few() {
    let database = Database::sqlite();
    let server = database.serve(&["--trust-forwarded"]);
    let mut last = None;
    let hog = |quick: String| {
        let hog = last.insert(server.socket_from("198.51.100.7"));
        hog.send("hello 1");
        ask_and_answer_pings(hog, &quick);
    };
    // An address may walk out four times at once, and a fifth match may have begun by then.
    let taken = players_taken(&server, hog);
    assert!(taken <= 6, "{taken}");
}

#[test]
fn classmates_who_walk_out_on_each_other_are_still_paired_at_once() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    for pair in 0..6 {
        let ([mut south, mut north], _) = quick_match(&server, 2 * pair, 2 * pair + 1);
        north.send("resign 1");
        south.room(|room| room.forfeit == "N-resigned");
        drop(north);
        south.room(|room| room.opponent == "away");
    }
}
