//! What puzzles and reviews add to the player's record: the streak, the strength and the mistakes.

use crate::calendar::name_day;
use crate::save::{self, DailyResult, Mistake, ReviewedGame};
use crate::shell::Context;
use mancala_coach::search::ReviewReport;
use mancala_coach::{Puzzle, Stake};
use mancala_core::record::Record;
use mancala_core::rules::{Pit, Side, Variant};

/// The strength of a solver who has solved nothing, which is that of the easiest puzzles.
const FIRST_STRENGTH: u32 = 600;
/// A run picks among so many puzzles that are nearest to the solver's strength.
const CHOICES: usize = 6;

/// The daily puzzle.
impl Context {
    pub fn save_daily(&mut self, result: &DailyResult) {
        self.saves.change(|saves| &mut saves.daily, |daily| daily.add(result));
    }

    /// A few lines about today's puzzle, once it is solved. They show how it went, and no move.
    pub fn daily_boast(&self) -> Option<String> {
        let (say, today, results) = (self.language, self.today(), &self.saves.daily);
        // Each kind of step has a shape of its own, for those who cannot tell the colours.
        let mark = |step: char| match step {
            '0' => '🟢',
            '1' => '🔶',
            _ => '💡',
        };
        let mut lines = vec![
            format!("{} · {} · {}", say.game_name(), say.daily_puzzle(), name_day(today, say)),
            results.on(today)?.steps.chars().take(16).map(mark).collect(),
            format!("🔥 {}", say.streak_of(results.streak(today))),
        ];
        lines.extend(self.site().map(|site| site + "?open=daily"));
        lines.retain(|line| !line.is_empty());
        Some(lines.join("\n"))
    }
}

/// Any puzzle.
impl Context {
    /// Keeps a puzzle's slips and hints until it is solved, and gives them with those of every
    /// earlier attempt, in this tab or another.
    pub fn remember_steps(&mut self, puzzle: u16, steps: &[u8]) -> Vec<u8> {
        self.saves.change(|saves| &mut saves.training, |it| it.add_attempt(puzzle.into(), steps));
        self.saves.training.worst_steps(puzzle.into(), steps)
    }
}

/// The run of puzzles.
impl Context {
    /// Until a run has measured it, it is guessed from the puzzles that have been solved.
    pub fn strength(&self) -> u32 {
        let worth = |&id: &u32| [4, 10, 20][Puzzle::grade_of(id as u16) as usize];
        match self.saves.training.rated {
            0 => FIRST_STRENGTH + self.saves.puzzles.ids().iter().map(worth).sum::<u32>().min(700),
            _ => self.saves.training.strength.min(4_000),
        }
    }

    /// Elo's rule, with the expected score as a straight line. The first puzzles move it furthest.
    pub fn rate_puzzle(&mut self, puzzle: &Puzzle, is_solved: bool) {
        let (strength, difficulty) = (self.strength() as i32, puzzle.difficulty() as i32);
        let expected_percent = (50 + (strength - difficulty) / 8).clamp(5, 95);
        let most = if self.saves.training.rated < 10 { 160 } else { 60 };
        let change = most * (i32::from(is_solved) * 100 - expected_percent) / 100;
        self.saves.change(
            |saves| &mut saves.training,
            |training| {
                training.strength = (strength + change).max(300) as u32;
                training.rated = training.rated.saturating_add(1);
            },
        );
    }

    /// A puzzle a little below the solver's strength, so that about two in three are solved. One that
    /// has been solved before comes only when none other is near. A run keeps to its first game.
    pub fn pick_puzzle(&mut self, last: Option<u16>) -> Option<u16> {
        let game = last.and_then(Puzzle::variant_of).unwrap_or(self.chosen_game());
        let game = Some(game).filter(|&it| !Puzzle::practice_ids(it).is_empty());
        let aim = self.strength().saturating_sub(120);
        let distance = |puzzle: Puzzle| {
            let is_known = self.saves.puzzles.has(puzzle.id);
            (puzzle.difficulty().abs_diff(aim) + u32::from(is_known) * 300) << 16
                | u32::from(puzzle.id)
        };
        let ids =
            Puzzle::practice_ids(game.unwrap_or(Variant::Kalah)).filter(|&id| Some(id) != last);
        let mut nearest: Vec<u32> = ids.filter_map(Puzzle::get).map(distance).collect();
        nearest.sort_unstable();
        nearest.get(self.rng.u32(..CHOICES as u32) as usize).map(|&key| key as u16)
    }
}

pub fn review_key(record: &Record, side: Side) -> u32 {
    save::checksum(format!("{} {side}", save::write_record(record)).as_bytes())
}

/// The player's own games.
impl Context {
    /// Keeps the accuracy and the proven turning points of a game that the player played as `side`.
    pub fn save_review(&mut self, record: &Record, side: Side, report: &ReviewReport) {
        let accuracy = report.accuracy(side).map(|accuracy| accuracy.percent.into());
        let review = ReviewedGame { day: self.today(), key: review_key(record, side), accuracy };
        let newest_first =
            self.saves.history.games().map(|game| review_key(&game.record, game.side));
        let later = newest_first
            .take_while(|&key| key != review.key)
            .filter(|&key| self.saves.training.has_reviewed(key))
            .count();
        let mut mistakes = Vec::new();
        for moment in report.moments.iter().filter(|it| it.mover == side && !it.keepers.is_empty())
        {
            mistakes.push(Mistake {
                game: save::write_record(&record.truncated(moment.ply)),
                keepers: moment.keepers.iter().map(Pit::to_string).collect(),
                wins: moment.stake == Stake::Win,
                solved: false,
            });
        }
        self.saves
            .change(|saves| &mut saves.training, |it| it.add_review(&review, later, &mistakes));
    }

    pub fn open_mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.saves.training.mistakes.iter().filter(|mistake| !mistake.solved)
    }
}
