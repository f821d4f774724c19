//! What a player can see without searching: the captures that the opponent threatens.

use mancala_core::rules::{Hole, PITS, Pit, Position, Ruleset, Side};

/// A capture that a side can make in its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    /// The attacker's pit that makes the capture, or that starts the extra turns leading to it.
    pub from: Hole,
    /// The defender's pit that is emptied.
    pub pile: Hole,
    /// The seeds taken from it and, in Oware, from the run of pits before it.
    pub seeds: u8,
}

/// The largest capture from each of the defender's pits, were it `attacker`'s turn.
pub(super) fn threats(
    rules: Ruleset,
    position: Position,
    attacker: Side,
) -> [Option<Threat>; PITS] {
    let mut threats = [None; PITS];
    if rules.has_captures()
        && let Ok(position) = position.with_counts(position.counts(), attacker)
    {
        find_threats(rules, position, None, &mut threats);
    }
    threats
}

/// Follows every chain of extra turns. `first` is the move that began the chain.
fn find_threats(
    rules: Ruleset,
    position: Position,
    first: Option<Pit>,
    threats: &mut [Option<Threat>; PITS],
) {
    for pit in Pit::ALL {
        let Ok(summary) = position.summarize(rules, pit) else { continue };
        let first = first.unwrap_or(pit);
        // In Oware and Mangala the capture begins where the last seed fell.
        let pile = summary.capture.map_or(summary.landing, |capture| capture.opposite);
        if summary.extra_turn {
            find_threats(rules, summary.after, Some(first), threats);
        }
        if let Some(victim) = pile.pit() {
            let seeds = summary.taken_from_row();
            let threat = Threat { from: Hole::of(summary.from.side(), first), pile, seeds };
            let known = &mut threats[victim.index()];
            if threat.seeds > known.map_or(0, |known| known.seeds) {
                *known = Some(threat);
            }
        }
    }
}

pub(super) fn largest(threats: [Option<Threat>; PITS]) -> Option<Threat> {
    threats.into_iter().flatten().max_by_key(|threat| threat.seeds)
}
