//! A tap acts only on what the player could have seen.

use super::online::{hosting, matched};
use super::*;
use crate::io::Input;
use crate::ui::{Event, Point};
use mancala_core::rules::Side;
use mancala_net::matchplay::ActionKind;
use mancala_net::protocol::Presence;

/// All that the player can tell of the game: the screen, the saves and the room.
fn state(player: &mut Player) -> impl PartialEq + std::fmt::Debug + use<> {
    player.rest();
    let moves = player.referee.room.as_ref().map(|room| room.game.record.to_string());
    (player.elements(), player.files(), moves)
}

/// Taps `id` once in one game and twice in another, all over the widget and at three sizes of
/// screen, so that the second tap lands on whatever can appear under it.
#[track_caller]
fn assert_acts_once(id: &str, set_up: impl Fn() -> Player) {
    for (width, height) in [(320.0, 568.0), (844.0, 390.0), (1280.0, 720.0)] {
        for (across, gap) in [(0.15, 120), (0.5, 135), (0.85, 150)] {
            let [once, twice] = [1, 2].map(|taps| {
                let mut player = set_up();
                player.send(Event::Resize(viewport(width, height)));
                player.send(Event::Focus(Some(id.into()), false));
                player.watch(GLANCE);
                let rect = player.element(id).0;
                let at = Point { x: rect.x + rect.w * across, ..rect.centre() };
                player.touch_at(at);
                player.watch(gap);
                if taps == 2 {
                    player.touch_at(at);
                }
                state(&mut player)
            });
            assert!(once == twice, "{id} at {width}x{height}:\n{once:?}\n{twice:?}");
        }
    }
}

fn after(link: &str, ids: &str) -> Player {
    let mut player = Player::new(link);
    player.tap(ids);
    player
}

fn won() -> Player {
    let (phone, winning) = nearly_won();
    let mut player = Player::on(&phone, "");
    player.tap(&winning);
    player
}

#[test]
fn a_double_tap_on_rematch_sows_nothing() {
    assert_acts_once("rematch", won);
}

#[test]
fn a_double_tap_on_play_sows_nothing() {
    assert_acts_once("start", || after("", "new-game tab-friend"));
}

#[test]
fn a_double_tap_on_an_online_games_row_sows_nothing() {
    let set_up = || {
        let mut player = Player::new("");
        hosting(&mut player);
        player.tap("leave new-game tab-online");
        player
    };
    let mut player = set_up();
    let mut ids = player.screen().controls().filter_map(|widget| widget.id());
    let row = ids.find(|id| id.starts_with("resume-")).unwrap().to_owned();
    assert_acts_once(&row, set_up);
}

#[test]
fn a_double_tap_on_leaving_a_review_undoes_nothing() {
    assert_acts_once("back", || {
        let mut player = won();
        player.press("review");
        player
    });
}

#[test]
fn a_double_tap_on_leaving_a_puzzle_undoes_nothing() {
    assert_acts_once("back", || after("?play=friend", "south-1 home home-calendar puzzle-run"));
}

#[test]
fn a_double_tap_on_quick_match_stays_in_the_queue() {
    assert_acts_once("quick-match", || after("", "new-game tab-online"));
}

#[test]
fn a_double_tap_goes_on_by_one_board() {
    assert_acts_once("next", || after("", "tutorial-offer next south-6 next south-4"));
}

#[test]
fn a_double_tap_on_set_up_keeps_the_side_to_move() {
    let mut player = after("?position=0,0,0,0,1,1,21,1,0,0,1,0,4,19", "lines close");
    let (before, edit) = (player.counts(), player.element("edit").0.centre());
    player.watch(GLANCE);
    for _ in 0..2 {
        player.touch_at(edit);
        player.watch(140);
    }
    player.tap("done");
    assert_eq!((player.counts(), player.text("status")), (before, "Player 1’s turn".into()));
}

#[test]
fn a_tap_meant_to_skip_the_last_animation_starts_no_rematch() {
    let rematch = won().element("rematch").0.centre();
    // The animation is ended by an earlier tap, or runs out just as the finger comes down.
    for is_skipped in [true, false] {
        let (phone, winning) = nearly_won();
        let mut player = Player::on(&phone, "");
        player.touch(&winning);
        player.watch(GLANCE);
        if is_skipped {
            player.touch_at(rematch);
        }
        while !player.has("result") {
            player.wait(16);
        }
        player.watch(140);
        player.touch_at(rematch);
        assert!(player.has("result"), "skipped: {is_skipped}");
        player.tap("rematch");
        assert_eq!(player.counts(), START);
    }
}

#[test]
fn a_friend_who_joins_is_announced_and_takes_no_tap_from_the_game_on_the_board() {
    let mut player = after("?play=invite", "close south-3");
    player.referee.opponent_is(Presence::Here);
    player.pump();
    assert_eq!(player.text("note"), "Your friend has joined the online game!");
    player.tap("south-1");
    assert!(player.referee.room.as_ref().unwrap().game.record.moves().is_empty());
    player.tap("open-online south-2");
    assert_eq!(player.referee.room.as_ref().unwrap().game.record.to_string(), "kalah4.S.2");
}

#[test]
fn a_board_that_the_opponent_has_just_brought_up_ignores_a_tap() {
    let mut player = Player::new("?play=quick");
    player.watch(GLANCE);
    player.referee.open(Side::South);
    player.pump();
    player.watch(100);
    player.touch("south-3");
    assert_eq!(player.counts(), START);
    player.tap("south-3");
    assert_ne!(player.counts(), START);
}

#[test]
fn a_press_does_nothing_if_the_screen_changes_before_its_release() {
    let mut player = Player::new("?play=quick");
    matched(&mut player, Side::North);
    player.tap("resign confirm rematch");
    player.watch(GLANCE);
    let at = player.element("north-1").0.centre();
    player.send(Event::Down(at));
    player.referee.opponent(ActionKind::Rematch);
    player.rest();
    player.watch(GLANCE);
    player.send(Event::Up(at));
    assert_eq!(player.counts(), START);
}

#[test]
fn a_held_digit_plays_one_move() {
    let mut player = Player::new("?play=friend");
    player.key(Key::Char('1'));
    for _ in 0..100 {
        player.watch(33);
        assert!(player.send(Event::KeyRepeat(Key::Char('1'))));
    }
    assert_eq!(player.counts(), [0, 5, 5, 5, 5, 4, 0, 4, 4, 4, 4, 4, 4, 0]);
}

#[test]
fn quick_deliberate_play_is_not_held_up() {
    let mut player = Player::new("");
    player.tell(Input::ReducedMotion(true));
    for id in ["new-game", "tab-friend", "start", "south-1", "north-1", "south-3", "undo"] {
        player.touch(id);
        player.watch(if id == "start" { GLANCE } else { 60 });
    }
    assert_eq!(player.counts(), [0, 5, 5, 5, 5, 4, 0, 0, 5, 5, 5, 5, 4, 0]);
    player.watch(190);
    player.touch("undo");
    player.key(Key::Char('u'));
    assert_eq!(player.counts(), START);
}

#[test]
fn a_stepper_takes_every_tap_and_every_repeat() {
    let mut player = after("?position=0,0,0,0,1,1,21,1,0,0,1,0,4,19", "edit");
    player.watch(GLANCE);
    for _ in 0..3 {
        player.touch("add-seed");
        player.watch(100);
    }
    player.key(Key::Char('+'));
    player.send(Event::KeyRepeat(Key::Char('+')));
    assert_eq!(player.counts()[0], 5);
}

#[test]
fn what_comes_between_a_tap_and_its_frame_is_not_taken_for_the_players_doing() {
    let mut player = after("?play=friend", "south-1");
    player.press("north-6");
    player.tell(Input::Link("?play=easy".into()));
    player.watch(250);
    player.touch("confirm");
    assert!(player.has("confirm"));
    player.tap("confirm");
    assert!(!player.has("confirm"));
}

#[test]
fn a_tap_meant_to_skip_the_computers_move_plays_nothing_once_the_move_has_ended() {
    let mut player = Player::new("");
    player.press("south-1");
    while player.playable().is_empty() {
        player.watch(16);
    }
    let (board, pit) = (player.counts(), player.playable().remove(0));
    player.watch(120);
    player.touch(&pit);
    assert_eq!(player.counts(), board);
    player.press(&pit);
    assert_ne!(player.counts(), board);
}

#[test]
fn no_extra_enter_or_space_dismisses_the_result_and_tab_leads_to_its_buttons() {
    let (phone, winning) = nearly_won();
    let mut player = Player::on(&phone, "");
    player.send(Event::Resize(viewport(320.0, 480.0)));
    player.send(Event::Focus(Some(winning), true));
    for key in [Key::Enter, Key::Enter, Key::Enter, Key::Char(' '), Key::Enter] {
        player.key(key);
        player.watch(GLANCE);
    }
    assert!(player.has("result") && player.screen().dialog().is_none());
    for _ in 0..4 {
        if player.screen().focus.as_deref() != Some("rematch") {
            player.key(Key::Tab);
        }
    }
    player.key(Key::Enter);
    assert_eq!(player.counts(), START);
}
