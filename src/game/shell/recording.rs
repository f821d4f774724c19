//! Writes down what has been played, and what `progress` says that it has earned.

use crate::progress::Award;
use crate::save::{Awards, DailyResult, FinishedGame, OfflineGame, Saves, Training};
use mancala_coach::Puzzle;

impl Saves {
    /// Saves the offline game and then, if it is over, its result.
    pub fn commit_game(&mut self, game: &OfflineGame) {
        self.change(|saves| &mut saves.game, |saved| saved.clone_from(game));
        self.enter_offline_result();
    }

    pub(super) fn enter_offline_result(&mut self) {
        if let Some(finished) = self.game.finished() {
            self.enter_result(&finished, self.game.counts());
        }
        if let Some((rival, stars @ [true, ..])) = self.game.stars() {
            let variant = self.game.record.rules().variant();
            self.change(|saves| &mut saves.awards, |it| it.add_stars(variant, rival, stars));
        }
        let wins = self.awards.missing_wins(&self.results);
        if wins != Awards::default() {
            self.change(|saves| &mut saves.awards, |awards| awards.merge(&wins));
        }
    }

    /// Enters a finished game in the history and, if it `counts`, in the statistics. Doing so
    /// again changes nothing.
    pub fn enter_result(&mut self, game: &FinishedGame, counts: bool) {
        if counts {
            self.change(|saves| &mut saves.results, |results| results.count(game));
        }
        let on_board = self.game.finished().map(|it| it.key);
        self.change(|saves| &mut saves.history, |history| history.add(game, on_board));
    }

    pub fn take_back_result(&mut self, game: &FinishedGame) {
        self.change(|saves| &mut saves.results, |results| results.take_back(game));
        self.change(|saves| &mut saves.history, |history| history.remove(game.key));
    }

    /// Saves whatever has newly been earned, and gives it.
    pub fn grant_awards(&mut self) -> Vec<Award> {
        let new = Award::newly_earned(self);
        if !new.is_empty() {
            self.change(
                |saves| &mut saves.awards,
                |it| new.iter().for_each(|award| it.add(award.id())),
            );
        }
        new
    }

    /// Keeps a puzzle's slips and hints until it is solved, and gives them with those of every
    /// earlier attempt, in this tab or another.
    pub fn remember_steps(&mut self, puzzle: u16, steps: &[u8]) -> Vec<u8> {
        let is_missed = Puzzle::theme_of(puzzle).is_some()
            && steps.iter().any(|&it| it != DailyResult::AT_ONCE);
        let note = |training: &mut Training| {
            training.add_attempt(puzzle.into(), steps);
            if is_missed && !training.missed.contains(&puzzle.into()) {
                training.missed.push(puzzle.into());
            }
        };
        self.change(|saves| &mut saves.training, note);
        self.training.worst_steps(puzzle.into(), steps)
    }
}
