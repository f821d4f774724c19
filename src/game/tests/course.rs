//! The course: its demonstrations and puzzles, and the ways to it from a mistake.

use super::*;
use mancala_coach::ladder::Character;
use mancala_coach::{Puzzle, Theme};
use mancala_core::rules::{Side, Variant};

impl Player {
    /// Plays a first move that is not the puzzle's.
    pub(super) fn slip(&mut self) {
        let wrong = self.puzzle().worst_move().unwrap();
        self.tap(&format!("south-{wrong}"));
    }

    fn record(&self) -> Record {
        self.ui.app.board().situation.record.clone()
    }
}

fn at_course(game: Variant) -> Player {
    let mut player = Player::new("");
    player.tap(&format!("home home-{} home-learn course", game.name()));
    player
}

#[test]
fn slow_every_theme_is_shown_by_itself_and_then_asked() {
    for game in [Variant::Kalah, Variant::Oware] {
        let mut player = at_course(game);
        for &theme in Theme::of(game) {
            let (id, (shown, ids)) =
                (format!("theme-{}", theme.id()), Puzzle::of_theme(game, theme));
            player.tap(&id);
            assert!(player.playable().is_empty());
            for _ in 0..12 {
                player.wait(5_000);
                player.rest();
            }
            assert_eq!(player.record(), Puzzle::get(shown).unwrap().line, "{theme:?}");
            player.tap("next");
            assert_eq!(player.puzzle().id, ids.start);
            player.solve_unaided();
            player.tap("back");
            assert!(player.text(&id).ends_with("1 of 20 solved"), "{}", player.text(&id));
        }
        player.tap("theme-chain");
        assert!(player.text("status").starts_with("2/20 · "));
    }
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_makes_its_theme_the_weakest() {
    for game in [Variant::Kalah, Variant::Oware] {
        let mut player = at_course(game);
        player.tap("theme-dodge next");
        let (counts, gain) = (player.counts(), player.puzzle().gain.unwrap());
        assert!(player.text("detail").contains(&format!("{gain} seeds more than the next best")));
        player.slip();
        let start = player.record().start();
        assert!(player.record().position().store(Side::North) >= start.store(Side::North) + 3);
        assert!(
            player.text("detail").starts_with("That move comes to less. The other side captured")
        );
        player.tap("try-again");
        assert_eq!(player.counts(), counts);
        player.solve_unaided();
        player.tap("back");
        assert!(player.text("theme-dodge").ends_with("your weakest"));
        player.tap(&format!("sheet-home home-progress weakest-{}", game.name()));
        assert_eq!(player.text("status"), "2/20 · Dodging a capture");
    }
}

#[test]
fn a_wrong_move_that_is_taken_back_at_once_gets_no_late_reply() {
    let mut player = at_course(Variant::Kalah);
    player.tap("theme-dodge next");
    let (counts, wrong) = (player.counts(), player.puzzle().worst_move().unwrap());
    player.press(&format!("south-{wrong}"));
    player.tap("hint");
    assert_eq!(player.counts(), counts);
}

#[test]
fn slow_the_review_names_a_mistakes_theme_and_leads_there_and_back() {
    let mut player = Player::on(&playing(Character::Toucan, DECIDED), "");
    player.tap("finish-game review moment-3");
    assert_eq!(player.text("practise-theme"), "Practise: Chains");
    player.tap("practise-theme");
    assert_eq!(player.text("status"), "Chains");
    player.tap("back");
    assert_eq!(player.text("status"), "Move 22 of 47");
}

#[test]
fn slow_kalahs_openings_have_exact_values_move_by_move() {
    let mut player = Player::new("?open=learn");
    player.tap("openings");
    for (pit, value) in
        [("south-3", "Wins by 8"), ("south-6", "Wins by 8"), ("north-2", "Loses by 8")]
    {
        for playable in player.playable() {
            assert!(!player.text(&playable).contains("Estimate"), "{}", player.text(&playable));
        }
        assert!(player.text(pit).contains(value), "{}", player.text(pit));
        player.tap(pit);
    }
}
