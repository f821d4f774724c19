//! What each kind of rival likes in a move.

use mancala_core::rules::{Hole, PITS, Pit, Position, Ruleset, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Leaves as many seeds as it can in the opponent's row.
    Generous,
    /// Plays its smallest pit.
    SmallPits,
    /// Plays its largest pit.
    BigPits,
    ExtraTurns,
    /// Stores as many seeds as it can at once, which is mostly by capturing.
    Greedy,
    /// Keeps as many seeds as it can in its own row.
    Hoarder,
    /// Leaves the opponent as little as it can to store at once.
    Defender,
    /// Threatens to store as much as it can with its next move.
    Attacker,
}

impl Style {
    /// How much each pit suits this style: 0 for the legal move that suits it least, and `most` for
    /// the one that suits it best.
    pub fn liking(self, rules: Ruleset, position: Position, most: i32) -> [i32; PITS] {
        let appeals = Pit::ALL.map(|pit| self.appeal(rules, position, pit));
        let legal = || appeals.iter().flatten().copied();
        let (lowest, highest) = (legal().min().unwrap_or(0), legal().max().unwrap_or(0));
        appeals.map(|appeal| (appeal.unwrap_or(lowest) - lowest) * most / (highest - lowest).max(1))
    }

    /// `None` if the move is illegal.
    fn appeal(self, rules: Ruleset, position: Position, pit: Pit) -> Option<i32> {
        let (side, after) = (position.to_move()?, position.play(rules, pit).ok()?);
        let seeds = i32::from(position.seeds(Hole::of(side, pit)));
        Some(match self {
            Style::Generous => row(after, side.other()),
            Style::SmallPits => -seeds,
            Style::BigPits => seeds,
            Style::ExtraTurns => (after.to_move() == Some(side)).into(),
            Style::Greedy => after.store(side).into(),
            Style::Hoarder => row(after, side),
            Style::Defender => -largest_gain(rules, after, side.other()),
            Style::Attacker => largest_gain(rules, after, side),
        })
    }
}

fn row(position: Position, side: Side) -> i32 {
    Pit::ALL.iter().map(|&pit| i32::from(position.seeds(Hole::of(side, pit)))).sum()
}

/// The most that one move would store, were it `side`'s turn.
fn largest_gain(rules: Ruleset, position: Position, side: Side) -> i32 {
    let Ok(position) = rules.position(position.counts(), side) else { return 0 };
    let children = position.legal_moves().filter_map(|pit| position.play(rules, pit).ok());
    children.map(|child| i32::from(child.store(side) - position.store(side))).max().unwrap_or(0)
}
