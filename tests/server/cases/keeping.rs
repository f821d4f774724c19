//! How long things keep.

use super::client::{PLAIN, Room, friends, play, secret, start, wait_until};
use crate::harness::{Database, Server};

on_both_databases!(
    an_idle_game_keeps_as_long_as_a_profile_and_takes_no_room,
    an_unfinished_tournament_keeps_for_ninety_days,
);

impl Database {
    /// Starts a server as if none had run for so long, and waits for its first sweep.
    fn serve_after(&self, days: i64, flags: &[&str]) -> Server {
        let gone = days * 86_400_000;
        let age = format!("expires_at = expires_at - {gone}, idle_until = idle_until - {gone}");
        // The sweep's last step forgets this exit.
        self.execute(&format!(
            "UPDATE rooms SET {age}; UPDATE events SET {age};
             UPDATE profiles SET seen_at = seen_at - {gone}; INSERT INTO queue_exits VALUES ('old', 1)"
        ));
        let server = self.serve(flags);
        wait_until(|| self.number("SELECT count(*) FROM queue_exits WHERE left_at = 1") == 0);
        server
    }

    fn has_room(&self, room: &Room) -> bool {
        self.number(&format!("SELECT count(*) FROM rooms WHERE code = '{}'", room.code)) == 1
    }
}

fn an_idle_game_keeps_as_long_as_a_profile_and_takes_no_room(database: Database) {
    let server = database.serve(&[]);
    let (mut visitors, mut anonymous) = friends(&server, &server);
    play(&mut visitors, &mut anonymous, 2);
    let mut members = [0, 1].map(|player| server.member(player));
    let game = |players: &mut _, seat, moves| {
        let mut room = start(players, seat, PLAIN);
        play(players, &mut room, moves);
        room
    };
    let (woken, unseen) = (game(&mut visitors, 2, 2), game(&mut visitors, 4, 2));
    let [of_profiles, listed, unplayed] =
        [(6, 2), (8, 2), (10, 0)].map(|(seat, moves)| game(&mut members, seat, moves));
    for (player, room) in [(&mut visitors[0], &unseen), (&mut members[0], &listed)] {
        player.send(&format!("resign {} 1", room.code));
        player.room(Room::is_over);
    }
    drop(server);
    let rooms = [&of_profiles, &woken, &anonymous, &unseen, &listed, &unplayed];
    let kept = || rooms.map(|room| database.has_room(room));

    let server = database.serve_after(8, &["--max-rooms=2"]);
    assert_eq!(kept(), [true, true, true, true, false, false]);
    wait_until(|| database.number("SELECT rooms FROM lobby") == 0);
    server.seat("create", 20, PLAIN);
    drop(server);

    let server = database.serve_after(300, &[]);
    assert_eq!(server.seat("resume", 5, &unseen.code).1.ending, "S-resigned");
    let [(south, mut room), (north, _)] = [2, 3].map(|it| server.seat("resume", it, &woken.code));
    play(&mut [south, north], &mut room, 1);
    for player in [0, 1] {
        assert_eq!(server.member(player).room(|_| true).record, of_profiles.record);
    }
    drop(server);

    drop(database.serve_after(100, &[]));
    assert_eq!(kept(), [true, true, false, false, false, false]);
    drop(database.serve_after(270, &[]));
    assert!(!database.has_room(&woken));
    assert_eq!(database.number("SELECT count(*) FROM profiles"), 0);
    drop(database.serve_after(8, &[]));
    assert_eq!(kept(), [false; 6]);
}

fn an_unfinished_tournament_keeps_for_ninety_days(database: Database) {
    // It has a paused tournament, a running arena, and an all-play-all that is here cut to its one round.
    database.execute(include_str!("../../fixtures/database-2-more.sql"));
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis();
    database.execute(&format!(
        "UPDATE events SET expires_at = {now} + 2592000000,
         body = replace(body, 'all-play-all 0', 'all-play-all 1');
         UPDATE rooms SET expires_at = {now}; DELETE FROM events WHERE in_motion = 1"
    ));
    let count = || database.number("SELECT count(*) FROM events");
    drop(database.serve(&[]));
    drop(database.serve_after(29, &[]));
    assert_eq!(count(), 2);
    let server = database.serve_after(60, &[]);
    assert_eq!(count(), 1);
    let mut pupil = server.visitor();
    let state = pupil.ask(&format!("event attend {} A28R5D", secret(101)), "event state");
    assert_eq!(state.split(' ').nth(6), Some("90"));
    pupil.send("follow WQQNY8");
    assert_eq!(pupil.room(|_| true).record.to_string(), "oware4.S.11");
    drop(server);
    drop(database.serve_after(2, &[]));
    assert_eq!(count(), 0);
}
