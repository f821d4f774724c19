//! What every later version must still do.

use crate::client::{Client, play, secret, wait_until};
use crate::harness::Database;
use std::collections::HashMap;

on_both_databases!(answers_the_first_transcript, opens_the_first_database);

fn answers_the_first_transcript(database: Database) {
    let server = database.serve(&[]);
    let mut sockets: HashMap<&str, Client> = HashMap::new();
    let mut names: HashMap<&str, String> = HashMap::new();
    let lines = include_str!("../fixtures/protocol-1.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let words: Vec<&str> = line.split(' ').collect();
        let client = sockets.entry(words[0]).or_insert_with(|| server.socket());
        match words[1..] {
            ["x"] => drop(sockets.remove(words[0])),
            [">" | "!", ref message @ ..] => {
                let filled = message.iter().map(|&word| names.get(word).map_or(word, |s| s));
                client.send(&filled.collect::<Vec<_>>().join(" "));
            }
            ["<", ref expected @ ..] => {
                let reply = if expected == ["ping"] { client.next() } else { client.reply() };
                assert_eq!(reply.split(' ').count(), expected.len(), "{line}: got {reply}");
                for (word, &expected) in reply.split(' ').zip(expected) {
                    let expected = match expected {
                        "*" => word,
                        name if name.starts_with('$') => names.entry(name).or_insert(word.into()),
                        literal => literal,
                    };
                    assert_eq!(word, expected, "{line}: got {reply}");
                }
            }
            _ => panic!("not a line of a transcript: {line}"),
        }
    }
}

fn opens_the_first_database(database: Database) {
    database.execute(include_str!("../fixtures/database-1.sql"));
    let server = database.serve(&[]);

    let (south, room) = server.seat("resume", 0, "ACDEFH");
    assert_eq!((room.record.to_string().as_str(), &*room.opponent), ("kalah5e.S.26", "away"));
    let (north, mut room) = server.seat("resume", 1, "ACDEFH");
    play(&mut [south, north], &mut room.record, 2);

    let (_, invite) = server.seat("join", 9, "234567");
    assert_eq!((invite.record.to_string().as_str(), &*invite.side), ("kalah4.S.", "N"));
    let finished = server.client().ask(&format!("resume {} JKMNPQ", secret(4)));
    assert_eq!(finished, "room JKMNPQ 31 quick N left - 2 kalah4.N.1 S-idle -");

    // One was deleted before the upgrade, and the other has run out since.
    for code in ["999999", "888888"] {
        wait_until(|| {
            server.client().ask(&format!("resume {} {code}", secret(8))) == "error expired"
        });
    }
}
