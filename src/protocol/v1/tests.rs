use super::*;
use crate::protocol::{Refusal, Reply, Request, SeatRequest, Terms};
use crate::rules::Ruleset;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SECRET: &str = "000102030405060708090a0b0c0d0e0f";

/// Every sound message of the frozen transcript, with whether a client sent it.
fn transcript() -> Vec<(bool, String)> {
    let lines = include_str!("../../../tests/fixtures/protocol-1.txt").lines();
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
            true => decode_request(&text).and_then(encode_request),
            false => decode_reply(&text).and_then(|reply| encode_reply(&reply)),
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
        assert_eq!(decode_request(text), Err(Refusal::Malformed), "{text:?}");
    }
    for text in [
        "welcome 2",
        "error",
        "error nonsense",
        "room ACDEFH 1 invite S here - 1 kalah4.S -",
        "room ACDEFH 1 invite S here - 1 kalah4.S - -",
        "room ACDEFH 1 invite S here - 1 kalah4.S.33 - -",
        "room ACDEFH 1 invite S here soon 1 kalah4.S. - -",
        "room ACDEFH 1 invite S here - 1 oware4.S. - -",
    ] {
        assert_eq!(decode_reply(text), Err(Refusal::Malformed), "{text:?}");
    }
}

#[test]
fn names_an_unknown_version_or_game() {
    assert_eq!(decode_request("hello 2 with more"), Err(Refusal::Version));
    assert_eq!(decode_request(&format!("create {SECRET} oware4")), Err(Refusal::Rules));
}

#[test]
fn a_secret_stays_out_of_debug_output() {
    let request = decode_request(&format!("quick {SECRET}")).unwrap();
    assert_eq!(format!("{request:?}"), "Seat(Secret, Quick(Casual))");
}

#[test]
fn names_exactly_the_eight_kinds_of_kalah() {
    let secret = SECRET.parse().unwrap();
    for (seeds, suffix) in (0..=9).flat_map(|seeds| [(seeds, ""), (seeds, "e")]) {
        let text = format!("create {SECRET} kalah{seeds}{suffix}");
        if (3..=6).contains(&seeds) {
            let rules = Ruleset::STANDARD.with_seeds(seeds).unwrap();
            let rules = rules.with_empty_capture(suffix == "e");
            let request = Request::Seat(secret, SeatRequest::Create(Terms::invite(rules)));
            assert_eq!(decode_request(&text), Ok(request));
            assert_eq!(encode_request(request), Ok(text));
        } else {
            assert_eq!(decode_request(&text), Err(Refusal::Rules));
        }
    }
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
        if let Ok(request) = decode_request(&text) {
            prop_assert_eq!(&encode_request(request).unwrap(), &text);
        }
        match decode_reply(&text) {
            Ok(Reply::Refused(..)) | Err(_) => {}
            Ok(reply) => prop_assert_eq!(encode_reply(&reply).unwrap(), text),
        }
    }
}
