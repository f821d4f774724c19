//! Positions to learn from and to measure on, and the truth about them.

use fastrand::Rng;
use mancala_cli::memory::zeroed;
use mancala_cli::output::Failure;
use mancala_cli::solve::finish;
use mancala_core::engine::lab::Lookahead;
use mancala_core::engine::{Engine, Task};
use mancala_core::record::fair_starts;
use mancala_core::rules::{KalahPosition, Pit, Position, Ruleset};

/// Kalah's fair starts, as the game has them.
pub fn built_in_starts() -> Vec<KalahPosition> {
    fair_starts::all(Ruleset::STANDARD).filter_map(Position::as_kalah).collect()
}

/// Exact answers under the standard rules, with a whole endgame table and no book.
pub struct ExactSolver(pub Engine<Vec<u64>>);

impl ExactSolver {
    pub fn new(words: usize) -> Result<ExactSolver, Failure> {
        let mut engine = Engine::new(zeroed(words)?);
        engine.use_book(false);
        while !engine.prepare(Ruleset::STANDARD, u32::MAX) {}
        Ok(ExactSolver(engine))
    }

    /// An unfinished position's value and best move.
    pub fn solve(&mut self, position: KalahPosition, guess: i8) -> (i8, Pit) {
        let report = finish(&mut self.0, Ruleset::STANDARD, *position, Task::Solve { guess });
        (report.lower, report.pit.expect("the game goes on"))
    }

    /// Whether a position is worth at least `value`.
    pub fn is_at_least(&mut self, position: KalahPosition, value: i8) -> bool {
        finish(&mut self.0, Ruleset::STANDARD, *position, Task::AtLeast { value }).lower >= value
    }

    /// Whether a move is worth at least `value`.
    pub fn reaches(&mut self, position: KalahPosition, pit: Pit, value: i8) -> bool {
        let next = after(position, pit);
        let again = next.perspective() == position.perspective();
        let value = if again { value } else { 1 - value };
        self.is_at_least(next, value) == again
    }
}

pub fn look_ahead(position: KalahPosition, plies: u8) -> Lookahead {
    let mut lookahead = Lookahead::new(Ruleset::STANDARD, position);
    while !lookahead.run(plies, &mut { u32::MAX }) {}
    lookahead
}

pub fn after(position: KalahPosition, pit: Pit) -> KalahPosition {
    position.play(Ruleset::STANDARD, pit).expect("a legal move")
}

/// The move of someone who looks a little ahead, except `careless` times in a hundred.
pub fn casual_move(position: KalahPosition, careless: u8, rng: &mut Rng) -> Option<Pit> {
    let plies = rng.u8(1..=4);
    let moves = match rng.u8(..100) < careless {
        true => position.legal_moves().collect(),
        false => look_ahead(position, plies).best(),
    };
    moves.pick(rng)
}

/// The unfinished positions of a game between two casual players.
pub fn casual_game(seeds: u8, rng: &mut Rng) -> Vec<KalahPosition> {
    let mut position = KalahPosition::start(seeds).expect("3 to 6 seeds");
    let careless = rng.u8(5..60);
    let mut positions = Vec::new();
    while let Some(pit) = casual_move(position, careless, rng) {
        positions.push(position);
        position = after(position, pit);
    }
    positions
}
