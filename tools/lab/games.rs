//! Positions of Kalah's family to learn from and to measure on, and the truth about them.

use fastrand::Rng;
use mancala_cli::memory::zeroed;
use mancala_cli::output::Failure;
use mancala_cli::solver::Solver;
use mancala_core::engine::Task;
use mancala_core::engine::lab::Lookahead;
use mancala_core::rules::{Pit, Position, Ruleset, Side};

#[derive(clap::Args, Clone, Copy)]
pub struct FamilyArgs {
    /// Kalah under any house rules, Mangala or Avalanche
    #[arg(long, default_value = "kalah4", value_parser = family_rules)]
    pub rules: Ruleset,
}

fn family_rules(name: &str) -> Result<Ruleset, String> {
    let rules = name.parse::<Ruleset>().map_err(|error| error.to_string())?;
    if rules.variant().can_repeat() { Err("Oware has no such solver".into()) } else { Ok(rules) }
}

/// Exact answers, with a whole endgame table and no book.
pub struct ExactSolver(pub Solver);

impl ExactSolver {
    pub fn new(rules: Ruleset, words: usize) -> Result<ExactSolver, Failure> {
        let mut solver = Solver::new(rules, zeroed(words)?, 1);
        solver.engine.use_book(false);
        while !solver.engine.prepare(rules, u32::MAX) {}
        Ok(ExactSolver(solver))
    }

    /// An unfinished position's value and best move.
    pub fn solve(&mut self, position: Position, guess: i8) -> (i8, Pit) {
        let report = self.0.finish(position, Task::Solve { guess });
        (report.lower, report.pit.expect("the game goes on"))
    }

    /// Whether a position is worth at least `value`.
    pub fn is_at_least(&mut self, position: Position, value: i8) -> bool {
        self.0.finish(position, Task::AtLeast { value }).lower >= value
    }

    /// Whether a move is worth at least `value`.
    pub fn reaches(&mut self, position: Position, pit: Pit, value: i8) -> bool {
        let next = after(position, pit);
        let again = next.perspective() == position.perspective();
        let value = if again { value } else { 1 - value };
        self.is_at_least(next, value) == again
    }
}

pub fn look_ahead(position: Position, plies: u8) -> Lookahead {
    let mut lookahead = Lookahead::new(position);
    lookahead.finish(plies);
    lookahead
}

pub fn after(position: Position, pit: Pit) -> Position {
    position.play(position.rules(), pit).expect("a legal move")
}

/// The move of someone who looks a little ahead, except `careless` times in a hundred.
pub fn casual_move(position: Position, careless: u8, rng: &mut Rng) -> Option<Pit> {
    let plies = rng.u8(1..=4);
    let moves = match rng.u8(..100) < careless {
        true => position.legal_moves().collect(),
        false => look_ahead(position, plies).best(),
    };
    moves.pick(rng)
}

/// The unfinished positions of a game between two casual players, with so many seeds a pit if the rules allow it.
pub fn casual_game(rules: Ruleset, seeds: u8, rng: &mut Rng) -> Vec<Position> {
    let mut position = rules.with_seeds(seeds).unwrap_or(rules).start(Side::South);
    let careless = rng.u8(5..60);
    let mut positions = Vec::new();
    while let Some(pit) = casual_move(position, careless, rng) {
        positions.push(position);
        position = after(position, pit);
    }
    positions
}
