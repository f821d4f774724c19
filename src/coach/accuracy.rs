//! How good each move of a reviewed game was, and each side's accuracy. docs/coach.md has the formula.

use super::Review;
use super::choices::Choices;
use super::evaluation::{Value, sign};
use mancala_core::record::Record;
use mancala_core::rules::Side;

/// A move that loses this many seeds is a blunder, even if the result stays the same.
const BLUNDER: i8 = 8;
/// The opening lasts this many moves, or until a quarter of the seeds is stored.
const OPENING_MOVES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    Best,
    Slip,
    Blunder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accuracy {
    pub percent: u8,
    /// Whether every move's price is proven.
    pub is_exact: bool,
    pub best: u32,
    pub slips: u32,
    pub blunders: u32,
}

/// What a move gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// A proven win.
    Win,
    /// A proven draw.
    Draw,
    Seeds(Value),
}

pub fn is_opening(record: &Record, ply: usize) -> bool {
    let position = record.positions()[ply];
    ply < OPENING_MOVES && 4 * u32::from(position.in_play()) > 3 * u32::from(position.total())
}

impl Review {
    /// What move `ply` gave up. Nobody could hold on to the opening's theoretical result, so there
    /// it is only seeds.
    pub fn stake(&self, ply: usize) -> Option<Stake> {
        let for_mover = sign(self.record().positions()[ply], Side::South);
        let [before, after] = [ply, ply + 1].map(|ply| Some(self.value(ply)?.times(for_mover)));
        Some(match (before?, after?) {
            _ if is_opening(self.record(), ply) => Stake::Seeds(self.price(ply)?.lost),
            (Value::Exact(1..), Value::Exact(..=0)) => Stake::Win,
            (Value::Exact(0), Value::Exact(..0)) => Stake::Draw,
            _ => Stake::Seeds(self.price(ply)?.lost),
        })
    }

    /// `None` for a move that is not judged: a forced one, or one made when a store already held
    /// most of the seeds.
    pub fn quality(&self, ply: usize) -> Option<Quality> {
        let (price, position) = (self.price(ply)?, self.record().positions()[ply]);
        if position.legal_moves().count() == 1 || position.sure_winner().is_some() {
            return None;
        }
        Some(match self.stake(ply)? {
            _ if price.lost.seeds() == 0 => Quality::Best,
            Stake::Seeds(lost) if lost.seeds() < BLUNDER => Quality::Slip,
            _ => Quality::Blunder,
        })
    }

    /// What the side lost over the game, beside what chance would have. `None` if it could not
    /// have gone wrong.
    pub(super) fn accuracy(&self, side: Side, choices: &Choices) -> Option<Accuracy> {
        let (mut counts, mut lost, mut by_chance, mut is_exact) = ([0; 3], 0.0, 0.0, true);
        for ply in 0..self.record().moves().len() {
            if let Some(price) = self.price(ply).filter(|price| price.mover == side)
                && let Some(quality) = self.quality(ply)
            {
                counts[quality as usize] += 1;
                lost += f32::from(price.lost.seeds());
                by_chance += choices.price_of_chance(self, ply);
                is_exact &= price.lost.is_exact();
            }
        }
        let [best, slips, blunders] = counts;
        let percent = (by_chance > 0.0).then(|| percent(lost / by_chance))?;
        Some(Accuracy { percent, is_exact, best, slips, blunders })
    }
}

/// From the share of chance's losses that a player made. It falls gently at first, so that the small
/// errors of the estimates themselves do not count against flawless play.
fn percent(share: f32) -> u8 {
    (100.0 / (1.0 + share / 2.0 + 2.0 * share * share)) as u8
}

#[cfg(test)]
mod tests;
