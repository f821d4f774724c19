//! The analysis board's tree of variations, the engine's lines, and OGN through it.

use super::*;
use crate::io::{Effect, Input};
use crate::save::OfflineGame;

const ENDING: &str = "?position=1,2,0,3,1,2,14,2,1,0,2,3,1,16";

fn moves(player: &Player) -> String {
    player.ui.app.board().situation.record.moves().iter().map(ToString::to_string).collect()
}

#[test]
fn undo_keeps_the_line_redo_follows_the_last_one_and_a_reload_keeps_both() {
    let mut player = Player::new(ENDING);
    player.tap("south-1 north-1 undo undo");
    assert!(!player.element("undo").1.enabled);
    player.tap("south-2 north-2 undo undo redo redo");
    assert_eq!(moves(&player), "22");
    assert!(!player.element("redo").1.enabled);
    player.reload();
    assert_eq!(moves(&player), "22");
    player.tap("lines listed-variation-1-1-2");
    assert_eq!((moves(&player), player.screen().dialog()), ("11".into(), None));
    player.tap("undo lines listed-remove-move confirm redo");
    assert_eq!(moves(&player), "2");
}

#[test]
fn leaving_asks_only_once_there_is_a_variation_to_lose() {
    let mut player = Player::new(ENDING);
    player.tap("south-1 back");
    assert!(!player.has("redo"));
    player.forward();
    player.tap("undo south-2");
    for way in ["back", "home", "play-on"] {
        player.tap(&format!("{way} cancel"));
        assert_eq!(moves(&player), "2");
    }
    player.tap("back confirm");
    assert!(!player.has("redo"));
}

#[test]
fn on_a_desktop_the_lines_stand_beside_the_board_and_one_tap_plays_one() {
    let mut player = Player::new(ENDING);
    player.send(Event::Resize(viewport(1280.0, 720.0)));
    player.rest();
    assert!(player.element("line-4").0.x > player.element("south-store").0.right());
    let (value, line) =
        player.text("line-4").split_once(':').map(|(a, b)| (a.to_owned(), b.to_owned())).unwrap();
    assert!(player.text("south-4").contains(&value));
    player.tap("line-4");
    assert_eq!(moves(&player), line.replace([' ', '/'], ""));
    assert_eq!(moves(&player).len(), 8);
    player.tap("move-2");
    assert_eq!(moves(&player).len(), 2);
}

#[test]
fn one_tap_plays_on_with_the_side_to_move_in_a_game_that_does_not_count() {
    let mut player = Player::new(ENDING);
    player.tap("south-1");
    let counts = player.counts();
    player.tap("play-on");
    assert_eq!(player.counts(), [&counts[7..], &counts[..7]].concat());
    assert!(player.phone.stored::<OfflineGame>().retried && !player.playable().is_empty());
}

#[test]
fn slow_ogns_variations_and_comments_come_in_and_go_out_with_the_players_own() {
    let mut player = Player::new("");
    let text = "[South \"Ama\"] 1. F f {Both open the same way.} 2. B (2. A {Quieter.} a) e *";
    player.tell(Input::File(text.into()));
    player.rest();
    player.tap("previous previous moves analyse-here");
    assert_eq!(
        (moves(&player), player.text("detail")),
        ("66".into(), "“Both open the same way.”".into())
    );
    player.tap("lines listed-variation-3-1-3");
    assert_eq!(player.text("detail"), "“Quieter.”");
    player.tap("north-2");
    player.reload();
    player.tap("share save-ogn");
    let Some(Effect::SaveFile(_, saved)) =
        player.effects.iter().rfind(|it| matches!(it, Effect::SaveFile(..)))
    else {
        panic!()
    };
    let line = "1. F f {Both open the same way.} 2. B (2. A {Quieter.} a (2... b)) e *";
    assert!(saved.contains("[South \"Ama\"]") && saved.contains(line), "{saved}");
}
