//! The screen stays on while sleeping would cost the player something, and only then.

use super::clocks::under_way;
use super::entrant::{at_the_door, settings};
use super::online::matched;
use super::*;
use crate::io::{Effect, Input};
use mancala_core::rules::Side;
use mancala_net::matchplay::ActionKind;
use mancala_net::tournament::Order;

fn is_kept_on(player: &Player) -> bool {
    let last = player.effects.iter().rfind(|it| matches!(it, Effect::KeepScreenOn(_)));
    last == Some(&Effect::KeepScreenOn(true))
}

#[test]
fn it_is_on_from_the_queue_to_the_result() {
    let mut player = Player::new("");
    player.tap("south-3");
    assert!(!is_kept_on(&player));
    player.tap("new-game tab-online quick-match");
    assert!(is_kept_on(&player));
    player.tap("solve-puzzle");
    assert!(is_kept_on(&player));
    player.tap("open-queue");
    matched(&mut player, Side::South);
    assert!(is_kept_on(&player));

    // The browser lets go of it when the tab is hidden.
    player.tell(Input::Visible(false));
    player.effects.clear();
    player.tell(Input::Visible(true));
    assert!(is_kept_on(&player));
    player.referee.opponent(ActionKind::Resign);
    player.rest();
    assert!(!is_kept_on(&player));
}

#[test]
fn between_friends_only_a_clock_of_minutes_keeps_it_on() {
    for (clock, is_on) in [("&clock=3+2", true), ("&clock=3d", false), ("", false)] {
        let link = format!("?play=invite{clock}");
        assert_eq!(is_kept_on(&under_way(&link)), is_on, "{clock}");
        let mut host = Player::new(&link);
        assert_eq!(is_kept_on(&host), is_on, "{clock}");
        host.tap("close");
        assert!(!is_kept_on(&host), "{clock}");
    }
}

#[test]
fn it_is_on_for_the_projector_and_for_an_entrant_on_any_screen() {
    let mut teacher = Player::new("?open=tournament");
    assert!(!is_kept_on(&teacher));
    teacher.tap("create-tournament");
    assert!(is_kept_on(&teacher));
    teacher.tap("home");
    assert!(!is_kept_on(&teacher));

    let mut pupil = at_the_door(settings(), "");
    pupil.fill("entrant-name", "Ana");
    pupil.tap("enter");
    assert!(is_kept_on(&pupil));
    pupil.tap("home");
    assert!(is_kept_on(&pupil));
    pupil.referee.enter("Bia");
    pupil.organiser_orders(Order::StartRound(1));
    pupil.organiser_orders(Order::Pause(true));
    assert!(is_kept_on(&pupil));
    pupil.tap("home");
    assert!(!is_kept_on(&pupil), "a pause may last for days");
}
