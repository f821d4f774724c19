//! How good each move of a reviewed game was, and each side's accuracy. docs/coach.md has the formula.

use super::evaluation::{Value, sign};
use super::{Flaw, Review, flaw};
use mancala_core::record::Record;
use mancala_core::rules::Side;

/// A move that loses this many seeds is a blunder, even if the result stays the same.
const BLUNDER: i8 = 8;
/// The loss that halves a move's score.
const HALVING_LOSS: u32 = 6;
/// A move in the opening counts as a loss of at most this, unless it is a blunder over a capture.
const OPENING_SLIP: i8 = 2;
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

    /// `None` for a move that is not judged: a forced one, one made when a store already held most
    /// of the seeds, or one in the opening whose fault only a computer could see.
    pub fn quality(&self, ply: usize) -> Option<Quality> {
        let (price, position) = (self.price(ply)?, self.record().positions()[ply]);
        if position.legal_moves().count() == 1 || position.sure_winner().is_some() {
            return None;
        } else if price.lost.seeds() == 0 {
            return Some(Quality::Best);
        }
        if is_opening(self.record(), ply) {
            self.visible_flaw(ply)?;
        }
        Some(match self.stake(ply)? {
            Stake::Seeds(lost) if lost.seeds() < BLUNDER => Quality::Slip,
            _ => Quality::Blunder,
        })
    }

    fn visible_flaw(&self, ply: usize) -> Option<Flaw> {
        let (price, record) = (self.price(ply)?, self.record());
        Some(flaw::find(record.rules(), record.positions()[ply], price.pit, price.better?)?.0)
    }

    /// `None` if the side made no move that is judged.
    pub fn accuracy(&self, side: Side) -> Option<Accuracy> {
        let (mut counts, mut total, mut is_exact) = ([0; 3], 0, true);
        for ply in 0..self.record().moves().len() {
            if let Some(price) = self.price(ply).filter(|price| price.mover == side)
                && let Some(quality) = self.quality(ply)
            {
                counts[quality as usize] += 1;
                let is_over_capture = || {
                    matches!(
                        self.visible_flaw(ply),
                        Some(Flaw::Exposed(_) | Flaw::MissedCapture(_))
                    )
                };
                let is_lenient = is_opening(self.record(), ply)
                    && !(quality == Quality::Blunder && is_over_capture());
                let lost = price.lost.seeds().min(if is_lenient { OPENING_SLIP } else { i8::MAX });
                total += 100 * HALVING_LOSS / (HALVING_LOSS + lost as u32);
                is_exact &= price.lost.is_exact();
            }
        }
        let [best, slips, blunders] = counts;
        let percent = total.checked_div(best + slips + blunders)? as u8;
        Some(Accuracy { percent, is_exact, best, slips, blunders })
    }
}
