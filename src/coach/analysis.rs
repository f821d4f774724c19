//! The analysis of a position: each pit's value, and its best chain of extra turns.

use super::evaluation::{Value, sign};
use super::query::{Query, QueryRunner};
use mancala_core::engine::{Engine, Report, Task, UNLIMITED_PLIES};
use mancala_core::record::Record;
use mancala_core::rules::{PITS, Pit, Position};

const ESTIMATE_PLIES: u8 = 10;
/// The nodes that a pit may have in each round: estimates, the proofs that come cheap, the rest.
const ROUNDS: [u32; 3] = [200_000, 1_000_000, 12_000_000];
/// Where a position can come back, few proofs would fit even then, so the last is a deep estimate.
const ROUNDS_WITH_REPETITIONS: [u32; 3] = [200_000, 1_000_000, 3_000_000];

/// What playing a pit comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The final margin of the side to move, under best play after this pit.
    pub value: Value,
    /// The whole turn: this pit, then the best move at each extra turn. It is as sure as `value`.
    pub chain: Vec<Pit>,
}

/// An analysis under way. Its results can be read at any time, and get better as it goes.
#[derive(Clone, Debug)]
pub struct Analysis {
    game: Record,
    choices: [Option<Choice>; PITS],
    runner: QueryRunner,
    rounds: [u32; ROUNDS.len()],
    /// The pits that have been dealt with, counted over all rounds.
    done: usize,
    /// The choice being worked out, if its value is known, and where its chain has led so far.
    draft: Option<(Choice, Position)>,
}

impl Analysis {
    /// Analyses the position that `game` has reached.
    pub fn new(game: Record) -> Analysis {
        let (choices, runner) = (Default::default(), QueryRunner::new(game.rules()));
        let rounds =
            if game.rules().variant().can_repeat() { ROUNDS_WITH_REPETITIONS } else { ROUNDS };
        Analysis { game, choices, runner, rounds, done: 0, draft: None }
    }

    /// What the mover's pit comes to: `None` if it is empty, or has no estimate yet.
    pub fn choice(&self, pit: Pit) -> Option<&Choice> {
        self.choices[pit.index()].as_ref()
    }

    pub fn is_finished(&self) -> bool {
        self.done == ROUNDS.len() * PITS
    }

    /// The share of the budget that is used up, in percent. It never falls, and ends at 100.
    pub fn progress(&self) -> u8 {
        let budget = |pits: usize| (0..pits).map(|index| self.rounds[index / PITS]).sum::<u32>();
        (budget(self.done) / (budget(ROUNDS.len() * PITS) / 100)) as u8
    }

    /// Works for at most `nodes` nodes, and tells whether the analysis is finished.
    pub fn step(&mut self, engine: &mut Engine<impl AsMut<[u64]>>, nodes: u32) -> bool {
        while !self.is_finished() {
            let Some(query) = self.query() else {
                self.done += 1;
                continue;
            };
            if let Some((report, _)) = self.runner.step(engine, self.game.positions(), query, nodes)
            {
                self.draft = self.extend(query, report);
                self.done += usize::from(self.draft.is_none());
            }
            break;
        }
        self.is_finished()
    }

    fn pit(&self) -> Pit {
        Pit::ALL[self.done % PITS]
    }

    fn query(&self) -> Option<Query> {
        let round = self.done / PITS;
        let position = match &self.draft {
            Some((_, position)) => *position,
            None => self.game.position_after(self.pit()).ok()?,
        };
        let choice = self.draft.as_ref().map(|(draft, _)| draft).or(self.choice(self.pit()));
        let value = choice
            .map(|choice| choice.value.times(sign(position, self.game.position().perspective())));
        let task = match value {
            _ if round == 0 => Task::Estimate { plies: ESTIMATE_PLIES },
            Some(Value::Exact(value)) if self.draft.is_some() => Task::AtLeast { value },
            Some(Value::Exact(_)) => return None,
            _ if round == 2 && self.game.rules().variant().can_repeat() => {
                Task::Estimate { plies: UNLIMITED_PLIES }
            }
            _ => Task::Solve { guess: value.map_or(0, Value::seeds) },
        };
        Some(Query { position, task, allowance: self.rounds[round] })
    }

    /// Adds an answer to the draft. Gives the draft back if its turn goes on, stores it in
    /// `choices` if the turn is over, and drops it if the allowance ran out.
    fn extend(&mut self, query: Query, report: Report) -> Option<(Choice, Position)> {
        let (mut position, mover) = (query.position, self.game.position().perspective());
        let mut choice = match self.draft.take() {
            Some((Choice { value: Value::Exact(value), .. }, _)) if report.lower < value => {
                return None;
            }
            Some((choice, _)) => choice,
            None => {
                let value = report.value().map(Value::Exact);
                let value = value.or(report.estimate.map(Value::Estimate))?;
                Choice { value: value.times(sign(position, mover)), chain: vec![self.pit()] }
            }
        };
        if position.to_move() == Some(mover) {
            let pit = report.pit?;
            position = position.play(self.game.rules(), pit).ok()?;
            choice.chain.push(pit);
        }
        if position.to_move() == Some(mover) {
            return Some((choice, position));
        }
        self.choices[self.pit().index()] = Some(choice);
        None
    }
}

#[cfg(test)]
mod tests;
