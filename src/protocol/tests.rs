use super::*;
use crate::rules::{Outcome, Side};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SECRET: &str = "000102030405060708090a0b0c0d0e0f";

/// Every sound message of the frozen transcript, with whether a client sent it.
fn transcript() -> Vec<(bool, String)> {
    let lines = include_str!("../../tests/fixtures/protocol-1.txt").lines();
    let filled = |word: &'static str| match word {
        "*" => "60000",
        _ if word.starts_with('$') => "ACDEFH",
        _ => word,
    };
    let message = |line: &'static str| {
        let mut words = line.split(' ').skip(1).map(filled);
        let direction = words.next().filter(|&direction| matches!(direction, "<" | ">"))?;
        Some((direction == ">", words.collect::<Vec<_>>().join(" ")))
    };
    lines.filter_map(message).collect()
}

#[test]
fn reads_and_writes_the_frozen_transcript() {
    assert!(transcript().len() > 70);
    for (is_request, text) in transcript() {
        let written = match is_request {
            true => text.parse::<Request>().map(|request| request.to_string()),
            false => text.parse::<Reply>().map(|reply| reply.to_string()),
        };
        assert_eq!(written, Ok(text));
    }
}

#[test]
fn refuses_every_other_spelling() {
    let secret_with = |verb: &str, secret: &str| format!("{verb} {secret}");
    for text in [
        "",
        " ",
        "hello",
        "hello 01",
        "hello 1 ",
        "Hello 1",
        "hello 1\n",
        "move 1 0",
        "move 1 0 7",
        "move 1 0 0",
        "move 1 +0 3",
        "move  1 0 3",
        "move 1 0 3 3",
        "move 4294967296 0 3",
        "resign -1",
        "pong",
        &secret_with("quick", &SECRET.to_uppercase()),
        &secret_with("quick", &SECRET[1..]),
        &secret_with("quick", &"é".repeat(16)),
        &secret_with("join", &format!("{SECRET} acdefh")),
        &secret_with("join", &format!("{SECRET} ACDEF0")),
    ] {
        assert_eq!(text.parse::<Request>(), Err(Refusal::Malformed), "{text:?}");
    }
    for text in [
        "welcome 2",
        "error",
        "error nonsense",
        "room ACDEFH 1 invite S here - 1 kalah4.S -",
        "room ACDEFH 1 invite S here - 1 kalah4.S - -",
        "room ACDEFH 1 invite S here - 1 kalah4.S.33 - -",
    ] {
        assert_eq!(text.parse::<Reply>(), Err(Refusal::Malformed), "{text:?}");
    }
}

#[test]
fn names_an_unknown_version_or_game() {
    assert_eq!("hello 2 with more".parse::<Request>(), Err(Refusal::Version));
    assert_eq!(format!("create {SECRET} oware4").parse::<Request>(), Err(Refusal::Rules));
}

#[test]
fn a_secret_stays_out_of_debug_output() {
    let request: Request = format!("quick {SECRET}").parse().unwrap();
    assert_eq!(format!("{request:?}"), "Seat(Secret, Quick)");
}

#[test]
fn only_a_timely_action_changes_the_game() {
    let mut play: Play = "1 kalah4.S. - -".parse().unwrap();
    for (side, action, after) in [
        (Side::North, "move 1 0 3", None),
        (Side::South, "move 1 1 3", None),
        (Side::South, "move 2 0 3", None),
        (Side::South, "claim 1", None),
        (Side::South, "rematch 1", None),
        (Side::South, "move 1 0 3", Some("1 kalah4.S.3 - -")),
        (Side::South, "move 1 0 3", None),
        (Side::South, "move 1 1 3", None),
        (Side::North, "claim 1", Some("1 kalah4.S.3 S-idle -")),
        (Side::South, "move 1 1 1", None),
        (Side::North, "resign 1", None),
        (Side::South, "rematch 1", Some("1 kalah4.S.3 S-idle S")),
        (Side::South, "rematch 1", None),
        (Side::North, "rematch 1", Some("2 kalah4.N. - -")),
        (Side::North, "resign 1", None),
        (Side::North, "resign 2", Some("2 kalah4.N. N-resigned -")),
    ] {
        let before = play.to_string();
        assert_eq!(play.apply(side, action.parse().unwrap()), after.is_some(), "{action}");
        assert_eq!(play.to_string(), after.unwrap_or(&before), "{action}");
    }
    assert_eq!(play.outcome(), Some(Outcome::Won(Side::South)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_message_is_refused_or_read_exactly(
        (_, text) in prop::sample::select(transcript()),
        at: prop::sample::Index,
        cut in 0..3usize,
        added in "[ 0-9a-fSN._+é-]{0,3}",
    ) {
        let at = at.index(text.len());
        let text = format!("{}{added}{}", &text[..at], text.get(at + cut..).unwrap_or_default());
        if let Ok(request) = text.parse::<Request>() {
            prop_assert_eq!(&request.to_string(), &text);
        }
        match text.parse::<Reply>() {
            Ok(Reply::Refused(_)) | Err(_) => {}
            Ok(reply) => prop_assert_eq!(reply.to_string(), text),
        }
    }
}
