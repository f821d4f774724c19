//! Pointers and keys.

use super::*;
use crate::ui::{Event, point};

fn shows(player: &mut Player, text: &str) -> bool {
    let says = |look: &Look| matches!(look, Look::Text { lines, .. } if lines.join(" ") == text);
    player.screen().widgets.iter().any(|widget| says(&widget.look))
}

#[test]
fn holding_previews_and_sliding_off_cancels() {
    let mut player = Player::new("");
    let (board, pit) = (player.counts(), player.element("south-3").0.centre());
    let other = player.element("south-4").0.centre();
    player.send(Event::Down(pit));
    assert!(shows(&mut player, "Extra turn") && shows(&mut player, "+1"));
    player.send(Event::Move(other));
    assert!(!shows(&mut player, "+1"));
    player.send(Event::Up(other));
    assert_eq!(player.counts(), board);
}

#[test]
fn lifting_a_finger_from_a_pit_costs_one_layout() {
    let mut player = Player::new("?play=friend");
    let pit = player.element("south-1").0.centre();
    player.send(Event::Down(pit));
    let pressed = player.screen().layout_serial;
    player.send(Event::Lift(pit));
    assert_eq!((player.counts()[0], player.screen().layout_serial), (0, pressed + 1));
}

#[test]
fn hover_and_focus_preview_a_capture() {
    let mut player = Player::new("?play=friend&position=1,0,2,0,0,0,0,1,0,0,0,5,0,0");
    assert_eq!(player.text("south-1"), "Player 1, pit 1: 1 seed. Capture of 6");
    player.key(Key::Down);
    assert!(shows(&mut player, "Capture of 6"));
    player.key(Key::Down);
    assert!(!shows(&mut player, "Capture of 6"));
    let pit = player.element("south-1").0.centre();
    player.send(Event::Move(pit));
    assert!(shows(&mut player, "Capture of 6"));
}

#[test]
fn a_tap_or_key_during_an_animation_skips_it_and_plays_nothing() {
    let skips: [fn(&mut Player); 2] =
        [|player| player.touch("south-1"), |player| _ = player.key(Key::Char('1'))];
    for skip in skips {
        let mut player = Player::new("");
        player.touch("south-3");
        let board = player.counts();
        assert!(player.playable().is_empty());
        skip(&mut player);
        assert_eq!((player.counts(), player.playable().len()), (board, 5));
    }
}

#[test]
fn a_pit_that_cannot_be_played_says_why() {
    let mut player = Player::new("?play=hard");
    player.tap("south-3");
    for (id, why) in [("south-3", "empty"), ("north-2", "other side"), ("south-store", "store")] {
        player.tap(id);
        assert!(player.text("note").contains(why), "{id}");
    }
    player.touch("south-1");
    player.key(Key::Escape);
    player.touch("south-2");
    assert_eq!(player.text("note"), "It is not your turn yet.");
}

#[test]
fn the_keyboard_alone_starts_plays_and_undoes_a_game() {
    let mut player = Player::new("");
    player.key(Key::Char('N'));
    while player.screen().focus.as_deref() != Some("tab-friend") {
        player.key(Key::Tab);
    }
    for key in [Key::Char(' '), Key::BackTab, Key::BackTab, Key::BackTab, Key::BackTab, Key::Enter]
    {
        player.key(key);
    }
    assert_eq!(player.text("status"), "Player 1’s turn");
    for keys in [&[Key::Char('1')][..], &[Key::Up, Key::Enter]] {
        keys.iter().for_each(|&key| _ = player.key(key));
        player.rest();
    }
    assert_eq!(player.counts(), [0, 5, 5, 5, 5, 4, 0, 4, 0, 5, 5, 5, 5, 0]);
    player.key(Key::Char('u'));
    assert_eq!(player.counts(), [0, 5, 5, 5, 5, 4, 0, 4, 4, 4, 4, 4, 4, 0]);
    assert!(!player.key(Key::Escape), "with nothing to close, Back leaves the app");
}

#[test]
fn a_sheet_takes_the_focus_blocks_the_board_and_gives_the_focus_back() {
    let mut player = Player::new("");
    let board = player.counts();
    player.tap("menu");
    assert_eq!(player.screen().focus.as_deref(), Some("close"));
    assert!(!player.key(Key::Char('1')) && !player.send(Event::Activate("south-1".into())));
    assert!(player.key(Key::Escape));
    assert_eq!(player.screen().focus.as_deref(), Some("menu"));
    assert_eq!(player.counts(), board);
}

#[test]
fn a_long_sheet_scrolls_by_drag_wheel_and_key() {
    let mut player = Player::new("");
    player.tap("menu help");
    let [from, to] = [400.0, 300.0].map(|y| point(160.0, y));
    for event in
        [Event::Down(from), Event::Move(to), Event::Up(to), Event::Wheel(50.0), Event::Key(Key::Up)]
    {
        player.send(event);
    }
    assert_eq!(player.screen().scroll.unwrap().offset, 100.0 + 50.0 - 64.0);
}

#[test]
fn keys_in_a_field_are_text_and_not_shortcuts() {
    let mut player = Player::new("");
    player.tap("new-game tab-online join-code");
    "un1x".chars().for_each(|letter| _ = player.key(Key::Char(letter)));
    player.key(Key::Backspace);
    player.send(Event::Paste("\nab".into()));
    assert_eq!(player.element("join-code").1.role, Role::Field("un1 ab".into()));
}
