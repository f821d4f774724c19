//! The tutorial's lessons. Each is judged by what a move does, not by which pit it was.

use super::attempt::Verdict;
use super::tactics::{Sowing, Threat, largest, threats};
use crate::game::Record;
use crate::rules::{Hole, IllegalMove, Outcome, PITS, Pit, Position, Ruleset, Side};

/// A small position with a goal for South.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// Sow a pit that drops a seed in your store.
    Sowing,
    /// Make the last seed fall in your store.
    ExtraTurn,
    /// Earn [`Lesson::CHAIN`] extra turns in a row.
    Chain,
    /// Capture some of the opponent's seeds.
    Capture,
    /// The opponent [threatens](Lesson::threat) a pile: leave them nothing to capture.
    Defence,
    /// The opponent is ahead, but their next move empties their row and ends the game. Keep your
    /// seeds in your own row, and win with them.
    Ending,
}

/// Why a move is wrong. Pits named by [`Pit`] are South's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The pit held `seeds`, fewer than the `needed` to reach the store: the last fell in `landing`.
    FellShort { landing: Hole, seeds: u8, needed: u8 },
    /// The pit held `seeds`, more than the `needed` to end in the store: the last fell in `landing`.
    WentPast { landing: Hole, seeds: u8, needed: u8 },
    /// The move earns an extra turn, but drops a seed in this pit, which then no longer earns one.
    Spoiled(Pit),
    /// The last seed fell in this pit of the player's, which was not empty.
    NotEmpty(Hole),
    /// The last seed fell in this empty pit of the player's, but the pit opposite is empty too.
    NothingOpposite(Hole),
    /// The last seed fell outside the player's row, in this hole.
    OutsideRow(Hole),
    /// The opponent can now make this capture.
    Exposed(Threat),
    /// The move dropped this many seeds in the opponent's row, so the game goes on without them.
    GaveAway(u8),
    /// In a puzzle: against best play, the move no longer wins.
    DoesNotWin,
}

impl Lesson {
    /// Every lesson, in the order taught.
    pub const ALL: [Lesson; 6] = [
        Lesson::Sowing,
        Lesson::ExtraTurn,
        Lesson::Chain,
        Lesson::Capture,
        Lesson::Defence,
        Lesson::Ending,
    ];
    /// The extra turns that [`Lesson::Chain`] asks for.
    pub const CHAIN: usize = 3;

    pub(super) fn start(self) -> Position {
        let counts = match self {
            Lesson::Sowing => [0, 2, 1, 5, 0, 0, 0, 2, 2, 2, 2, 2, 2, 0],
            Lesson::ExtraTurn => [2, 0, 4, 0, 4, 3, 0, 2, 2, 2, 2, 2, 2, 0],
            Lesson::Chain => [2, 0, 6, 0, 2, 1, 0, 2, 2, 2, 2, 2, 2, 0],
            Lesson::Capture => [1, 3, 1, 0, 0, 2, 0, 0, 6, 0, 3, 1, 2, 0],
            Lesson::Defence => [1, 2, 1, 1, 7, 3, 0, 1, 0, 1, 1, 3, 2, 0],
            Lesson::Ending => [0, 2, 0, 5, 0, 3, 15, 0, 0, 0, 0, 0, 1, 22],
        };
        Position::new(counts, Side::South).expect("a lesson has few seeds")
    }

    /// The capture that the opponent threatens at the start, to mark on the board.
    pub fn threat(self, rules: Ruleset) -> Option<Threat> {
        largest(threats(rules, self.start(), Side::North)).filter(|_| self == Lesson::Defence)
    }

    /// Judges the next move of a record that holds the right moves so far.
    pub(super) fn judge(self, record: &Record, pit: Pit) -> Result<Verdict, IllegalMove> {
        let (rules, position) = (record.rules(), record.position());
        let sowing = Sowing::of(rules, position, pit)?;
        let Sowing { seeds, landing, after, .. } = sowing;
        let needed = (PITS - pit.index()) as u8;
        let mut replies = Vec::new();
        let slip = match self {
            Lesson::Sowing | Lesson::ExtraTurn | Lesson::Chain if seeds < needed => {
                Some(Slip::FellShort { landing, seeds, needed })
            }
            Lesson::ExtraTurn | Lesson::Chain if !sowing.extra_turn => {
                Some(Slip::WentPast { landing, seeds, needed })
            }
            Lesson::Sowing | Lesson::ExtraTurn => None,
            Lesson::Chain => match spoiled(rules, position, pit, after) {
                None if record.moves().len() + 1 < Lesson::CHAIN => {
                    return Ok(Verdict::Right(replies));
                }
                spoiled => spoiled.map(Slip::Spoiled),
            },
            Lesson::Capture => missed_capture(position, sowing),
            Lesson::Defence => largest(threats(rules, after, Side::North)).map(Slip::Exposed),
            Lesson::Ending => {
                let wins =
                    |reply: &Sowing| reply.after.outcome() == Some(Outcome::Won(Side::South));
                replies.extend(after.legal_moves());
                let is_won = Sowing::all(rules, after).all(|(_, reply)| wins(&reply));
                (!is_won).then_some(Slip::GaveAway(sowing.given))
            }
        };
        Ok(slip.map_or(Verdict::Solved(replies), Verdict::Wrong))
    }
}

/// Another pit that earned an extra turn before `played` was sown, and does not after.
fn spoiled(rules: Ruleset, before: Position, played: Pit, after: Position) -> Option<Pit> {
    let earns = |position, pit| Sowing::of(rules, position, pit).is_ok_and(|it| it.extra_turn);
    before.legal_moves().find(|&pit| pit != played && earns(before, pit) && !earns(after, pit))
}

fn missed_capture(before: Position, Sowing { landing, captured, .. }: Sowing) -> Option<Slip> {
    // Empty capture stores the last seed alone, which takes nothing from the opponent.
    if captured > 1 {
        None
    } else if landing.side() == Side::North || landing.pit().is_none() {
        Some(Slip::OutsideRow(landing))
    } else if before.seeds(landing) > 0 {
        Some(Slip::NotEmpty(landing))
    } else {
        Some(Slip::NothingOpposite(landing))
    }
}

#[cfg(test)]
mod tests;
