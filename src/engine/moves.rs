//! Moves as the searches see them: on a board without stores, in a list that fits one word.

use crate::rules::{Board, PITS, Pit};

/// What a sowing leads to.
#[derive(Clone, Copy, Default)]
pub struct Child {
    /// The rows, as whoever moves next sees them.
    pub board: Board,
    /// The seeds that the sower stored, with the sweep if the game ended.
    pub gain: i32,
    pub again: bool,
    pub over: bool,
}

impl Child {
    /// Sows a non-empty pit of a board whose stores are empty.
    #[inline(always)]
    pub fn of(board: Board, pit: usize, empty_capture: bool) -> Child {
        let (sown, again) = board.sow(pit, empty_capture);
        let (rows, over) = (sown.rows(), sown.is_over());
        let gain = sown.stored() + if over { sown.in_row() } else { 0 };
        Child { board: if again { rows } else { rows.flipped() }, gain, again, over }
    }
}

/// Pits in the order to try them, four bits each.
#[derive(Clone, Copy, Default)]
pub struct Queue(u32);

impl Queue {
    /// The pits whose score is positive, highest first, and of equals the nearest the store.
    #[inline(always)]
    pub fn ranked(scores: [i32; PITS]) -> Queue {
        let mut queue = 0;
        for pit in 0..PITS {
            let mut place = 0;
            for other in 0..PITS {
                place += u32::from(scores[other] + i32::from(other > pit) > scores[pit]);
            }
            queue |= if scores[pit] > 0 { (8 | pit as u32) << (4 * place) } else { 0 };
        }
        Queue(queue)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        let first = self.0;
        self.0 >>= 4;
        (first != 0).then_some(first as usize & 7)
    }
}

/// A set of pits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pits(pub u8);

impl Pits {
    pub fn only(pit: Pit) -> Pits {
        Pits(1 << pit.index())
    }

    pub fn with(self, pit: Pit) -> Pits {
        Pits(self.0 | Pits::only(pit).0)
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Pit> {
        Pit::ALL.into_iter().filter(move |pit| self.0 >> pit.index() & 1 != 0)
    }

    pub fn pick(self, rng: &mut fastrand::Rng) -> Option<Pit> {
        self.iter().nth(rng.u32(..self.0.count_ones().max(1)) as usize)
    }
}
