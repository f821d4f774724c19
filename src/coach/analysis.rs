//! The analysis of a position: each pit's value, and the best line after it.

use super::evaluation::{Value, sign};
use super::query::{Query, QueryRunner};
use mancala_core::engine::{Engine, Report, Task, UNLIMITED_PLIES};
use mancala_core::record::Record;
use mancala_core::rules::{PITS, Pit, Side};

const ESTIMATE_PLIES: u8 = 10;
/// A line has this many moves, and more if the mover's own turn takes more.
const LINE_PLIES: usize = 8;
/// The nodes that a pit may have in each round: estimates, the proofs that come cheap, the rest.
const ROUNDS: [u32; 3] = [200_000, 1_000_000, 12_000_000];
/// Standard Kalah and Avalanche are within the solver's reach from the first move, so there it goes on to the end.
const ROUNDS_TO_THE_END: [u32; 3] = [200_000, 1_000_000, 400_000_000];
/// The moves after the first turn only illustrate it, and get no more nodes than this.
const FOR_A_LATER_MOVE: u32 = 300_000;
/// Where a position can come back, few proofs would fit even then, so the last is a deep estimate.
const ROUNDS_WITH_REPETITIONS: [u32; 3] = [200_000, 1_000_000, 3_000_000];

/// What playing a pit comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The final margin of the side to move, under best play after this pit.
    pub value: Value,
    /// This pit, the rest of its turn, and the first moves after that. It is as sure as `value`.
    pub line: Vec<Pit>,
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
    /// The choice being worked out, if its value is known, and the game with its line so far.
    draft: Option<(Choice, Record)>,
}

impl Analysis {
    /// Analyses the position that `game` has reached.
    pub fn new(game: Record) -> Analysis {
        let (choices, runner) = (Default::default(), QueryRunner::new(game.rules()));
        let is_within_reach = game.rules().is_solved()
            && game.position().in_play() <= game.rules().start(Side::South).total();
        let rounds = match game.rules().variant().can_repeat() {
            true => ROUNDS_WITH_REPETITIONS,
            false if is_within_reach => ROUNDS_TO_THE_END,
            false => ROUNDS,
        };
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
            let earlier =
                self.draft.as_ref().map_or(self.game.positions(), |it| it.1.earlier_positions());
            if let Some((report, _)) = self.runner.step(engine, earlier, query, nodes) {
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
            Some((_, game)) => game.position(),
            None => self.game.position_after(self.pit()).ok()?,
        };
        let choice = self.draft.as_ref().map(|(draft, _)| draft).or(self.choice(self.pit()));
        let value = choice
            .map(|choice| choice.value.times(sign(position, self.game.position().perspective())));
        let task = match value {
            Some(Value::Estimate(_)) if self.draft.is_some() => {
                Task::Estimate { plies: ESTIMATE_PLIES }
            }
            _ if round == 0 && self.draft.is_none() => Task::Estimate { plies: ESTIMATE_PLIES },
            Some(Value::Exact(value)) if self.draft.is_some() => Task::AtLeast { value },
            Some(Value::Exact(_)) => return None,
            _ if round == 2 && self.game.rules().variant().can_repeat() => {
                Task::Estimate { plies: UNLIMITED_PLIES }
            }
            _ => Task::Solve { guess: value.map_or(0, Value::seeds) },
        };
        let is_later = self.draft.as_ref().is_some_and(|it| self.has_whole_turn(&it.1));
        let allowance = self.rounds[round].min(if is_later { FOR_A_LATER_MOVE } else { u32::MAX });
        Some(Query { position, task, allowance })
    }

    /// Whether the turn has passed in a line from the analysed position.
    fn has_whole_turn(&self, line: &Record) -> bool {
        let since = &line.positions()[self.game.moves().len()..];
        since.iter().any(|position| position.to_move() != since[0].to_move())
    }

    /// Adds an answer to the draft, and gives it back if its line goes on. Otherwise it enters
    /// `choices`, unless the allowance ran out before the turn was over.
    fn extend(&mut self, query: Query, report: Report) -> Option<(Choice, Record)> {
        let (mut choice, mut game) = match self.draft.take() {
            Some(draft) => draft,
            None => {
                let value = report.value().map(Value::Exact);
                let value = value.or(report.estimate.map(Value::Estimate))?;
                let value = value.times(sign(query.position, self.game.position().perspective()));
                let mut game = self.game.clone();
                game.play(self.pit()).ok()?;
                (Choice { value, line: vec![self.pit()] }, game)
            }
        };
        let is_unproven = matches!(query.task, Task::AtLeast { value } if report.lower < value);
        let next = report.pit.filter(|&pit| !is_unproven && game.play(pit).is_ok());
        choice.line.extend(next);
        let is_whole = self.has_whole_turn(&game);
        let goes_on = next.is_some()
            && game.position().to_move().is_some()
            && (!is_whole || choice.line.len() < LINE_PLIES);
        if is_whole && !goes_on {
            self.choices[self.pit().index()] = Some(choice.clone());
        }
        goes_on.then_some((choice, game))
    }
}

#[cfg(test)]
mod tests;
