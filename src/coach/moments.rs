//! The moves of a reviewed game that each side has most to learn from.

use super::accuracy::Stake;
use super::flaw::{self, Flaw};
use super::query::{Query, QueryRunner};
use super::theme::COUNTABLE_SEEDS;
use super::{Price, Quality, Review, Theme};
use mancala_core::engine::{Engine, Task};
use mancala_core::record::Record;
use mancala_core::rules::{Pit, Side};
use std::cmp::Reverse;

/// For each side.
const MOST_MOMENTS: usize = 3;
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
}

impl Moment {
    /// The theme of the course that teaches what was missed in this game.
    pub fn theme(&self, record: &Record) -> Option<Theme> {
        let (position, played) = (*record.positions().get(self.ply)?, *self.line.first()?);
        Theme::of_mistake(record.rules(), position, played, self.better?)
    }
}

/// Picks the moments of a finished review, and asks the engine what it takes to explain them.
pub struct MomentSearch {
    record: Record,
    moments: Vec<Moment>,
    /// The moments whose ending is still to be played out, by their index.
    endings: Vec<usize>,
    runner: QueryRunner,
}

impl MomentSearch {
    pub fn new(review: &Review) -> MomentSearch {
        let record = review.record().clone();
        let moments = Side::ALL.map(|side| moments_of(review, side)).concat();
        let endings = (0..moments.len()).filter(|&it| moments[it].flaw == Flaw::Ending).collect();
        MomentSearch { runner: QueryRunner::new(record.rules()), record, moments, endings }
    }

    /// Works for at most `nodes` nodes. At the end it gives each side's moments, the weightiest first.
    pub fn step(&mut self, engine: &mut Engine<Vec<u64>>, nodes: u32) -> Option<Vec<Moment>> {
        let Some(&index) = self.endings.last() else {
            let mut moments = std::mem::take(&mut self.moments);
            for moment in moments.iter_mut().filter(|it| !shows_its_flaw(&self.record, it)) {
                moment.flaw = Flaw::Hidden;
                moment.line.truncate(1);
            }
            return Some(moments);
        };
        let (moment, positions) = (&mut self.moments[index], self.record.positions());
        let task = Task::Line { guess: 0, plies: LONGEST_LINE };
        let query = Query { position: positions[moment.ply + 1], task, allowance: ALLOWANCE };
        self.runner.step(engine, &positions[..=moment.ply], query, nodes)?;
        moment.line.extend(engine.line());
        self.endings.pop();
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
    Some(Moment { ply, mover, flaw, better, stake, line })
}

/// A repetition can cut a line short, and the search for an ending can run out of nodes.
fn shows_its_flaw(record: &Record, moment: &Moment) -> bool {
    let mut game = record.truncated(moment.ply);
    moment.line.iter().all(|&pit| game.play(pit).is_ok())
        && (moment.flaw != Flaw::Ending || game.position().to_move().is_none())
}

#[cfg(test)]
mod tests;
