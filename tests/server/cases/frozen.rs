//! What every later version must still do.

use super::client::{Client, PONG, play, secret, wait_until};
use crate::harness::Database;
use std::collections::HashMap;

on_both_databases!(
    answers_the_second_transcript,
    opens_the_first_database,
    opens_the_second_database,
    opens_every_kind_of_row_of_the_second_database,
    opens_the_third_database,
    restores_the_first_backup,
);

/// The fixtures were made at one time, and must not expire.
pub const KEEP_ALL: [&str; 2] = ["--keep-days=1000000", "--keep-profile-days=1000000"];

/// The words that a transcript's `$NAME`s have stood for.
type Names = HashMap<&'static str, String>;

/// Whether a reply is the expected one. If so, it gives values to the names that had none.
fn matches(reply: &str, expected: &[&'static str], names: &mut Names) -> bool {
    let mut learned = names.clone();
    let is_match = reply.split(' ').count() == expected.len()
        && reply.split(' ').zip(expected).all(|(word, &expected)| match expected {
            "*" => true,
            name if name.starts_with('$') => learned.entry(name).or_insert(word.into()) == word,
            literal => literal == word,
        });
    if is_match {
        *names = learned;
    }
    is_match
}

fn answers_the_second_transcript(database: Database) {
    let transcript = include_str!("../../fixtures/protocol-2.txt");
    // The transcript has this figure, which is now 90 until a tournament is over.
    let server = database.serve(&["--keep-event-days=30"]);
    let (mut sockets, mut names) = (HashMap::<&str, Client>::new(), Names::new());
    for line in transcript.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let words: Vec<&str> = line.split(' ').collect();
        let client = sockets.entry(words[0]).or_insert_with(|| server.socket());
        match words[1..] {
            ["x"] => drop(sockets.remove(words[0])),
            [">" | "!", ref message @ ..] => {
                let filled = message.iter().map(|&word| names.get(word).map_or(word, |s| s));
                client.send(&filled.collect::<Vec<_>>().join(" "));
            }
            ["<", ref expected @ ..] => expect(client, expected, &mut names),
            _ => panic!("not a line of a transcript: {line}"),
        }
    }
}

/// Waits for what a transcript's line says that its socket receives.
fn expect(client: &mut Client, expected: &[&'static str], names: &mut Names) {
    let mut others = Vec::new();
    loop {
        let reply = client.next();
        if matches(&reply, expected, names) {
            return;
        }
        let is_amiss = reply.starts_with("error")
            || reply == "closed"
            || others.len() > 12
            || others.iter().filter(|&it| it == "ping").count() > 2;
        assert!(!is_amiss, "expected {expected:?}, got {others:#?} and {reply}");
        if reply == "ping" {
            client.send(PONG);
        }
        others.push(reply);
    }
}

fn opens_the_second_database(database: Database) {
    database.execute(include_str!("../../fixtures/database-2.sql"));
    expect_the_second_database(&database);
}

fn opens_every_kind_of_row_of_the_second_database(database: Database) {
    let fixture = include_str!("../../fixtures/database-2-more.sql");
    database.execute(fixture);
    database.execute(
        "UPDATE rooms SET expires_at = 9000000000000; UPDATE events SET expires_at = 9000000000000;
         UPDATE rooms SET check_at = 9000000000 WHERE check_at IS NOT NULL",
    );
    let server = database.serve(&KEEP_ALL);
    let lines = |mark| fixture.lines().filter_map(move |line| line.strip_prefix(mark));
    assert_eq!(lines("-- > ").count(), 19);
    for (request, expected) in lines("-- > ").zip(lines("-- < ")) {
        let is_room = request.starts_with("resume");
        let reply = server.visitor().ask(request, if is_room { "room" } else { "event state" });
        let words: Vec<&str> = reply.split(' ').collect();
        let lasting =
            if is_room { [&words[4..7], &words[12..]].concat() } else { words[7..13].into() };
        assert_eq!(lasting.join(" "), expected);
    }
    assert_eq!(server.member(0).ask("games -", "games").split(' ').count(), 2 + 4);
    server.member(6).ask(&format!("standby {} kalah", secret(35)), "queued");
}

/// Two profiles have finished a rated game and are in a slow one, with a notice and a reaction waiting. A
/// tournament with no clock is in its first round, with a latecomer at the door.
fn opens_the_third_database(database: Database) {
    let fixture = include_str!("../../fixtures/database-3.sql");
    database.execute(fixture);
    database.execute(
        "UPDATE rooms SET expires_at = 9000000000000; UPDATE events SET expires_at = 9000000000000",
    );
    // It must also come through a backup.
    database.order(&["restore", &database.back_up("night")]).unwrap();
    let server = database.serve(&KEEP_ALL);
    assert!(fixture.contains(&server.visitor().ask("notices key", "notices key")));
    let collect = format!("notices collect {}", secret(101));
    assert!(server.visitor().ask(&collect, "notices collected yes").contains(",turn,1.2.3"));

    let mut players = [0, 1].map(|player| server.member(player));
    let [_, mut room] = players.each_mut().map(|it| it.room(|room| !room.is_over()));
    assert_eq!(room.record.to_string(), "kalah4npt.S.1");
    players[1].ask(&format!("notices seen {}", room.code), &format!("reaction {} wow", room.code));
    play(&mut players, &mut room, 2);
    assert!(players[0].ask("games -", "games").ends_with(",oware4.S.11,N-resigned,162"));

    let mut organiser = server.visitor();
    organiser.send("event details");
    let host = format!("event host {} \"-,kalah,swiss,1,180+2,no,no", secret(110));
    assert!(organiser.ask(&host, "event details").starts_with("event details 1,2,"));
    let state = organiser.hear("event state");
    assert!(state.contains(" \"5º%20B,mangala4,swiss,3,-,yes,no ") && state.contains("Bia%20Reis"));
    assert!(state.split(' ').nth(12).unwrap().starts_with("0,1,"), "{state}");
}

fn restores_the_first_backup(database: Database) {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../fixtures/backup-1.backup");
    database.order(&["restore", "--create", file]).unwrap();
    expect_the_second_database(&database);
}

/// Two profiles have finished a rated game and are in another, and a tournament is in its first round.
fn expect_the_second_database(database: &Database) {
    let server = database.serve(&KEEP_ALL);
    let mut players = [0, 1].map(|player| server.member(player));
    assert!(players[0].heard.last().unwrap().ends_with(" 1.2.3 oware,1662?,1"));
    let [mut room, _] = players.each_mut().map(|it| it.room(|room| !room.is_over()));
    assert_eq!(room.terms, "avalanche4,invite,fair,host,3d,rated,private");
    assert_eq!(room.record.moves().len(), 3);
    assert!(room.clocks.unwrap().iter().all(|&left| left > 2 * 86_400_000));
    play(&mut players, &mut room, 2);
    assert!(players[0].ask("games -", "games").ends_with(",S,1.2.3,oware4.S.1122,N-resigned,162"));
    assert!(players[1].ask("opponents", "opponents").ends_with(",1.2.3,0,1,0,yes"));

    let host = format!("event host {} \"-,kalah,swiss,1,180+2,no,no", secret(110));
    let state = server.visitor().ask(&host, "event state");
    let words: Vec<&str> = state.split(' ').collect();
    assert_eq!(words[7], ("\"5º%20B,oware,swiss,3,600+5,yes,no"));
    assert!(["João", "=1+1", "Bia%20Lima"].iter().all(|name| words[11].contains(name)), "{state}");
    assert!(words[12].contains("organiser:N:-6"), "{state}");
    let code = words[12].split(';').find(|game| game.ends_with(",-")).unwrap().split(',').nth(4);
    let mut pupil = server.visitor();
    pupil.ask(&format!("event attend {} {}", secret(120), words[2]), "event state");
    pupil.send(&format!("follow {}", code.unwrap()));
    assert_eq!(pupil.room(|_| true).record.to_string(), "oware4.S.11");
}

fn opens_the_first_database(database: Database) {
    database.execute(include_str!("../../fixtures/database-1.sql"));
    let server = database.serve(&[]);

    let (south, room) = server.seat("resume", 0, "ACDEFH");
    assert_eq!((room.record.to_string().as_str(), &*room.presence), ("kalah5e.S.26", "here/away"));
    let (north, mut room) = server.seat("resume", 1, "ACDEFH");
    play(&mut [south, north], &mut room, 2);

    let (_, invite) = server.seat("join", 9, "234567");
    assert_eq!((invite.record.to_string().as_str(), &*invite.viewer), ("kalah4.S.", "N"));
    let finished = server.visitor().ask(&format!("resume {} JKMNPQ", secret(4)), "room JKMNPQ 31 ");
    assert!(finished.contains(" N kalah4,quick,classic,host,-,unrated,public -/- left/here "));
    assert!(finished.ends_with(" 2 kalah4.N.1 S-idle - - -"), "{finished}");

    // One was deleted before the upgrade, and the other has run out since.
    for code in ["999999", "888888"] {
        wait_until(|| {
            server.visitor().reply_to(&format!("resume {} {code}", secret(8))) == "error expired"
        });
    }
}
