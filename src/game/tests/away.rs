//! What happens to a game while the player is away is told once, truly, and waits until it is seen.

use super::clocks::under_way;
use super::game_list::rows;
use super::online::{idle, matched, meeting};
use super::*;
use crate::io::{Effect, Input, Millis};
use mancala_core::rules::{Ruleset, Side};
use mancala_net::matchplay::{ActionKind, Terms};
use mancala_net::protocol::Presence;
use mancala_net::room::{DAY, Entrant, MINUTE, SeatKey};

pub fn go_offline(player: &mut Player) {
    player.referee.down = true;
    player.referee.drop_socket();
    player.pump();
}

pub fn reconnect(player: &mut Player) {
    player.referee.down = false;
    player.tell(Input::NetworkChanged);
    player.rest();
}

/// The game is closed for so long, and then opened again.
fn stay_away(player: &mut Player, time: Millis, meanwhile: impl FnOnce(&mut Player)) {
    go_offline(player);
    meanwhile(player);
    player.now += time;
    player.referee.advance_to(player.now);
    player.referee.down = false;
    player.reload();
    player.rest();
}

/// What each game's row says.
fn listed(player: &mut Player) -> Vec<String> {
    player.tap("home home-online");
    rows(player).into_iter().map(|row| row.1).collect()
}

#[test]
fn a_result_says_who_won_and_waits_through_reloads_until_it_is_seen() {
    let mut player = under_way("?play=invite");
    player.tap("leave");
    player.referee.opponent(ActionKind::Resign);
    player.rest();
    assert_eq!(player.text("note"), "You won your game against Brave Rocket!");
    player.reload();
    player.rest();
    assert!(!player.has("note") && player.has("open-result"));
    assert!(listed(&mut player)[0].starts_with("Brave Rocket. Win"));
    let row = rows(&mut player).remove(0).0;
    player.tap(&format!("{row} leave"));
    player.reload();
    assert!(!player.has("open-result") && listed(&mut player).is_empty());
}

#[test]
fn a_result_in_a_tab_out_of_sight_has_not_been_seen() {
    let mut player = under_way("?play=invite");
    player.tell(Input::Visible(false));
    player.referee.opponent(ActionKind::Resign);
    player.rest();
    assert_eq!(player.ui.app.context.online.calls(), 1);
    player.tell(Input::Visible(true));
    assert_eq!(player.ui.app.context.online.calls(), 0);
}

#[test]
fn a_host_who_was_away_is_told_that_the_friend_came() {
    let mut player = meeting("?play=invite&clock=10+5");
    player.tap("close");
    stay_away(&mut player, DAY, |it| it.referee.opponent_is(Presence::Here));
    assert_eq!(player.text("note"), "Your game against Brave Rocket was aborted.");
    assert!(listed(&mut player)[0].starts_with("Brave Rocket. Game aborted"));
}

#[test]
fn a_declined_rematch_is_told() {
    let mut player = under_way("?play=invite");
    player.tap("resign confirm rematch leave");
    player.referee.opponent_is(Presence::Left);
    player.rest();
    assert_eq!(player.text("note"), "Brave Rocket declined the rematch.");
    player.reload();
    assert!(listed(&mut player)[0].starts_with("Brave Rocket. No rematch"));
}

#[test]
fn a_loss_is_told_and_counted_once_after_its_room_has_gone() {
    let mut player = under_way("?play=invite&rated=yes&clock=3+2");
    player.tap("leave");
    if player.has("confirm") {
        player.tap("confirm");
    }
    go_offline(&mut player);
    player.now += DAY;
    player.referee.advance_to(player.now);
    for _ in 0..2 {
        stay_away(&mut player, MINUTE, |it| it.referee.expire());
        assert_eq!(player.tally("online"), "Online: 0 won, 1 lost, 0 drawn");
    }
    assert!(listed(&mut player)[0].starts_with("Brave Rocket. Loss"));
    let row = rows(&mut player).remove(0).0;
    player.tap(&row);
    assert!(player.text("result").starts_with("Brave Rocket won. On time."));
    assert!(!player.element("rematch").1.enabled);
    player.tap("leave");
    assert!(player.ui.app.context.online.held().is_empty());
}

#[test]
fn an_invite_that_has_expired_waits_in_the_list_and_covers_no_game() {
    let mut player = meeting("?play=invite");
    player.tap("close");
    stay_away(&mut player, 8 * DAY, |it| it.referee.expire());
    assert!(!player.has("note"));
    player.reload();
    assert!(listed(&mut player)[0].starts_with("Invite expired"));
    let row = rows(&mut player).remove(0).0;
    player.tap(&format!("{row} cancel"));
    assert!(rows(&mut player).is_empty());
}

#[test]
fn before_a_first_move_the_clock_shows_the_time_that_is_really_left() {
    let mut player = meeting("?play=invite&clock=1d");
    player.tap("close");
    stay_away(&mut player, DAY - 9 * MINUTE, |it| it.referee.opponent_is(Presence::Here));
    assert!(listed(&mut player)[0].contains(". 8:5"), "{:?}", rows(&mut player));
    let row = rows(&mut player).remove(0).0;
    player.tap(&row);
    assert!(player.text("south-clock").starts_with("You, clock: 8:"));
}

#[test]
fn a_clock_shows_no_time_without_a_connection_and_gives_no_false_alarm() {
    let mut player = under_way("?play=invite&clock=3+2");
    go_offline(&mut player);
    player.wait(170_000);
    assert_eq!(player.text("south-clock"), "You, clock: --:--");
    assert!(!player.has("note") && player.text("detail").contains("Reconnecting"));
}

#[test]
fn a_claim_is_not_called_a_loss_on_time() {
    let mut player = meeting("?play=quick&rated=yes");
    matched(&mut player, Side::North);
    player.referee.reply();
    player.rest();
    while let Some(pit) = player.playable().pop() {
        player.tap(&pit);
    }
    player.referee.opponent_is(Presence::Away);
    idle(&mut player, 62);
    assert_eq!(player.text("detail"), "Your opponent has not moved for too long.");
    player.tap("claim");
    assert!(player.text("result").contains("By inactivity"));
}

#[test]
fn a_reload_stays_on_the_online_tab() {
    let mut player = meeting("");
    player.tap("new-game tab-online");
    player.reload();
    assert!(player.has("create-invite"));
}

#[test]
fn a_full_invite_offers_to_watch() {
    let mut player = meeting("");
    let guest = Entrant { key: SeatKey("guest".into()), player: None };
    let code = player.referee.game_of_others(Terms::invite(Ruleset::STANDARD), guest);
    player.tell(Input::Link(format!("?join={code}")));
    player.tap("watch-full");
    assert!(player.has("audience"));
}

#[test]
fn two_devices_with_one_profile_count_each_online_game_once() {
    let mut player = under_way("?play=invite");
    let mut other = Player::new("");
    let export = |player: &mut Player| {
        player.ui.app.act(crate::features::transfer::pages::export(Effect::Copy));
        player.pump();
        let copy =
            |it: &Effect| if let Effect::Copy(text) = it { Some(text.clone()) } else { None };
        player.effects.iter().rev().find_map(copy).unwrap()
    };
    other.tell(Input::File(export(&mut player)));
    player.tap("resign confirm leave");
    other.referee = player.referee.hand_over();
    other.reload();
    other.tap("close new-game tab-online close");
    for _ in 0..2 {
        assert_eq!(other.tally("online"), "Online: 0 won, 1 lost, 0 drawn");
        other.tell(Input::File(export(&mut player)));
        other.tap("close");
    }
}
