//! A hint: the best pit, with a reason that is true of the position.

use super::evaluation::Evaluation;
use super::query::{Query, QueryRunner};
use super::tactics::{largest, threats};
use mancala_core::engine::{Engine, Task, UNLIMITED_PLIES};
use mancala_core::record::Record;
use mancala_core::rules::{Hole, Pit, Position, Ruleset};

/// One of the queries that a hint asks the engine.
#[derive(Clone, Copy, Debug)]
struct Stage {
    task: Task,
    nodes: u32,
    /// The nodes that it may have even when time is up.
    hurried_nodes: u32,
}

/// The stages in order: about a second in all.
const STAGES: [Stage; 3] = [
    Stage { task: Task::Estimate { plies: 10 }, nodes: 200_000, hurried_nodes: 200_000 },
    // Asking first for a bare win proves the result even when the margin is out of reach. A busy
    // device may be out of time before this begins, and should still prove a small ending.
    Stage { task: Task::Solve { guess: 1 }, nodes: 6_000_000, hurried_nodes: 100_000 },
    Stage { task: Task::Estimate { plies: UNLIMITED_PLIES }, nodes: 1_000_000, hurried_nodes: 0 },
];
/// Where a position can come back, only a short proof is likely to succeed.
const STAGES_WITH_REPETITIONS: [Stage; 3] =
    [STAGES[0], Stage { nodes: 500_000, ..STAGES[1] }, Stage { nodes: 4_000_000, ..STAGES[2] }];
/// Fewer seeds than this are not a pile.
const PILE: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub pit: Pit,
    /// What the move does that a player can see, if it does anything of note.
    pub reason: Option<Reason>,
    /// How the game ends after the move.
    pub prospect: Prospect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// No other pit may be played.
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
    /// The opponent threatened to capture this many, and after the move can capture nothing.
    Defence(u8),
    /// The move drops this many in the store, going round more than once.
    Stores(u8),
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
    /// Every move loses, by margins that are not known. This one looks best.
    Loses,
    /// An estimate: the move looks best.
    LooksBest,
}

/// The search for a hint.
#[derive(Clone, Debug)]
pub struct HintSearch {
    game: Record,
    evaluation: Evaluation,
    runner: QueryRunner,
    stages: [Stage; STAGES.len()],
    /// The index of the stage under way.
    stage: usize,
    hurried: bool,
}

impl HintSearch {
    /// Begins the search in the position that `game` has reached, unless the game is over.
    pub fn new(game: Record) -> Option<HintSearch> {
        game.position().to_move()?;
        let (evaluation, runner) =
            (Evaluation::new(game.position()), QueryRunner::new(game.rules()));
        let stages =
            if game.rules().variant().can_repeat() { STAGES_WITH_REPETITIONS } else { STAGES };
        Some(HintSearch { game, evaluation, runner, stages, stage: 0, hurried: false })
    }

    /// Says that time is up. Keep stepping: the first estimate and a short proof still follow.
    pub fn hurry(&mut self) {
        self.hurried = true;
    }

    /// Works for at most `nodes` nodes, and gives the hint once it is ready.
    pub fn step(&mut self, engine: &mut Engine<impl AsMut<[u64]>>, nodes: u32) -> Option<Hint> {
        let Some(&Stage { task, nodes: usual, hurried_nodes }) = self.stages.get(self.stage) else {
            return self.hint();
        };
        let allowance = if self.hurried { hurried_nodes } else { usual };
        let query = Query { position: self.game.position(), task, allowance };
        let (report, _) = self.runner.step(engine, self.game.earlier_positions(), query, nodes)?;
        self.evaluation.learn(report);
        self.stage = if self.proven().is_some() { STAGES.len() } else { self.stage + 1 };
        None
    }

    fn proven(&self) -> Option<(Pit, Prospect)> {
        let seeds = self.evaluation.lower.unsigned_abs();
        let prospect = match (self.evaluation.lower, self.evaluation.exact()) {
            (1.., Some(_)) => Prospect::WinsBy(seeds),
            (1.., None) => Prospect::WinsByAtLeast(seeds),
            (0, _) if self.evaluation.is_decided() => Prospect::HoldsDraw,
            (_, Some(_)) => Prospect::LosesLeast(seeds),
            (_, None) => return None,
        };
        Some((self.evaluation.sure_pit?, prospect))
    }

    fn hint(&self) -> Option<Hint> {
        let unsolved =
            if self.evaluation.upper < 0 { Prospect::Loses } else { Prospect::LooksBest };
        let guess = self.evaluation.guess.map(|(_, pit)| (pit, unsolved));
        let (pit, prospect) = self.proven().or(guess)?;
        Some(Hint { pit, reason: reason(self.game.rules(), self.game.position(), pit), prospect })
    }
}

fn reason(rules: Ruleset, position: Position, pit: Pit) -> Option<Reason> {
    let summary = position.summarize(rules, pit).ok()?;
    if position.legal_moves().count() == 1 {
        return Some(Reason::OnlyMove);
    } else if summary.extra_turn && summary.captured() == 0 {
        return Some(Reason::ExtraTurn);
    }
    let opponent = position.perspective().other();
    let threat = largest(threats(rules, position, opponent));
    let rescue = threat.filter(|_| !rules.variant().captures_runs()).and_then(|threat| {
        let (pile, seeds) = (threat.pile, position.seeds(threat.pile));
        let mut left = threats(rules, summary.after, opponent).into_iter().flatten();
        let is_safe = left.all(|threat| threat.pile != pile && threat.seeds < seeds);
        let is_notable = seeds >= PILE && seeds > summary.captured();
        (is_safe && is_notable).then_some(Reason::Rescue { pile, seeds })
    });
    // In Oware a capture takes small pits, so it is the whole run that is worth naming.
    let defence = threat
        .filter(|_| rules.variant().captures_runs())
        .filter(|_| largest(threats(rules, summary.after, opponent)).is_none());
    let stored = summary.sown_in_store();
    rescue
        .or((summary.captured() > 0).then_some(Reason::Capture(summary.captured())))
        .or(defence.map(|threat| Reason::Defence(threat.seeds)))
        .or((stored > 1 && !rules.has_captures()).then_some(Reason::Stores(stored)))
}

#[cfg(test)]
mod tests;
