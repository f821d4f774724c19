//! The online screens, against the server's own rooms.

use super::referee::CODE;
use super::*;
use crate::io::{Effect, Input};
use crate::ui::{Action, Event};
use mancala_core::rules::Side;
use mancala_net::matchplay::ActionKind;
use mancala_net::protocol::{self, Name, Presence, Rating, Refusal, Reply};

/// "Brave Rocket".
pub const RIVAL: protocol::Player = protocol::Player {
    id: 2,
    name: Name { face: 1, noun: 2, adjective: 1 },
    rating: Rating { points: 1710, is_provisional: false },
};

/// A player whose opponents have a profile.
pub fn meeting(link: &str) -> Player {
    let mut player = Player::new(link);
    player.referee.rival = Some(RIVAL);
    player
}

/// South in an invite that the friend has joined.
pub fn hosting(player: &mut Player) {
    player.tap("new-game tab-online create-invite");
    player.referee.opponent_is(Presence::Here);
    player.rest();
}

pub fn matched(player: &mut Player, side: Side) {
    player.referee.open(side);
    player.rest();
}

/// Lets time pass on a connection that stays alive.
pub fn idle(player: &mut Player, seconds: u64) {
    for _ in 0..seconds {
        player.referee.say(Reply::Ping);
        player.wait(1_000);
    }
}

#[test]
fn an_invite_shows_its_code_and_link_and_survives_a_reload() {
    let mut player = Player::new("?play=invite&rules=kalah5");
    player.reload();
    assert_eq!(player.text("invite-code"), CODE);
    player.tap("copy-link");
    player.tell(Input::Copied(true));
    assert_eq!(player.text("note"), "Copied.");
    assert!(
        player.effects.contains(&Effect::Copy(format!("https://mancala.example/?join={CODE}")))
    );
    player.referee.opponent_is(Presence::Here);
    player.rest();
    assert_eq!(player.text("south-player"), "You · 5 seeds");
    assert!(!player.has("note"));
    assert!(player.effects.contains(&Effect::Title("(1) Your turn! · Mancala".into())));
}

#[test]
fn the_guest_sees_their_own_row_nearest_and_the_result_counts_once() {
    let mut player = Player::new("");
    player.tap("south-3 new-game tab-online join-code");
    let offline = player.counts();
    player.send(Event::Paste(" acd-efh ".into()));
    player.key(Key::Enter);
    assert!(player.element("north-1").0.x < player.element("south-1").0.x);
    assert!(!player.has("undo") && !player.has("hint"));
    while !player.has("result") {
        player.referee.reply();
        player.rest();
        player.playable().pop().into_iter().for_each(|pit| player.tap(&pit));
    }
    player.reload();
    player.rest();
    player.touch("review");
    player.tap("back rematch");
    player.referee.opponent(ActionKind::Rematch);
    player.rest();
    assert_eq!(player.text("status"), "Your turn");
    player.tap("leave");
    assert_eq!(player.counts(), offline);
    assert_eq!(player.tally("online").matches('1').count(), 1);
}

#[test]
fn a_move_made_without_a_connection_shows_at_once_and_arrives_later() {
    let mut player = Player::new("");
    hosting(&mut player);
    player.referee.down = true;
    player.referee.drop_socket();
    player.tap("south-1");
    assert_eq!(player.counts()[0], 0);
    assert!(player.text("detail").contains("has not been sent"));
    player.referee.down = false;
    player.reload();
    player.rest();
    assert_eq!(player.referee.room.as_ref().unwrap().game.record.to_string(), "kalah4.S.1");
}

#[test]
fn pings_draw_no_frames() {
    let mut player = Player::new("");
    hosting(&mut player);
    idle(&mut player, 60);
    assert!(!player.ui.needs().frame);
}

#[test]
fn each_refusal_has_its_own_message_in_the_online_tab() {
    assert_eq!(Player::new("?join=HHHHHH").text("note"), "There is no game with that code.");
    assert!(Player::new("?join=abc").text("note").starts_with("A code is six"));
    for (refusal, word) in [(Refusal::Expired, "expired"), (Refusal::Full, "full")] {
        let mut player = Player::new("?play=quick");
        player.referee.refuse(refusal);
        player.rest();
        assert!(player.text("note").contains(word) && player.has("join-code"));
    }
}

#[test]
fn with_no_server_the_tab_says_so_or_asks_for_one() {
    let mut player = Player::new("");
    player.referee.down = true;
    player.tap("new-game tab-online");
    assert!(player.text("note").starts_with("Cannot reach the server"));
    (player.boot.server, player.boot.site) = (None, None);
    player.tap("close");
    player.reload();
    player.tap("new-game tab-online");
    assert!(!player.has("create-invite"));
    for (typed, accepted) in [("no good", false), ("192.168.0.5:8080", true)] {
        player.send(Event::Edit("server-address".into(), typed.into()));
        player.tap("save-server");
        assert_eq!(player.has("create-invite"), accepted);
    }
}

#[test]
fn a_quick_match_counts_down_to_a_claim() {
    let mut player = Player::new("?play=quick");
    matched(&mut player, Side::North);
    idle(&mut player, 20);
    assert_eq!(player.text("south-player"), "Opponent · 40 s");
    assert!(!player.has("claim"));
    idle(&mut player, 40);
    player.tap("claim");
    assert_eq!(player.text("result"), "Game aborted. Nobody wins or loses.");
}

#[test]
fn a_move_that_comes_out_of_sight_is_told_at_once_and_replayed_on_return() {
    let mut player = Player::new(&format!("?join={CODE}"));
    player.tell(Input::Visible(false));
    player.referee.reply();
    player.rest();
    idle(&mut player, 30);
    assert!(player.effects.contains(&Effect::Title("(1) Your turn! · Mancala".into())));
    assert_eq!(player.counts()[0], 0);
    player.tell(Input::Visible(true));
    player.wait(100);
    assert!(player.ui.app.board().is_moving());
    player.rest();
    assert_eq!(player.playable().len(), 6);
}

#[test]
fn a_friend_who_joins_after_the_invite_was_closed_can_be_played_at_once() {
    let mut player = Player::new("?play=invite");
    player.tap("close south-3 learn tutorial back");
    assert!(player.has("undo"));
    player.referee.opponent_is(Presence::Here);
    player.rest();
    player.tap("open-online");
    assert!(player.has("resign"));
    assert_eq!(player.heard().last(), Some(&"Your turn. Choose one of the lit pits."));
}

#[test]
fn a_move_left_unsent_is_sent_after_leaving() {
    let mut player = Player::new("");
    hosting(&mut player);
    player.referee.down = true;
    player.referee.drop_socket();
    player.tap("south-1 leave");
    player.referee.down = false;
    idle(&mut player, 30);
    assert_eq!(player.referee.room.as_ref().unwrap().game.record.to_string(), "kalah4.S.1");
    assert!(player.has("undo") && player.ui.app.context.online.phase().is_none());
}

#[test]
fn a_mistyped_code_leaves_the_open_game_alone_and_a_rematch_ends_a_review() {
    let mut player = Player::new("");
    hosting(&mut player);
    player.tap("new-game");
    player.fill("join-code", "AC");
    player.tap("join");
    assert!(player.text("note").starts_with("A code is six"));
    player.tap("close south-3");
    assert!(player.text("detail").starts_with("You sowed"));
    player.tap("resign confirm rematch");
    player.touch("review");
    player.referee.opponent(ActionKind::Rematch);
    player.pump();
    assert_eq!(player.text("status"), "Opponent’s turn");
}

#[test]
fn the_focus_waits_away_from_resign_and_comes_to_a_pit_with_the_turn() {
    let mut player = Player::new("");
    player.send(Event::Focus(Some("hint".into()), true));
    player.tell(Input::Link(format!("?join={CODE}")));
    player.rest();
    assert_eq!(player.screen().focus.as_deref(), Some("new-game"));
    while player.playable().is_empty() {
        player.referee.reply();
        player.rest();
    }
    assert_eq!(player.screen().focus.as_deref(), Some("north-1"));
}

#[test]
fn a_reload_keeps_the_chosen_server_in_its_field() {
    let phone = Phone::default();
    phone.store(|it: &mut crate::save::Settings| it.server = "192.168.0.5:8080".into());
    let mut player = Player::on(&phone, "");
    player.ui.app.act(Action::open("server-sheet"));
    player.reload();
    player.tap("save-server");
    assert_eq!(phone.stored::<crate::save::Settings>().server, "192.168.0.5:8080");
}
