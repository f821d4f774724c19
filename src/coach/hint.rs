//! A hint: the best pit, with a reason that is true of the position.

use super::belief::Belief;
use super::inquiry::{Inquiry, Question};
use super::tactics::{largest, threats};
use crate::engine::{Engine, Task};
use crate::rules::{Hole, Pit, Position, Ruleset};

/// The questions in order, each with its allowance: about a second in all.
const STAGES: [(Task, u32); 3] = [
    (Task::Estimate { plies: 10 }, 200_000),
    // Asking first for a bare win proves the result even when the margin is out of reach.
    (Task::Solve { guess: 1 }, 6_000_000),
    (Task::Estimate { plies: u8::MAX }, 1_000_000),
];
/// Fewer seeds than this are not a pile.
const PILE: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub pit: Pit,
    /// What the move does that a player can see, if it does anything of note.
    pub reason: Option<Reason>,
    /// What the move comes to. It is the reason when there is no other.
    pub prospect: Prospect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// No other pit holds seeds.
    OnlyMove,
    ExtraTurn,
    /// The capture stores this many, the last seed included.
    Capture(u8),
    /// The opponent threatened to capture this pile. After the move they can capture nothing from
    /// its pit, and no pile as large.
    Rescue {
        pile: Hole,
        seeds: u8,
    },
}

/// The end of the game after the hinted move, under best play. All but the last are proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// A forced win by this many, and no move wins by more.
    WinsBy(u8),
    /// A forced win by this many or more.
    WinsByAtLeast(u8),
    /// The move does not lose, and no move wins.
    HoldsDraw,
    /// Every move loses, and none by less than this one, which loses by this many.
    LosesLeast(u8),
    /// An estimate: the move looks best.
    LooksBest,
}

/// The search for a hint.
#[derive(Clone, Debug)]
pub struct HintSearch {
    rules: Ruleset,
    position: Position,
    belief: Belief,
    inquiry: Inquiry,
    stage: usize,
    hurried: bool,
}

impl HintSearch {
    /// Begins the search, unless the game is over.
    pub fn new(rules: Ruleset, position: Position) -> Option<HintSearch> {
        position.to_move()?;
        let (belief, inquiry) = (Belief::new(position), Inquiry::new(rules));
        Some(HintSearch { rules, position, belief, inquiry, stage: 0, hurried: false })
    }

    /// Says that time is up. Keep stepping: the first estimate is always finished.
    pub fn hurry(&mut self) {
        self.hurried = true;
    }

    /// Works for at most `nodes` nodes, and gives the hint once it is ready.
    pub fn step(&mut self, engine: &mut Engine<impl AsMut<[u64]>>, nodes: u32) -> Option<Hint> {
        let Some(&(task, allowance)) = STAGES.get(self.stage) else { return self.hint() };
        let allowance = if self.hurried && self.stage > 0 { 0 } else { allowance };
        let question = Question { position: self.position, task, allowance };
        let (report, _) = self.inquiry.step(engine, question, nodes)?;
        self.belief.learn(report);
        self.stage = if self.proven().is_some() { STAGES.len() } else { self.stage + 1 };
        None
    }

    fn proven(&self) -> Option<(Pit, Prospect)> {
        let seeds = self.belief.lower.unsigned_abs();
        let prospect = match (self.belief.lower, self.belief.exact()) {
            (1.., Some(_)) => Prospect::WinsBy(seeds),
            (1.., None) => Prospect::WinsByAtLeast(seeds),
            (0, _) if self.belief.is_decided() => Prospect::HoldsDraw,
            (_, Some(_)) => Prospect::LosesLeast(seeds),
            (_, None) => return None,
        };
        Some((self.belief.sure_pit?, prospect))
    }

    fn hint(&self) -> Option<Hint> {
        let guess = self.belief.guess.map(|(_, pit)| (pit, Prospect::LooksBest));
        let (pit, prospect) = self.proven().or(guess)?;
        Some(Hint { pit, reason: reason(self.rules, self.position, pit), prospect })
    }
}

fn reason(rules: Ruleset, position: Position, pit: Pit) -> Option<Reason> {
    let summary = position.summarize(rules, pit).ok()?;
    if position.legal_moves().count() == 1 {
        return Some(Reason::OnlyMove);
    } else if summary.extra_turn {
        return Some(Reason::ExtraTurn);
    }
    let opponent = position.perspective().other();
    let rescue = largest(threats(rules, position, opponent)).and_then(|threat| {
        let (pile, seeds) = (threat.pile, position.seeds(threat.pile));
        let mut left = threats(rules, summary.after, opponent).into_iter().flatten();
        let is_safe = left.all(|threat| threat.pile != pile && threat.seeds < seeds);
        let is_notable = seeds >= PILE && seeds > summary.captured();
        (is_safe && is_notable).then_some(Reason::Rescue { pile, seeds })
    });
    rescue.or((summary.captured() > 0).then_some(Reason::Capture(summary.captured())))
}

#[cfg(test)]
mod tests;
