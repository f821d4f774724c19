//! What was wrong with a move, in terms that a player can see on the board.

use mancala_core::rules::{MoveSummary, Pit, Position, Ruleset, Side};

/// The most moves of one turn that a person is expected to follow.
const LONGEST_TURN: u8 = 4;

/// Each is true of the move played, and not, or much less so, of the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The opponent could then capture this many seeds from the mover's row.
    Exposed(u8),
    /// The better move captures this many.
    MissedCapture(u8),
    MissedExtraTurn,
    /// The opponent could then store this many in one turn.
    OpenedTurn(u8),
    /// The better move drops this many in the store.
    MissedStores(u8),
    /// Nothing shows at once, but so few seeds were left that the ending could be counted out.
    Ending,
    /// Nothing shows at once: only a search tells the two moves apart.
    Hidden,
}

type Gain = fn(&MoveSummary) -> u8;

fn stored(summary: &MoveSummary) -> u8 {
    summary.captured() + summary.sown_in_store()
}

/// The largest visible fault of `played` beside `better`, and the opponent's moves that punish it.
pub(super) fn find(
    rules: Ruleset,
    position: Position,
    played: Pit,
    better: Pit,
) -> Option<(Flaw, Vec<Pit>)> {
    let mover = position.to_move()?;
    let [played, better] = [played, better].map(|pit| position.summarize(rules, pit).ok());
    let (played, better) = (played?, better?);
    // Each candidate has the seeds by which the two moves differ.
    let punishment = |gain: Gain, least: u8, flaw: fn(u8) -> Flaw| {
        played.after.to_move().filter(|&side| side != mover)?;
        let (seeds, line) = best_turn(rules, played.after, gain, LONGEST_TURN);
        let avoided = seeds.checked_sub(least_conceded(rules, better.after, mover, gain, 2))?;
        (avoided >= least).then(|| (avoided, flaw(seeds), line))
    };
    let missed = |gain: Gain, flaw: fn(u8) -> Flaw| {
        let more = gain(&better).checked_sub(gain(&played)).filter(|&more| more >= 2)?;
        Some((more, flaw(gain(&better)), Vec::new()))
    };
    let extra_turn = better.extra_turn && !played.extra_turn;
    let captures = [
        missed(MoveSummary::captured, Flaw::MissedCapture),
        punishment(MoveSummary::taken_from_row, 2, Flaw::Exposed),
    ];
    // A capture is the easiest to see, so it is named first.
    let (_, flaw, line) = (captures.into_iter().flatten().max_by_key(|candidate| candidate.0))
        .or_else(|| extra_turn.then(|| (1, Flaw::MissedExtraTurn, Vec::new())))
        .or_else(|| punishment(stored, 3, Flaw::OpenedTurn))
        .or_else(|| missed(MoveSummary::sown_in_store, Flaw::MissedStores))?;
    Some((flaw, line))
}

/// The most that the side to move can gain in its turn, and the shortest way to it.
fn best_turn(rules: Ruleset, position: Position, gain: Gain, moves: u8) -> (u8, Vec<Pit>) {
    let mut best = (0, Vec::new());
    for pit in position.legal_moves().filter(|_| moves > 0) {
        let Ok(summary) = position.summarize(rules, pit) else { continue };
        let more = if summary.extra_turn { moves - 1 } else { 0 };
        let (later, mut line) = best_turn(rules, summary.after, gain, more);
        line.insert(0, pit);
        let seeds = gain(&summary) + later;
        if seeds > best.0 || (seeds == best.0 && line.len() < best.1.len()) {
            best = (seeds, line);
        }
    }
    best
}

/// The least that `side` must let the opponent gain, with up to `moves` more of its own turn.
fn least_conceded(rules: Ruleset, position: Position, side: Side, gain: Gain, moves: u8) -> u8 {
    if position.to_move() != Some(side) {
        return best_turn(rules, position, gain, LONGEST_TURN).0;
    }
    let children = position.legal_moves().filter_map(|pit| position.play(rules, pit).ok());
    let conceded = |child| least_conceded(rules, child, side, gain, moves - 1);
    children.filter(|_| moves > 0).map(conceded).min().unwrap_or(u8::MAX)
}
