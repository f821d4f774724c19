//! The moves of a reviewed game that each side has most to learn from.

use super::accuracy::{Stake, is_opening};
use super::evaluation::sign;
use super::flaw::{self, Flaw};
use super::query::{Query, QueryRunner};
use super::{Quality, Review};
use crate::engine::{Engine, Report, Task};
use crate::game::Record;
use crate::rules::{Pit, Side};
use std::mem::discriminant;

/// For each side.
const MOST_MOMENTS: usize = 3;
/// An ending of more seeds than this cannot be counted out.
const COUNTABLE_SEEDS: u8 = 14;
/// The nodes for each question. The review has left the tables warm, so most take far fewer.
const ALLOWANCE: u32 = 150_000;
const LONGEST_LINE: u8 = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub ply: usize,
    pub mover: Side,
    pub flaw: Flaw,
    pub better: Pit,
    pub stake: Stake,
    /// The move played, and then the moves that show what was wrong with it.
    pub line: Vec<Pit>,
    /// Every move that would have kept the win or the draw. It is empty unless that is proven, one
    /// way or the other, of each legal move.
    pub keepers: Vec<Pit>,
}

/// Picks the moments of a finished review, and asks the engine what it takes to explain them.
pub struct MomentSearch {
    record: Record,
    moments: Vec<Moment>,
    /// The questions still to ask, the next one last, each with the index of its moment.
    questions: Vec<(usize, Question)>,
    runner: QueryRunner,
}

#[derive(Clone, Copy)]
enum Question {
    /// How the game ends after the move played.
    Ending,
    /// Whether this pit keeps the result.
    Keeps(Pit),
}

impl MomentSearch {
    pub fn new(review: &Review) -> MomentSearch {
        let record = review.record().clone();
        let mut moments = Vec::new();
        for side in Side::ALL {
            let all = (0..record.moves().len()).filter_map(|ply| moment_at(review, ply));
            let mut own: Vec<Moment> = all.filter(|moment| moment.mover == side).collect();
            own.sort_by_key(|moment| std::cmp::Reverse(weight(review, moment)));
            // A second moment of one kind teaches less than the first of another.
            let is_repeat = |index: usize| {
                own[..index]
                    .iter()
                    .any(|it| discriminant(&it.flaw) == discriminant(&own[index].flaw))
            };
            let mut order: Vec<usize> = (0..own.len()).collect();
            order.sort_by_key(|&index| {
                is_repeat(index) && matches!(own[index].stake, Stake::Seeds(_))
            });
            moments.extend(order.into_iter().take(MOST_MOMENTS).map(|index| own[index].clone()));
        }
        let mut questions = Vec::new();
        for (index, moment) in moments.iter().enumerate() {
            questions.extend((moment.flaw == Flaw::Ending).then_some((index, Question::Ending)));
            if !matches!(moment.stake, Stake::Seeds(_)) {
                let moves = record.positions()[moment.ply].legal_moves();
                questions.extend(moves.map(|pit| (index, Question::Keeps(pit))));
            }
        }
        MomentSearch { runner: QueryRunner::new(record.rules()), record, moments, questions }
    }

    /// Works for at most `nodes` nodes. At the end it gives each side's moments, the weightiest first.
    pub fn step(&mut self, engine: &mut Engine<Vec<u64>>, nodes: u32) -> Option<Vec<Moment>> {
        let Some(&(index, question)) = self.questions.last() else {
            let mut moments = std::mem::take(&mut self.moments);
            moments.retain(|moment| shows_its_flaw(&self.record, moment));
            return Some(moments);
        };
        let moment = &mut self.moments[index];
        let game = self.record.truncated(moment.ply);
        let pit = if let Question::Keeps(pit) = question { pit } else { moment.line[0] };
        let position = game.position_after(pit).unwrap_or(game.position());
        let (needed, for_mover) =
            (i8::from(moment.stake == Stake::Win), sign(position, moment.mover));
        let task = match question {
            Question::Ending => Task::Line { guess: 0, plies: LONGEST_LINE },
            Question::Keeps(_) if for_mover > 0 => Task::AtLeast { value: needed },
            Question::Keeps(_) => Task::AtLeast { value: 1 - needed },
        };
        let query = Query { position, task, allowance: ALLOWANCE };
        let (Report { lower, upper, .. }, _) =
            self.runner.step(engine, game.positions(), query, nodes)?;
        self.questions.pop();
        let (lower, upper) = if for_mover > 0 { (lower, upper) } else { (-upper, -lower) };
        match question {
            Question::Ending => moment.line.extend(engine.line()),
            Question::Keeps(_) if lower >= needed => moment.keepers.push(pit),
            Question::Keeps(_) if upper < needed => {}
            Question::Keeps(_) => {
                moment.keepers.clear();
                self.questions
                    .retain(|other| other.0 != index || matches!(other.1, Question::Ending));
            }
        }
        None
    }
}

fn moment_at(review: &Review, ply: usize) -> Option<Moment> {
    // A slip in the opening costs what it does only in theory, so it is no lesson.
    let is_lesson = |quality: &Quality| match quality {
        Quality::Best => false,
        Quality::Slip => !is_opening(review.record(), ply),
        Quality::Blunder => true,
    };
    review.quality(ply).filter(is_lesson)?;
    let (price, stake) = (review.price(ply)?, review.stake(ply)?);
    let (position, better) = (review.record().positions()[ply], price.better?);
    let turns_the_game = !matches!(stake, Stake::Seeds(_));
    let is_countable = turns_the_game && position.in_play() <= COUNTABLE_SEEDS;
    let (flaw, mut line) = flaw::find(review.record().rules(), position, price.pit, better)
        .or(is_countable.then(|| (Flaw::Ending, Vec::new())))?;
    line.insert(0, price.pit);
    // A small loss is within the error of an estimate, and not worth a player's time in any case.
    (turns_the_game || price.lost.seeds() >= 4).then_some(())?;
    Some(Moment { ply, mover: price.mover, flaw, better, stake, line, keepers: Vec::new() })
}

/// What can be seen at once comes first, then what changed the result, then what cost most.
fn weight(review: &Review, moment: &Moment) -> (bool, bool, i8) {
    let lost = review.price(moment.ply).map_or(0, |price| price.lost.seeds());
    (moment.flaw != Flaw::Ending, !matches!(moment.stake, Stake::Seeds(_)), lost)
}

/// A repetition can cut a line short, and the search for an ending can run out of nodes.
fn shows_its_flaw(record: &Record, moment: &Moment) -> bool {
    let mut game = record.truncated(moment.ply);
    moment.line.iter().all(|&pit| game.play(pit).is_ok())
        && (moment.flaw != Flaw::Ending || game.position().to_move().is_none())
}

#[cfg(all(test, feature = "gui"))]
mod tests;
