//! Buttons on a screen that is out of date: each does what it says, and no more.

use super::away::{go_offline, reconnect};
use super::clocks::under_way;
use super::game_list::rows;
use super::online::{matched, meeting};
use crate::io::Input;
use mancala_core::rules::{Ruleset, Side};
use mancala_net::matchplay::{ActionKind, Terms};
use mancala_net::protocol::Presence;

const TOO_LATE: &str = "The game had already begun, so it was not cancelled.";

#[test]
fn cancelling_an_invite_that_has_become_a_game_gives_the_game_back() {
    let mut player = meeting("?play=invite&first=guest");
    go_offline(&mut player);
    player.referee.opponent_is(Presence::Here);
    player.referee.reply();
    player.tap("cancel");
    player.reload();
    reconnect(&mut player);
    assert_eq!(player.referee.endings(), []);
    assert!(player.heard().contains(&TOO_LATE));
    assert!(rows(&mut player)[0].1.starts_with("Brave Rocket. Your turn"));
}

#[test]
fn declining_a_challenge_that_was_accepted_on_another_device_resigns_nothing() {
    let mut player = meeting("?play=invite");
    player.tap("cancel");
    player.referee.challenge(Terms::invite(Ruleset::STANDARD));
    player.rest();
    let row = rows(&mut player).remove(0).0;
    player.tap(&row);
    go_offline(&mut player);
    player.referee.accept_elsewhere();
    player.referee.reply();
    player.tap("cancel");
    reconnect(&mut player);
    assert_eq!(player.referee.endings(), []);
    assert!(rows(&mut player)[0].1.starts_with("Brave Rocket. Your turn"));
}

#[test]
fn declining_a_rematch_that_was_accepted_on_another_device_resigns_nothing() {
    let mut player = under_way("?play=invite&rated=yes&clock=3d");
    player.tap("resign confirm");
    player.referee.opponent(ActionKind::Rematch);
    player.rest();
    go_offline(&mut player);
    player.referee.elsewhere(ActionKind::Rematch);
    player.referee.reply();
    player.tap("decline-rematch");
    reconnect(&mut player);
    assert_eq!(player.referee.endings(), []);
    assert!(rows(&mut player)[0].1.starts_with("Brave Rocket. Your turn"));
}

#[test]
fn an_abort_never_becomes_a_loss() {
    for buttons in ["resign confirm", "leave confirm"] {
        let mut player = meeting("?play=quick&rated=yes");
        matched(&mut player, Side::South);
        while player.text("status").starts_with("Your turn") {
            let pit = player.playable().remove(0);
            player.tap(&pit);
        }
        go_offline(&mut player);
        player.referee.reply();
        player.tap(buttons);
        reconnect(&mut player);
        assert_eq!(player.referee.endings(), [], "{buttons}");
        assert!(player.has("open-online") || !player.playable().is_empty(), "{buttons}");
    }
}

#[test]
fn a_resignation_shows_no_result_until_the_server_gives_one() {
    let mut player = under_way("?play=invite");
    go_offline(&mut player);
    player.referee.opponent(ActionKind::Resign);
    player.tap("resign confirm");
    assert!(!player.has("result") && player.playable().is_empty());
    assert_eq!(player.text("status"), "Confirming…");
    reconnect(&mut player);
    assert!(player.text("result").starts_with("You won"), "{}", player.text("result"));
    assert_eq!(player.tally("online"), "Online: 1 won, 0 lost, 0 drawn");
}

#[test]
fn leaving_a_match_that_the_opponent_has_resigned_is_a_win_and_is_told() {
    let mut player = meeting("?play=quick");
    matched(&mut player, Side::North);
    player.referee.reply();
    player.rest();
    player.tap("north-1");
    go_offline(&mut player);
    player.referee.opponent(ActionKind::Resign);
    player.tap("leave confirm");
    assert_eq!(player.tally("online"), "Online: 0 won, 0 lost, 0 drawn");
    reconnect(&mut player);
    assert!(player.heard().contains(&"You won your game against Brave Rocket!"));
    assert_eq!(player.tally("online"), "Online: 1 won, 0 lost, 0 drawn");
}

#[test]
fn leaving_a_friends_game_asks_while_its_minutes_run_and_keeps_the_clock_in_view() {
    let mut player = under_way("?play=invite&clock=3+2");
    player.back();
    assert_eq!(player.text("question"), "Leave with the clock running?");
    player.tap("confirm");
    super::online::idle(&mut player, 70);
    let label = player.ui.app.scene().offer.unwrap().label;
    assert!(label.starts_with("Online 1:"), "{label}");

    let guest = mancala_net::room::Entrant {
        key: mancala_net::room::SeatKey("guest".into()),
        player: None,
    };
    let code = player.referee.game_of_others(Terms::invite(Ruleset::STANDARD), guest);
    player.tell(Input::Link(format!("?watch={code}")));
    player.tap("open-online");
    assert!(player.has("resign"));

    let mut player = under_way("?play=invite&clock=3d");
    player.back();
    assert!(player.has("undo"));
}
