//! A searcher that fails, and parts that are slow to arrive or never do.

use super::*;
use crate::io::{Effect, Input};
use crate::parts::Part;
use mancala_text::Language;

const SPANISH: Part = Part::Language(Language::Spanish);

/// A web page that has only English.
fn on_first_visit() -> Player {
    let mut player = Player::new("");
    player.boot.absent_parts = vec![Part::Language(Language::Portuguese), SPANISH, Part::Puzzles];
    player.reload();
    player
}

impl Player {
    fn downloads_of(&self, part: Part) -> usize {
        self.effects.iter().filter(|&effect| *effect == Effect::Download(part)).count()
    }

    fn lose_searcher(&mut self) {
        self.searcher = Searcher::default();
        self.tell(Input::SearchFailed);
    }
}

#[test]
fn a_searcher_that_dies_is_asked_again_and_hurried_again() {
    let mut player = Player::new("?play=hard");
    player.touch("south-1");
    player.wait(600);
    player.lose_searcher();
    player.lose_searcher();
    assert!(!player.has("retry-download"));
    // Hard would think for ever if the new searcher were not told that its time is up.
    player.rest();
    assert!(!player.playable().is_empty());
}

#[test]
fn a_searcher_that_keeps_dying_is_reported_and_can_be_retried() {
    let mut player = Player::new("?play=hard");
    player.touch("south-1");
    (0..3).for_each(|_| player.lose_searcher());
    player.rest();
    assert!(player.text("detail").contains("Easy and Medium still play"));
    assert!(player.heard().concat().contains("Easy and Medium still play"));
    assert_eq!(player.ui.needs(), Default::default());

    player.press("retry-download");
    player.lose_searcher();
    player.tap("retry-download");
    assert!(!player.has("retry-download") && !player.playable().is_empty());
}

#[test]
fn the_searcher_is_stopped_only_when_a_new_game_has_no_use_for_its_tables() {
    let mut player = Player::new("?play=hard");
    for (level, stops) in [("hard", 0), ("perfect", 0), ("perfect", 0), ("hard", 1), ("easy", 1)] {
        for id in ["new-game", &format!("level-{level}"), "start"] {
            player.tap(id);
        }
        let count = player.effects.iter().filter(|&effect| *effect == Effect::StopSearcher).count();
        assert_eq!(count, stops, "{level}");
    }
}

#[test]
fn easy_and_medium_never_ask_the_searcher() {
    for level in ["easy", "medium"] {
        let mut player = Player::new(&format!("?play={level}"));
        player.touch("hint");
        (0..3).for_each(|_| player.lose_searcher());
        assert!(player.has("retry-download"));
        player.press("south-1");
        assert!(!player.searcher.is_busy() && !player.has("retry-download"));
        player.finish();
    }
}

#[test]
fn out_of_sight_it_thinks_only_about_a_move_that_it_owes() {
    let mut player = Player::new("?play=perfect");
    assert!(player.ui.needs().work);
    player.tell(Input::Visible(false));
    assert!(!player.ui.needs().work);
    player.tell(Input::Visible(true));
    player.touch("south-1");
    player.tell(Input::Visible(false));
    assert!(player.ui.needs().work);
    player.rest();
    // It has its move, and the tables that it was building must wait.
    assert!(player.searcher.is_busy() && !player.ui.needs().work);
}

#[test]
fn a_language_takes_over_when_it_arrives_and_can_be_retried_if_it_does_not() {
    let mut player = on_first_visit();
    player.tap("menu language-es language-es");
    assert_eq!(player.downloads_of(SPANISH), 1);
    assert_eq!(player.text("close"), "Close");

    player.tell(Input::Downloaded(SPANISH, false));
    assert!(player.heard().last().unwrap().starts_with("Could not download Español"));
    player.tap("retry-download");
    assert_eq!(player.downloads_of(SPANISH), 2);
    player.tell(Input::Downloaded(SPANISH, true));
    assert_eq!(player.text("close"), "Cerrar");
    assert!(!player.has("retry-download"));

    // The choice is saved, so a page that lacks the language starts in one that it has.
    player.reload();
    assert_eq!((player.text("close").as_str(), player.downloads_of(SPANISH)), ("Close", 3));
}

#[test]
fn a_puzzle_waits_for_its_file_and_keeps_its_place() {
    let mut player = on_first_visit();
    player.tap("home");
    assert_eq!(player.downloads_of(Part::Puzzles), 1);
    player.tap("home-daily");
    assert_eq!(player.text("detail"), "Loading…");
    player.tell(Input::Downloaded(Part::Puzzles, false));
    assert!(player.text("detail").starts_with("Could not download"));
    player.tap("south-1 retry-download");
    assert_eq!(player.downloads_of(Part::Puzzles), 2);

    player.reload();
    let depth = player.depth;
    player.tell(Input::Downloaded(Part::Puzzles, true));
    assert!(!player.playable().is_empty());
    assert_eq!(player.depth, depth);
    let mut with_everything = Player::new("");
    with_everything.tap("home home-daily");
    assert_eq!(player.counts(), with_everything.counts());
}

#[test]
fn a_part_that_fails_stops_nothing_else() {
    let mut player = on_first_visit();
    player.tap("home");
    player.tell(Input::Downloaded(Part::Puzzles, false));
    player.tap("home-learn tutorial next");
    assert!(!player.playable().is_empty() && !player.has("retry-download"));
    player.tell(Input::NetworkChanged);
    assert_eq!(player.downloads_of(Part::Puzzles), 2);
}

#[test]
fn a_sheets_button_is_the_only_element_with_its_id() {
    let mut player = on_first_visit();
    player.touch("hint");
    (0..3).for_each(|_| player.lose_searcher());
    assert!(player.has("retry-download"));
    player.tap("menu language-es");
    player.tell(Input::Downloaded(SPANISH, false));
    assert!(player.text("detail").contains("Easy and Medium still play"));
    let retries = player.elements().into_iter().filter(|element| element.id == "retry-download");
    assert_eq!(Vec::from_iter(retries.map(|element| element.inert)), [false]);
}

#[test]
fn before_the_extras_easy_needs_nothing_and_medium_asks_the_searcher() {
    for (level, asks) in [("easy", false), ("medium", true)] {
        let mut player = Player::new(&format!("?play={level}"));
        player.boot.absent_parts = vec![Part::Online, Part::Extras];
        player.reload();
        player.press("south-1");
        assert_eq!(player.searcher.is_busy(), asks);
        player.finish();
    }
}
