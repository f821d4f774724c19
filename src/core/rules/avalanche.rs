//! The rules of Avalanche: Kalah's sowing, extra turn and ending, with no captures. A last seed in
//! a pit that was not empty, on either side, lifts that pit, and the sowing goes on from there.
//!
//! Every lap stores a seed, so every move ends.

use super::board::count;
use super::{Board, Event, HOLES, Hole, MAX_SEEDS, PITS};

/// Sows a non-empty pit one seed at a time, telling `emit` each lift and drop. Tells whether the
/// last seed fell in the store.
pub(super) fn sow_by_seed(
    counts: &mut [u8; HOLES],
    from: Hole,
    emit: &mut dyn FnMut(Event),
) -> bool {
    let mut hole = from;
    loop {
        let seeds = core::mem::take(&mut counts[hole.index()]);
        emit(Event::Lift { from: hole, seeds });
        for _ in 0..seeds {
            hole = hole.next(from.side());
            counts[hole.index()] += 1;
            emit(Event::Drop(hole));
        }
        if hole.pit().is_none() || counts[hole.index()] == 1 {
            return hole.pit().is_none();
        }
    }
}

/// Holes on a lap: the sower's pits, the sower's store, and then the opponent's pits.
const LAP: usize = 2 * PITS + 1;

/// One handful: what it adds to each word, and where on the lap its last seed falls.
#[derive(Clone, Copy)]
struct Handful {
    delta: Board,
    last: u8,
}

/// By the place on the lap that it is lifted from, and then by its seeds.
static HANDFULS: [[Handful; MAX_SEEDS as usize + 1]; LAP] = {
    /// Adds to the count at a place on the lap, or takes from it.
    const fn add(Board { mine, theirs }: Board, place: usize, seeds: i64) -> Board {
        match place {
            0..=PITS => Board { mine: mine.wrapping_add_signed(seeds << (8 * place)), theirs },
            _ => Board { mine, theirs: theirs.wrapping_add_signed(seeds << (8 * (place - 7))) },
        }
    }
    let mut table = [[Handful { delta: Board { mine: 0, theirs: 0 }, last: 0 }; _]; _];
    let mut cell = LAP;
    while cell < LAP * table[0].len() {
        let (from, seeds) = (cell % LAP, cell / LAP);
        let last = (from + seeds) % LAP;
        let delta = add(add(table[from][seeds - 1].delta, from, -1), last, 1);
        table[from][seeds] = Handful { delta, last: last as u8 };
        cell += 1;
    }
    table
};

impl Board {
    /// Sows a non-empty pit to the end of the move. Gives the board, neither flipped nor swept, and
    /// whether the last seed fell in the store.
    #[inline(always)]
    pub fn sow_avalanche(self, pit: usize) -> (Board, bool) {
        let Board { mut mine, mut theirs } = self;
        let (mut place, mut seeds) = (pit, count(mine, pit));
        loop {
            let Handful { delta, last } = HANDFULS[place][usize::from(seeds)];
            (mine, theirs) = (mine.wrapping_add(delta.mine), theirs.wrapping_add(delta.theirs));
            place = last.into();
            let word = core::hint::select_unpredictable(place > PITS, theirs, mine);
            seeds = count(word, place - (PITS + 1) * usize::from(place > PITS));
            if (place == PITS) | (seeds == 1) {
                return (Board { mine, theirs }, place == PITS);
            }
        }
    }
}
