//! The moves of a reviewed game that each side has most to learn from.

use super::accuracy::Stake;
use super::evaluation::sign;
use super::flaw::{self, Flaw};
use super::query::{Query, QueryRunner};
use super::{Price, Quality, Review};
use mancala_core::engine::{Engine, Report, Task};
use mancala_core::record::Record;
use mancala_core::rules::{Pit, Side};
use std::cmp::Reverse;

/// For each side.
const MOST_MOMENTS: usize = 3;
/// An ending of more seeds than this cannot be counted out.
const COUNTABLE_SEEDS: u8 = 14;
/// The nodes for each question. The review has left the tables warm, so most take far fewer.
const ALLOWANCE: u32 = 150_000;
/// A smaller loss is within the error of an estimate, and not worth a player's time in any case.
const NOTABLE_LOSS: i8 = 4;
const LONGEST_LINE: u8 = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub ply: usize,
    pub mover: Side,
    pub flaw: Flaw,
    /// As in [`Price::better`]. Only a hidden flaw can lack one.
    pub better: Option<Pit>,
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
        let moments = Side::ALL.map(|side| moments_of(review, side)).concat();
        let mut questions = Vec::new();
        for (index, moment) in moments.iter().enumerate() {
            questions.extend((moment.flaw == Flaw::Ending).then_some((index, Question::Ending)));
            if moment.flaw != Flaw::Hidden && !matches!(moment.stake, Stake::Seeds(_)) {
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
            for moment in moments.iter_mut().filter(|it| !shows_its_flaw(&self.record, it)) {
                (moment.flaw, moment.keepers) = (Flaw::Hidden, Vec::new());
                moment.line.truncate(1);
            }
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

/// The side's costliest move and the turning point, whatever their kind, and then its worst mistakes.
fn moments_of(review: &Review, side: Side) -> Vec<Moment> {
    let (costliest, turning_point) =
        (review.costliest(side), review.turning_point().and_then(|point| point.ply));
    let mut ranked = Vec::new();
    for ply in 0..review.record().moves().len() {
        let Some(price) = review.price(ply).filter(|price| price.mover == side) else { continue };
        let leads = [costliest, turning_point].map(|it| it == Some(ply));
        let (lost, quality) = (price.lost.seeds(), review.quality(ply));
        let is_blunder = quality == Some(Quality::Blunder);
        let is_notable = is_blunder || (quality == Some(Quality::Slip) && lost >= NOTABLE_LOSS);
        if (is_notable || leads.contains(&true))
            && let Some(moment) = moment_at(review, ply)
        {
            let turns_the_game = !matches!(moment.stake, Stake::Seeds(_));
            let rank = (leads, is_blunder, moment.flaw != Flaw::Hidden, turns_the_game, lost);
            ranked.push((rank, moment));
        }
    }
    ranked.sort_by_key(|&(rank, _)| Reverse(rank));
    ranked.into_iter().take(MOST_MOMENTS).map(|(_, moment)| moment).collect()
}

fn moment_at(review: &Review, ply: usize) -> Option<Moment> {
    let (Price { mover, pit, better, .. }, stake) = (review.price(ply)?, review.stake(ply)?);
    let (rules, position) = (review.record().rules(), review.record().positions()[ply]);
    let is_countable = !matches!(stake, Stake::Seeds(_)) && position.in_play() <= COUNTABLE_SEEDS;
    let visible = better.and_then(|better| {
        flaw::find(rules, position, pit, better)
            .or(is_countable.then(|| (Flaw::Ending, Vec::new())))
    });
    let (flaw, mut line) = visible.unwrap_or((Flaw::Hidden, Vec::new()));
    line.insert(0, pit);
    Some(Moment { ply, mover, flaw, better, stake, line, keepers: Vec::new() })
}

/// A repetition can cut a line short, and the search for an ending can run out of nodes.
fn shows_its_flaw(record: &Record, moment: &Moment) -> bool {
    let mut game = record.truncated(moment.ply);
    moment.line.iter().all(|&pit| game.play(pit).is_ok())
        && (moment.flaw != Flaw::Ending || game.position().to_move().is_none())
}

#[cfg(test)]
mod tests;
#[cfg(test)]
mod verdict_tests;
