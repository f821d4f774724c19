use super::*;
use crate::protocol::{Refusal, Reply, Subject};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// One of each message, with whether a client sends it.
fn examples() -> Vec<(bool, &'static str)> {
    let lines = include_str!("../../../../tests/fixtures/messages-2.txt").lines();
    let example = |line: &'static str| {
        line.strip_prefix("> ")
            .map(|text| (true, text))
            .or(line.strip_prefix("< ").map(|text| (false, text)))
    };
    lines
        .chain(include_str!("../../../../tests/fixtures/messages-2-more.txt").lines())
        .filter_map(example)
        .collect()
}

#[test]
fn reads_and_writes_every_kind_of_message() {
    assert!(examples().len() > 50);
    for (is_request, text) in examples() {
        let written = match is_request {
            true if is_about_tournament(text) => {
                decode_tournament_request(text).map(|it| encode_tournament_request(&it))
            }
            true if is_about_notices(text) => {
                decode_notice_request(text).map(|it| encode_notice_request(&it))
            }
            false if is_about_notices(text) => {
                decode_notice_reply(text).map(|it| encode_reply(&Reply::Notices(it)))
            }
            true => decode_request(text).map(encode_request),
            false => decode_reply(text).map(|reply| encode_reply(&reply)),
        };
        assert_eq!(written.as_deref(), Ok(text));
        assert!(!is_request || is_about_notices(text) || text.len() <= 128, "{text}");
    }
}

#[test]
fn refuses_every_other_spelling() {
    let secret = "000102030405060708090a0b0c0d0e0f";
    for text in [
        "hello 2",
        "hello 2 mancala ",
        "move 1 0 3",
        "move - 1 0 3",
        "move ACDEFH 1 0 7",
        "move ACDEFH 01 0 3",
        "watch acdefh",
        "watch SECRET",
        "leave ACDEFH",
        "react ACDEFH hello",
        "rename 12.0.0",
        "rename 0.24.0",
        "rename Ana",
        "block 7 maybe",
        "games -1",
        "leaders chess",
        "quick SECRET",
        "create SECRET kalah4",
        "create SECRET kalah4,invite,classic,host,-,unrated,public,more",
        "create SECRET kalah4,invite,classic,host,+180+2,unrated,public",
    ] {
        assert_eq!(
            decode_request(&text.replace("SECRET", secret)),
            Err(Refusal::Malformed),
            "{text}"
        );
    }
    let unknown_game = format!("create {secret} bao4,invite,classic,host,-,unrated,public");
    assert_eq!(decode_request(&unknown_game), Err(Refusal::Rules));
}

#[test]
fn reads_a_refusal_that_comes_before_the_greeting() {
    let refusal = decode_reply("error version update the game");
    assert_eq!(refusal, Ok(Reply::Refused(Refusal::Version, Subject::Nothing)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_message_is_refused_or_read_exactly(
        (_, text) in prop::sample::select(examples()),
        at: prop::sample::Index,
        cut in 0..3usize,
        added in "[ 0-9a-fSN.,:/?_+é%;-]{0,3}",
    ) {
        let at = text.floor_char_boundary(at.index(text.len()));
        let text = format!("{}{added}{}", &text[..at], text.get(at + cut..).unwrap_or_default());
        if let Ok(request) = decode_request(&text) {
            prop_assert_eq!(&encode_request(request), &text);
        }
        if let Ok(request) = decode_tournament_request(&text) {
            prop_assert_eq!(&encode_tournament_request(&request), &text);
        }
        if let Ok(reply) = decode_reply(&text) {
            prop_assert_eq!(decode_reply(&encode_reply(&reply)), Ok(reply));
        }
    }
}

#[test]
fn a_subscription_holds_only_what_every_database_can() {
    let request =
        |site: &str| format!("notices push {} pt {site} https://b.example/ c d", "0".repeat(32));
    assert!(decode_notice_request(&request("https://a.example/")).is_ok());
    for site in ["https://a.example/\0", "https://a.example/\n", "https://é.example/"] {
        assert_eq!(decode_notice_request(&request(site)).err(), Some(Refusal::Malformed));
    }
}
