//! Keeping the connection, and what a refusal does to it.

use super::*;

#[test]
fn reconnects_after_silence_and_sooner_after_a_nudge() {
    let mut tab = Tab::seated(PLAYING);
    assert_eq!(tab.hear("ping"), ["pong ACDEFH 2"]);
    assert_eq!((tab.wait(), tab.now), (vec!["close".to_owned()], 26_000));
    assert_eq!(tab.online.connection(), Connection::Reconnecting);
    assert_eq!(tab.give(Input::Nudge), [SOCKET]);
    tab.connect();
    assert_eq!(tab.online.connection(), Connection::Reconnecting);
    tab.room(2, PLAYING);
    assert_eq!(tab.online.connection(), Connection::Connected);
    assert_eq!(tab.give(Input::Nudge), [HELLO]);
    assert_eq!((tab.wait(), tab.now), (vec!["close".to_owned()], 29_000));
}

/// Milliseconds between attempts, after many.
fn longest_wait(tab: &mut Tab) -> u64 {
    let mut wait = 0;
    for _ in 0..40 {
        tab.give(Input::Closed);
        wait = tab.online.next_tick().unwrap() - tab.now;
        assert_eq!(tab.wait(), [SOCKET]);
    }
    wait
}

#[test]
fn watches_the_server_and_backs_off_while_it_is_unreachable() {
    let mut tab = Tab::new("");
    assert_eq!(tab.give(Input::Browse(Some(Browsing::Home))), NOTHING);
    tab.give(Input::Browse(Some(Browsing::Lobby)));
    assert_eq!(tab.online.connection(), Connection::Connecting);
    assert!((2_000..=4_000).contains(&longest_wait(&mut tab)));
    assert_eq!(tab.online.connection(), Connection::Unreachable);
    assert_eq!(tab.connect(), ["lobby", "overview"]);
    assert_eq!(
        (tab.online.connection(), tab.wait()),
        (Connection::Connected, vec!["lobby".into(), "overview".into()])
    );
    assert_eq!(tab.give(Input::Browse(None)), ["close"]);
}

#[test]
fn a_game_out_of_sight_tries_seldom_until_it_is_opened() {
    let mut tab = Tab::seated(PLAYING);
    tab.give(Input::Hide);
    assert!((16_000..=32_000).contains(&longest_wait(&mut tab)));
    tab.give(Input::Closed);
    assert_eq!(tab.give(Input::Resume(TAG)), [SOCKET]);
}

#[test]
fn a_refusal_drops_the_seat_only_when_it_is_final() {
    for (words, error, keeps_seat, retries) in [
        ("expired room:ACDEFH and why", Error::GameExpired, false, true),
        ("unknown seat:2880154539", Error::GameExpired, false, true),
        ("unavailable -", Error::Refused(Refusal::Unavailable), true, true),
        ("version and why", Error::Refused(Refusal::Version), true, false),
    ] {
        let mut tab = Tab::seated(PLAYING);
        tab.hear(&format!("error {words}"));
        assert_eq!(tab.online.error(), Some(error));
        assert_eq!(tab.stored.contains(SECRET), keeps_seat);
        assert_eq!(tab.online.next_tick().is_some(), retries);
        tab.give(Input::DismissError);
        assert_eq!(tab.online.error(), None);
    }
}
