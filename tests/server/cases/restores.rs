//! What players meet after a restore.

use super::client::{
    Client, PLAIN, Room, meet, play, profile_secret, rated, secret, start, wait_until,
};
use crate::harness::{Database, Server};

on_both_databases!(
    what_was_taken_back_since_the_backup_stays_so,
    a_block_stays_between_two_who_met_after_the_backup,
    an_older_or_empty_database_takes_nothing_back,
    a_game_waits_until_both_players_are_back,
    a_tournament_waits_for_its_class,
);

fn host(organiser: usize) -> String {
    format!("event host {} \"A,kalah,swiss,5,180+2,yes,no", secret(organiser))
}

impl Server {
    fn knows_profile(&self, number: usize) -> bool {
        let reply = self.visitor().reply_to(&format!("profile {}", profile_secret(number)));
        reply != "error no-profile"
    }
}

fn rekey(player: &mut Client, old: usize, new: usize) {
    player.ask(&format!("rekey {} {}", profile_secret(old), profile_secret(new)), "profile");
}

fn what_was_taken_back_since_the_backup_stays_so(database: Database) {
    let server = database.serve(&[]);
    let mut players = [0, 1].map(|player| server.member(player));
    let [finished, going] = [0, 2].map(|seat| {
        let mut room = start(&mut players, seat, PLAIN);
        play(&mut players, &mut room, 2);
        room
    });
    players[0].send(&format!("resign {} 1", finished.code));
    players[0].room(Room::is_over);
    let (mut leaver, mut organiser) = (server.member(2), server.visitor());
    for (number, names) in [(10, "\"Zuleide"), (11, "\"Ximena \"Wanderley \"Ana")] {
        organiser.ask(&host(number), "event state");
        organiser.ask(&format!("event order 1 add {names}"), "event done");
    }
    let file = database.back_up("night");

    rekey(&mut players[0], 0, 5);
    players[1].ask(&format!("block {} yes", players[0].id), "opponents");
    leaver.ask(&format!("delete {}", profile_secret(2)), "left");
    organiser.ask("event order 2 remove 0", "event done");
    organiser.ask("event order 3 rename 1 \"Bia%20Lima", "event done");
    organiser.ask(&host(10), "event state");
    organiser.ask("event order 2 delete", "error expired");
    drop(server);
    // The second finds them only in what the first has written.
    for _ in 0..2 {
        database.order(&["restore", &file]).unwrap();
        let rows = database.contents().concat();
        assert!(
            ["Zuleide", "Ximena", "Wanderley"].iter().all(|name| !rows.contains(name)),
            "{rows}"
        );
    }

    let server = database.serve(&[]);
    assert_eq!([0, 5, 1, 2].map(|it| server.knows_profile(it)), [false, true, true, false]);
    let resume =
        |seat| server.visitor().reply_to(&format!("resume {} {}", secret(seat), going.code));
    assert_eq!(resume(2), "error unknown");
    assert!(resume(3).starts_with("room"));
    assert_eq!(server.member(5).room(|room| room.code == going.code).record, going.record);
    assert!(server.member(1).ask("opponents", "opponents").ends_with(",yes"));
    let state = server.visitor().ask(&host(11), "event state");
    assert!(["removed", "Bia%20Lima", "Ana"].iter().all(|word| state.contains(word)), "{state}");
    wait_until(|| database.number("SELECT count(*) FROM profiles") == 2);
}

fn a_block_stays_between_two_who_met_after_the_backup(database: Database) {
    let server = database.serve(&[]);
    let mut players = [0, 1].map(|player| server.member(player));
    let file = database.back_up("night");
    let mut room = start(&mut players, 0, PLAIN);
    play(&mut players, &mut room, 2);
    players[0].send(&format!("resign {} 1", room.code));
    players[0].room(Room::is_over);
    players[1].ask(&format!("block {} yes", players[0].id), "opponents");
    drop(server);
    database.order(&["restore", &file]).unwrap();
    assert!(database.serve(&[]).member(1).ask("opponents", "opponents").ends_with(",0,0,0,yes"));
}

fn an_older_or_empty_database_takes_nothing_back(database: Database) {
    let server = database.serve(&[]);
    let (mut player, mut organiser) = (server.member(0), server.visitor());
    organiser.ask(&host(10), "event state");
    organiser.ask("event order 1 add \"Ximena", "event done");
    let (older, empty) = (Database::sqlite(), Database::sqlite());
    older.order(&["restore", "--create", &database.back_up("older")]).unwrap();
    drop(empty.serve(&[]));
    rekey(&mut player, 0, 5);
    organiser.ask("event order 2 rename 0 \"Bia", "event done");
    let file = database.back_up("newer");
    for target in [older, empty] {
        target.order(&["restore", &file]).unwrap();
        let server = target.serve(&[]);
        assert_eq!([0, 5].map(|it| server.knows_profile(it)), [false, true]);
        assert!(server.visitor().ask(&host(10), "event state").contains("Bia"));
    }
}

/// Restores the database as it is, but with every clock long run out.
fn restore_late(database: &Database) -> Server {
    database.execute("UPDATE cluster SET ticks = ticks + 1000000000");
    database.order(&["restore", &database.back_up("night")]).unwrap();
    database.serve(&super::frozen::KEEP_ALL)
}

impl Client {
    /// Whether the last room that came has no `GRACE`.
    fn sees_a_pause(&self) -> bool {
        self.heard.last().unwrap().split(' ').nth(11).unwrap().ends_with(",-")
    }
}

fn a_game_waits_until_both_players_are_back(database: Database) {
    let server = database.serve(&[]);
    let mut players = [0, 1].map(|player| server.member(player));
    let [live, given_up, by_days, unplayed] =
        [(0, "600+5", 2), (2, "600+5", 2), (4, "1d", 2), (6, "600+5", 0)].map(
            |(seat, clock, moves)| {
                let mut room = start(&mut players, seat, &rated(clock));
                play(&mut players, &mut room, moves);
                room
            },
        );
    let (_strangers, casual) = meet([8, 9].map(|player| server.queue(player)));
    drop(server);
    let server = restore_late(&database);

    let (mut north, room) = server.seat("resume", 1, &live.code);
    assert!(north.sees_a_pause() && !room.is_over() && room.presence == "away/here");
    let (mut leaver, _) = server.seat("resume", 2, &given_up.code);
    assert_eq!(leaver.reply_to(&given_up.next_move().1), "error rejected");
    leaver.send(&format!("resign {} 1", given_up.code));
    assert_eq!(leaver.room(Room::is_over).ending, "S-aborted");
    assert!(!server.seat("resume", 6, &unplayed.code).1.is_over());
    assert_eq!(server.seat("resume", 8, &casual.code).1.claim_in, None);

    // Minutes run only when both are here at once, but days when each has been back.
    drop(server.seat("resume", 4, &by_days.code));
    north.socket.close(None).unwrap();
    let connected = "SELECT count(*) FROM rooms WHERE (south_on > 0 OR north_on > 0) AND code IN";
    wait_until(|| {
        database.number(&format!("{connected} ('{}', '{}')", live.code, by_days.code)) == 0
    });
    assert!(!server.seat("resume", 5, &by_days.code).0.sees_a_pause());
    let (south, _) = server.seat("resume", 0, &live.code);
    assert!(south.sees_a_pause());
    assert_eq!(database.number("SELECT count(*) FROM games"), 0);

    let (north, mut room) = server.seat("resume", 1, &live.code);
    assert!(!north.sees_a_pause());
    assert!(room.clocks.unwrap().iter().all(|&left| left >= 600_000));
    let mut players = [south, north];
    play(&mut players, &mut room, 2);
    players[0].send(&format!("resign {} 1", room.code));
    assert_ne!(players[0].room(Room::is_over).changes, "-");
}

fn a_tournament_waits_for_its_class(database: Database) {
    // Its arena has a game in which nobody has moved.
    database.execute(include_str!("../../fixtures/database-2-more.sql"));
    database.execute("UPDATE events SET expires_at = 9000000000000");
    let server = restore_late(&database);
    let mut organiser = server.visitor();
    let state = organiser.ask(&host(140), "event state");
    assert_eq!(state.split(' ').nth(9), Some("yes"), "it is not paused: {state}");
    organiser.ask("event order 900 pause no", "event done");
    let pupils = [141, 142].map(|number| {
        let mut pupil = server.visitor();
        pupil.ask(&format!("event attend {} Y5NEVD", secret(number)), "event state");
        pupil.send("follow V7RNX3");
        assert!(!pupil.room(|_| true).is_over());
        pupil
    });
    assert_eq!(pupils.each_ref().map(Client::sees_a_pause), [true, false]);
}
