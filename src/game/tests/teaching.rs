//! The tutorial, hints, puzzles, the review and the analysis board.

use super::*;
use crate::ui::Event;
use crate::ui::board_view::hole_id;

/// The pit that the screen marks as best.
pub fn best(player: &mut Player) -> String {
    let is_best = |id: &String| player.text(id).contains("Best move");
    mancala_core::rules::Hole::all().map(hole_id).find(is_best).unwrap()
}

#[test]
fn the_tutorial_is_offered_once() {
    for (link, offered) in [("", true), ("?play=friend", false)] {
        let mut player = Player::new(link);
        assert_eq!(player.has("tutorial-offer"), offered);
        player.tap("south-1");
        player.reload();
        assert!(!player.has("tutorial-offer"));
    }
}

#[test]
fn a_hint_gives_its_reason_and_shows_on_the_end_screen() {
    let mut player = Player::new("?play=easy&position=1,0,0,0,0,0,20,0,0,0,0,6,0,21");
    player.tap("hint hint");
    assert_eq!(
        player.text("detail"),
        "Play the starred pit. It is the only move. It forces a win by 6."
    );
    assert_eq!(best(&mut player), "south-1");
    player.finish();
    assert!(player.text("result").ends_with("1 hint taken"));
}

#[test]
fn the_daily_puzzle_is_solved_and_remembered() {
    let mut player = Player::new("");
    player.tap("home home-daily");
    while !player.has("next") {
        player.tap("hint");
        let right = best(&mut player);
        let wrong = player.playable().into_iter().find(|pit| *pit != right).unwrap();
        player.tap(&format!("{wrong} try-again {right}"));
    }
    player.reload();
    player.tap("back");
    assert!(player.text("home-daily").contains("Solved"));
}

#[test]
fn a_shared_game_is_reviewed_and_retried_without_counting() {
    // North, to move, wins by capturing from pit 1, and instead plays pit 6.
    let mut player = Player::new("?game=kalah4.0_0_0_0_6_1_24_1_0_0_0_0_2_19_N.6");
    player.rest();
    assert!(player.text("detail").starts_with("The game turned at move 1. It was the costliest"));
    player.tap("turning-point");
    assert!(player.text("detail").starts_with("The turning point! Player 2: pit 6 cost"));
    assert_eq!(best(&mut player), "north-1");
    player.tap("retry");
    assert_eq!(player.counts(), [1, 0, 0, 0, 0, 2, 19, 0, 0, 0, 0, 6, 1, 24]);
    player.finish();
    assert_eq!(player.tally("hard"), "Hard: 0 won, 0 lost, 0 drawn");
}

#[test]
fn a_game_reopens_from_the_history_and_its_link_holds_it_whole() {
    let mut player = Player::new("?play=friend&position=2,1,0,3,0,1,17,0,2,1,1,0,3,17");
    player.finish();
    player.tap("rematch home home-progress history game-1 share");
    let mut friend = Player::new(&player.text("game-link"));
    player.tap("close previous previous next");
    friend.tap("previous");
    assert_eq!((friend.counts(), friend.text("detail")), (player.counts(), player.text("detail")));
}

#[test]
fn the_analysis_board_values_each_pit_and_refuses_impossible_positions() {
    let mut player = Player::new("?position=0,0,0,0,1,1,21,1,0,0,1,0,4,19+N");
    player.rest();
    for (id, value) in [("north-1", "Wins by 4"), ("north-4", "Draw"), ("north-6", "Loses by 4")] {
        assert!(player.text(id).ends_with(value), "{id}");
    }
    player.tap("edit south-5 take-seed south-6 take-seed done");
    assert!(player.text("note").contains("a row is empty"));
    player.tap("add-seed south-store add-seed swap-turn done");
    assert_eq!((player.counts()[6], player.text("status")), (22, "Player 1’s turn".into()));
    player.tap("edit type");
    player.send(Event::Edit("position-text".into(), "9,9,9,9,9,9,0,9,9,9,9,9,9,0".into()));
    player.tap("open-position");
    assert_eq!(player.text("note"), "Impossible position: that is 108 seeds, and the most is 72.");
}

#[test]
fn the_position_field_takes_any_link() {
    let mut player = Player::new("?position=0,0,0,0,1,1,21,1,0,0,1,0,4,19+N");
    player.tap("edit type");
    player.fill("position-text", "?open=nothing");
    player.tap("open-position");
    assert!(player.text("note").starts_with("Impossible position"));
    player.fill("position-text", "https://mancala.example/?open=daily");
    player.tap("open-position");
    assert!(player.has("daily-sheet"));
}

#[test]
fn the_analysis_board_is_of_the_picked_game_and_every_study_names_its_game() {
    let mut player = Player::new("");
    player.tap("home home-oware home-learn");
    assert_eq!(player.text("learn-sheet"), "Learn · Oware");
    player.press("analysis");
    assert_eq!(player.text("south-player"), "Player 1 · Oware");
    let mut player = Player::new("?position=0,0,0,0,1,1,21,1,0,0,1,0,4,19");
    assert_eq!(player.text("south-player"), "Player 1 · Kalah");
    player.tap("lines");
    assert_eq!(player.text("lines-sheet"), "Lines · Kalah");
    let mut player = Player::new("?game=kalah4.0_0_0_0_1_1_21_1_0_0_1_0_4_19_N.4");
    assert_eq!(player.text("status"), "Review · Kalah");
}

#[test]
fn learn_opened_during_a_game_is_about_that_game() {
    let mut player = Player::new("?play=friend");
    player.tap("south-1 home home-oware continue");
    let counts = player.counts();
    player.tap("learn");
    player.press("analysis");
    assert_eq!(player.counts(), counts);
}

#[test]
fn clearing_a_position_can_be_undone() {
    let mut player = Player::new("?position=0,0,0,0,1,1,21,1,0,0,1,0,4,19");
    player.tap("edit add-seed");
    let counts = player.counts();
    player.tap("clear undo");
    assert_eq!(player.counts(), counts);
}
