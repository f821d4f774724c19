//! What a player can see without searching: what a move does, and what the opponent threatens.

use crate::rules::{Event, Hole, IllegalMove, PITS, Pit, Position, Ruleset, Side};

/// A move's events, summed up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sowing {
    /// The seeds lifted.
    pub seeds: u8,
    /// Where the last seed fell.
    pub landing: Hole,
    /// The seeds dropped in the opponent's row.
    pub given: u8,
    pub extra_turn: bool,
    /// The seeds that a capture stored, the last seed included, or 0.
    pub captured: u8,
    pub after: Position,
}

impl Sowing {
    pub fn of(rules: Ruleset, position: Position, pit: Pit) -> Result<Sowing, IllegalMove> {
        let mover = position.to_move().ok_or(IllegalMove::GameOver)?;
        let (mut seeds, mut landing) = (0, Hole::of(mover, pit));
        let (mut given, mut extra_turn, mut captured) = (0, false, 0);
        let after = position.play_by_seed(rules, pit, |event| match event {
            Event::Drop(hole) => {
                (seeds, landing) = (seeds + 1, hole);
                given += u8::from(hole.side() != mover);
            }
            Event::ExtraTurn => extra_turn = true,
            Event::Capture { seeds, .. } => captured = seeds,
            Event::Lift { .. } | Event::Sweep { .. } => {}
        })?;
        Ok(Sowing { seeds, landing, given, extra_turn, captured, after })
    }

    /// Every legal move of a position.
    pub(super) fn all(rules: Ruleset, position: Position) -> impl Iterator<Item = (Pit, Sowing)> {
        let sow = move |pit| Some((pit, Sowing::of(rules, position, pit).ok()?));
        Pit::ALL.into_iter().filter_map(sow)
    }
}

/// A capture that a side can make in its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    /// The attacker's pit that makes the capture, or that starts the extra turns leading to it.
    pub from: Hole,
    /// The defender's pit that is emptied.
    pub pile: Hole,
    /// The seeds taken from it.
    pub seeds: u8,
}

/// The largest capture from each of the defender's pits, were it `attacker`'s turn.
pub(super) fn threats(
    rules: Ruleset,
    position: Position,
    attacker: Side,
) -> [Option<Threat>; PITS] {
    let mut threats = [None; PITS];
    if let Ok(position) = Position::new(position.counts(), attacker) {
        find_threats(rules, position, None, &mut threats);
    }
    threats
}

fn find_threats(
    rules: Ruleset,
    position: Position,
    first: Option<Pit>,
    threats: &mut [Option<Threat>; PITS],
) {
    for (pit, sowing) in Sowing::all(rules, position) {
        let first = first.unwrap_or(pit);
        if sowing.extra_turn {
            find_threats(rules, sowing.after, Some(first), threats);
        } else if let Some(pile) = sowing.landing.opposite()
            && let Some(victim) = pile.pit()
            && sowing.captured > 1 + threats[victim.index()].map_or(0, |threat| threat.seeds)
        {
            let from = Hole::of(sowing.landing.side(), first);
            threats[victim.index()] = Some(Threat { from, pile, seeds: sowing.captured - 1 });
        }
    }
}

pub(super) fn largest(threats: [Option<Threat>; PITS]) -> Option<Threat> {
    threats.into_iter().flatten().max_by_key(|threat| threat.seeds)
}
