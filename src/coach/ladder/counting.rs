//! How a beginner judges a move: by the stores alone, a few plies ahead.

use super::ONE_SEED;
use mancala_core::record::Record;
use mancala_core::rules::{Hole, Pit, Position, Ruleset, Side};

struct Counter {
    rules: Ruleset,
    side: Side,
    /// The opponent's sowings of more seeds than this are overlooked, as too long to count.
    longest_counted: u8,
}

/// How good a legal move looks to its player, `plies` ahead with the move itself.
pub fn score(game: &Record, pit: Pit, plies: u8) -> i32 {
    let side = game.position().perspective();
    let counter = Counter { rules: game.rules(), side, longest_counted: 2 * plies + 2 };
    game.position_after(pit).map_or(i32::MIN, |after| counter.minimax(after, plies - 1))
}

impl Counter {
    fn minimax(&self, position: Position, plies: u8) -> i32 {
        let margin = i32::from(position.margin(self.side)) * ONE_SEED;
        let Some(mover) = position.to_move() else { return margin };
        let sign = if mover == self.side { 1 } else { -1 };
        let is_noticed = |pit: &Pit| {
            mover == self.side || position.seeds(Hole::of(mover, *pit)) <= self.longest_counted
        };
        let moves = position.legal_moves().filter(|pit| plies > 0 && is_noticed(pit));
        let children = moves.filter_map(|pit| position.play(self.rules, pit).ok());
        let best = children.map(|child| sign * self.minimax(child, plies - 1)).max();
        // Having the turn is worth about a seed.
        best.map_or(margin + sign * ONE_SEED, |best| sign * best)
    }
}
