//! Who may do what, what each is told, and the limits.

use super::client::{PLAIN, Room, play, profile_secret, rated, secret, start, wait_until};
use crate::harness::{Database, Server};
use std::fs;
use std::time::UNIX_EPOCH;

on_both_databases!(
    a_spectator_follows_rematches_and_never_acts_or_takes_a_seat,
    no_secret_reaches_a_log_the_database_a_spectator_or_an_opponent,
    a_malformed_or_unauthorised_request_changes_nothing,
    after_a_block_in_mid_game_only_the_moves_arrive,
    a_class_behind_one_address_meets_no_limit,
    the_second_databases_leaders_stay_only_if_their_games_have_earned_it,
);

fn a_spectator_follows_rematches_and_never_acts_or_takes_a_seat(database: Database) {
    let server = database.serve(&[]);
    // On PostgreSQL the spectator and the guest are on another node.
    let other_node = (!database.is_sqlite()).then(|| database.serve(&[]));
    let elsewhere = other_node.as_ref().unwrap_or(&server);
    let (mut players, mut spectator) =
        ([server.member(0), elsewhere.member(1)], elsewhere.member(2));
    let invite = players[0].create(8, PLAIN).code;
    spectator.ask(&format!("watch {invite}"), "error unknown");
    let private = start(&mut players, 2, &PLAIN.replace("public", "private")).code;
    spectator.ask(&format!("watch {private}"), "error private");

    let mut room = start(&mut players, 0, &rated("180+2"));
    let code = room.code.clone();
    spectator.send(&format!("watch {code}"));
    assert!(spectator.room(|room| room.viewer == "spectator").clocks.is_some());
    players[0].room(|room| room.spectators == 1);
    for request in [room.next_move().1, format!("resign {code} 1"), format!("react {code} wow")] {
        spectator.ask(&request, "error rejected");
    }
    spectator.ask(&format!("accept {} {code}", secret(5)), "error full");
    spectator.ask(&format!("follow {code}"), "error unknown");
    spectator.ask(&format!("quit {code}"), "left");

    play(&mut players, &mut room, 2);
    players[0].send(&format!("react {code} good-game"));
    assert_eq!(players[1].hear("reaction"), format!("reaction {code} good-game"));
    players[0].ask(&format!("react {code} wow"), "error rejected");
    players[0].send(&format!("resign {code} 1"));
    for player in &mut players {
        player.room(|room| room.changes == "-162/162");
        player.send(&format!("rematch {code} 1"));
    }
    spectator.room(|room| room.game == 2);
    assert!(spectator.heard.iter().all(|text| !text.starts_with("reaction")));
    wait_until(|| spectator.ask("lobby", "lobby") == "lobby 2 - 0 0 0");
    drop(spectator);
    players[0].room(|room| room.game == 2 && room.spectators == 0);
}

fn no_secret_reaches_a_log_the_database_a_spectator_or_an_opponent(database: Database) {
    let server = database.serve(&["--max-messages-per-second=1000"]);
    let (mut players, mut spectator) =
        ([0, 1].map(|player| server.member(player)), server.visitor());
    let mut room = start(&mut players, 0, &rated("180+2"));
    spectator.send(&format!("watch {}", room.code));
    play(&mut players, &mut room, 2_000);
    spectator.room(|room| room.is_over());
    players[0].ask(&format!("rekey {} {}", profile_secret(0), profile_secret(7)), "profile");
    for request in ["games -", "opponents", "leaders oware"] {
        players[1].ask(request, request);
    }
    server.visitor().ask(&format!("profile {} and more", profile_secret(1)), "error malformed");
    drop(server);

    let files = fs::read_dir(&database.folder.0)
        .unwrap()
        .map(|file| fs::read(file.unwrap().path()).unwrap());
    let written: String = files.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).collect();
    // PostgreSQL's files are not in the folder.
    let written = written + &database.contents().concat();
    let told = [&players[0].heard, &players[1].heard, &spectator.heard]
        .map(|heard| heard.join("\n"))
        .concat();
    assert!(written.contains("refused a client") && told.contains("spectator"));
    for beginning in ["5ec2e7", "9f0f11"] {
        assert!(!written.contains(&format!("{beginning}0000")) && !told.contains(beginning));
    }
    // Not even a seat's tag, which is its secret's beginning in decimal, goes to anyone else.
    assert!(!spectator.heard.concat().contains(&0x5ec2_e700.to_string()));
}

fn a_malformed_or_unauthorised_request_changes_nothing(database: Database) {
    let server = database.serve(&[]);
    let mut players = [0, 1].map(|player| server.member(player));
    let mut room = start(&mut players, 0, &rated("3d"));
    play(&mut players, &mut room, 2);
    drop(server.member(2));
    let state = || {
        let counts = ["profiles", "ratings", "games", "opponents", "rooms"]
            .map(|table| format!("count(*) FROM {table}"));
        let sums = ["sum(version) FROM rooms", "sum(length(name)) FROM profiles"].map(String::from);
        let select =
            |what: &String| database.number(&format!("SELECT CAST((SELECT {what}) AS BIGINT)"));
        counts.iter().chain(&sums).map(select).collect::<Vec<_>>()
    };
    let (before, code, victim, seat) = (state(), &room.code, &players[0].id, secret(5));
    for (has_profile, request, answer) in [
        (true, room.next_move().1, "error rejected"),
        (true, format!("resign {code} 1"), "error rejected"),
        (true, format!("draw {code} 1 2"), "error rejected"),
        (true, format!("resume {seat} {code}"), "error unknown"),
        (true, format!("quit {code}"), "left"),
        (true, format!("block {victim} yes"), "error unreachable"),
        (
            true,
            format!("challenge {seat} {victim} {}", PLAIN.replace("invite", "challenge")),
            "error unreachable",
        ),
        (true, format!("profile {}", profile_secret(0)), "error rejected"),
        (true, format!("create {seat} {}", PLAIN.replace("invite", "quick")), "error rules"),
        (
            true,
            format!("create {seat} kalah4,invite,classic,host,180+2,rated,public"),
            "error rules",
        ),
        (true, format!("create {seat} oware4,invite,classic,host,-,rated,public"), "error rules"),
        (true, format!("create {seat} oware4,invite,fair,host,-,unrated,public"), "error rules"),
        (true, format!("create {seat} {}", rated("0+0")), "error rules"),
        (true, "rename 12.10.10".into(), "error malformed"),
        (true, "rename <b>".into(), "error malformed"),
        (true, "games ".repeat(50), "error too-long"),
        (false, format!("create {seat} {}", rated("3d")), "error no-profile"),
        (false, format!("quick {seat} oware"), "error no-profile"),
        (false, "rename 10.10.10".into(), "error no-profile"),
        (false, "games -".into(), "error no-profile"),
        (false, format!("profile {}", profile_secret(9)), "error no-profile"),
        (false, format!("rekey {} {}", profile_secret(9), profile_secret(8)), "error no-profile"),
        (false, format!("delete {}", profile_secret(9)), "left"),
    ] {
        (if has_profile { server.member(2) } else { server.visitor() }).ask(&request, answer);
        assert_eq!(state(), before, "{request}");
    }
    play(&mut players, &mut room, 2);
}

fn after_a_block_in_mid_game_only_the_moves_arrive(database: Database) {
    let server = database.serve(&[]);
    // On PostgreSQL the blocked player is on another node.
    let other_node = (!database.is_sqlite()).then(|| database.serve(&[]));
    let mut players = [server.member(0), other_node.as_ref().unwrap_or(&server).member(1)];
    // Only an earlier opponent can be blocked.
    let mut earlier = start(&mut players, 0, PLAIN);
    play(&mut players, &mut earlier, 2);
    players[0].send(&format!("resign {} 1", earlier.code));
    players[0].room(Room::is_over);
    let mut room = start(&mut players, 2, PLAIN);
    play(&mut players, &mut room, 2);
    let (code, block) = (room.code.clone(), format!("block {}", players[1].id));
    players[0].ask(&format!("{block} yes"), "opponents");

    players[1].send(&format!("react {code} oops"));
    players[1].send(&format!("draw {code} 1 2"));
    for player in &mut players {
        assert_eq!(player.room(|it| it.code == code && it.draw != "-").draw, "N,2,no");
    }
    play(&mut players, &mut room, 2);
    players[0].send(&format!("draw {code} 1 4"));
    players[1].room(|room| room.draw == "S,4,yes");
    players[1].send(&format!("draw {code} 1 4"));
    players[1].ask(&format!("rematch {code} 1"), "error unreachable");
    assert_eq!(players[0].room(|it| it.code == code && it.is_over()).ending, "agreed");

    players[0].ask(&format!("{block} no"), "opponents");
    assert!(players[0].heard.iter().all(|text| !text.starts_with("reaction")));
    players[1].send(&format!("react {code} thanks"));
    assert_eq!(players[0].hear("reaction"), format!("reaction {code} thanks"));
    players[0].send(&format!("follow {code}"));
    assert_eq!(players[0].room(|room| room.code == code).rematch_offer, "-");
}

/// 40 pupils each make a profile, read every list many times, try names, play and watch.
fn a_class_behind_one_address_meets_no_limit(database: Database) {
    let server = database.serve(&[]);
    super::games::all_at_once(40, |pupil, _| {
        let mut member = server.member(pupil);
        for request in ["games -", "opponents", "leaders kalah", "lobby"].repeat(5) {
            member.ask(request, request);
        }
        (0..5).for_each(|face| _ = member.ask(&format!("rename {face}.0.0"), "profile"));
        member.send(&format!("quick {} oware", secret(pupil)));
        let code = member.room(|_| true).code;
        server.visitor().ask(&format!("watch {code}"), "room");
    });
}

#[test]
fn each_new_limit_refuses_clearly_and_keeps_the_socket() {
    let database = Database::sqlite();
    let server = database.serve(&[
        "--max-profiles-per-minute=1",
        "--max-requests-per-minute=1",
        "--max-guesses-per-minute=1",
    ]);
    let mut members = [0, 1, 2, 3, 4].map(|player| server.member(player));
    server
        .visitor()
        .ask(&format!("register {} 0.0.0", profile_secret(5)), "error too-many-requests");
    let member = &mut members[0];
    // One is the profile's own, and the rest are its address's.
    (0..6).for_each(|_| _ = member.ask("opponents", "opponents"));
    member.ask("leaders kalah", "error too-many-requests");
    (0..5).for_each(|_| _ = member.ask("watch 222222", "error unknown"));
    member.ask("watch 222222", "error too-many-guesses");
    (0..16).for_each(|seat| _ = member.create(seat, PLAIN));
    member.ask(&format!("create {} {PLAIN}", secret(16)), "error too-many-games");
    server.member(0).ask(&format!("quick {} oware", secret(16)), "error too-many-games");
}

/// Profiles 1 to 5 have played each other on three days, and so have 6 to 10, but only in short
/// games and agreed draws. All are listed.
fn the_second_databases_leaders_stay_only_if_their_games_have_earned_it(database: Database) {
    const DAY: u64 = 86_400_000;
    let now = UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    let full = ["123456 - - - -9,9", "12345612345612345612 S-time - - -9,9"];
    let light =
        ["1234561234561234561 S-resigned - - -9,9", "123456123456123456123 agreed - S,21,true 0,0"];
    let mut sql = include_str!("../../fixtures/database-2.sql").to_owned();
    for id in 1..=10 {
        let (first, plays) = if id <= 5 { (1, full) } else { (6, light) };
        sql += &format!(
            "INSERT INTO profiles VALUES ({id}, '{id}', '1.2.3', {now}, 0, 0);
             INSERT INTO ratings VALUES ({id}, 'oware', 2000 - {id}, 60, 0.06, 12, 0, {now}, 1);"
        );
        for other in first..id {
            sql += &format!(
                "INSERT INTO opponents VALUES ({id}, {other}, 0, 3, 0, {now}, 0),
                 ({other}, {id}, 3, 0, 0, {now}, 0);"
            );
            for day in 0..3 {
                let game = ((now - (day + 1) * DAY) << 20) + 10 * id + other;
                let play = plays[(id + other) as usize % 2];
                sql += &format!(
                    "INSERT INTO games VALUES ({game}, 'ACDEFH', 'invite false host 600+5 true true',
                     '1 oware4.S.{play}', {id}, {other}, 'N', 1);"
                );
            }
        }
    }
    database.execute(&sql);
    let leaders = |server: &Server| {
        let list = server.visitor().ask("leaders oware", "leaders oware");
        list.split(' ')
            .skip(2)
            .map(|it| it.split(',').next().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let server = database.serve(&[]);
    assert_eq!(leaders(&server), "1 2 3 4 5");
    assert_eq!(server.visitor().ask("leaders kalah", "leaders"), "leaders kalah");
    let unproved = "SELECT count(*) FROM ratings WHERE rating = 2000 - profile AND deviation = 150";
    assert_eq!(database.number(unproved), 5);

    // Two of them play on, and keep their places.
    let mut players = [11, 12].map(|player| server.member(player));
    for (old, player) in (1..).zip(&mut players) {
        database.execute(&format!(
            "DELETE FROM profiles WHERE id = {old};
             UPDATE profiles SET id = {old} WHERE id = {}",
            player.id
        ));
        *player = server.member(10 + old);
    }
    let mut room = start(&mut players, 20, &rated("180+2"));
    play(&mut players, &mut room, 20);
    players[0].send(&format!("resign {} 1", room.code));
    players[0].room(Room::is_over);
    assert_eq!(leaders(&server), "2 3 4 5 1");

    database.execute("UPDATE ratings SET proved_at = proved_at - 2700000000 WHERE profile = 3");
    // A server sweeps as it starts.
    let other = database.serve(&[]);
    wait_until(|| leaders(&other) == "2 4 5 1");
}
