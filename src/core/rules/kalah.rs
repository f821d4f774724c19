//! The rules of Kalah and its kin, written twice: packed, for speed, and seed by seed, for showing a move.
//!
//! A property test holds the two to the same results.

use super::board::{STORE_SHIFT, count};
use super::{Board, Event, HOLES, Hole, MAX_SEEDS, PITS, Rule, Ruleset};

/// Sows a non-empty pit one seed at a time and makes its capture, telling `emit` each event.
/// Tells whether the last seed fell in the store.
pub(super) fn sow_by_seed(
    counts: &mut [u8; HOLES],
    from: Hole,
    rules: Ruleset,
    emit: &mut dyn FnMut(Event),
) -> bool {
    let mover = from.side();
    let store = Hole::store(mover);

    let seeds = core::mem::take(&mut counts[from.index()]);
    emit(Event::Lift { from, seeds });
    let mut hole = from;
    let first_stays = rules.has(Rule::FirstSeedStays) && seeds > 1;
    for seed in 0..seeds {
        if seed > 0 || !first_stays {
            hole = hole.next(mover);
        }
        counts[hole.index()] += 1;
        emit(Event::Drop(hole));
    }

    if let Some(opposite) = hole.opposite()
        && hole.side() == mover
        && counts[hole.index()] == 1
        && (counts[opposite.index()] > 0 || rules.empty_capture())
        && rules.has_captures()
    {
        let seeds = 1 + core::mem::take(&mut counts[opposite.index()]);
        counts[hole.index()] = 0;
        counts[store.index()] += seeds;
        emit(Event::Capture { landing: hole, opposite, seeds });
    } else if rules.has(Rule::EvenCapture)
        && hole.side() != mover
        && counts[hole.index()].is_multiple_of(2)
    {
        let seeds = core::mem::take(&mut counts[hole.index()]);
        counts[store.index()] += seeds;
        emit(Event::Take { from: hole, seeds });
    }
    hole == store
}

/// Holes on a lap: both rows and the sower's store.
const LAP: usize = 2 * PITS + 1;

/// What sowing `[pit][seeds]` adds to each word, the emptying of the pit included.
static SOWING_DELTAS: [[Board; MAX_SEEDS as usize + 1]; PITS] = {
    let mut table = [[Board { mine: 0, theirs: 0 }; MAX_SEEDS as usize + 1]; PITS];
    let mut pit = 0;
    while pit < PITS {
        let mut seeds = 1;
        while seeds <= MAX_SEEDS as usize {
            let mut delta = table[pit][seeds - 1];
            delta.mine = delta.mine.wrapping_sub(1 << (8 * pit));
            match (pit + seeds) % LAP {
                hole @ 0..=PITS => delta.mine = delta.mine.wrapping_add(1 << (8 * hole)),
                hole => delta.theirs += 1 << (8 * (hole - PITS - 1)),
            }
            table[pit][seeds] = delta;
            seeds += 1;
        }
        pit += 1;
    }
    table
};

/// Stands for any pit of the opponent's. This byte of a word is always 0, so a last seed there
/// fails the test for a capture with no branch.
const FAR_ROW: u8 = 7;

/// The byte of the sower's word that the last seed falls in, indexed by the pit plus its seeds.
static LAST_HOLES: [u8; 128] = {
    let mut table = [0; _];
    let mut reach = 0;
    while reach < table.len() {
        table[reach] = if reach % LAP > PITS { FAR_ROW } else { (reach % LAP) as u8 };
        reach += 1;
    }
    table
};

/// The packed sowing: one table look-up and two additions.
impl Board {
    /// Sows a non-empty pit and captures nothing. Also gives the byte that the last seed fell in.
    #[inline(always)]
    pub fn scatter(self, pit: usize) -> (Board, usize) {
        let seeds = usize::from(count(self.mine, pit));
        let Board { mine, theirs } = SOWING_DELTAS[pit][seeds];
        let sown = Board { mine: self.mine.wrapping_add(mine), theirs: self.theirs + theirs };
        (sown, LAST_HOLES[(pit + seeds) % LAST_HOLES.len()].into())
    }

    /// As [`Board::sow`], under any of Kalah's rules.
    #[inline(always)]
    pub(crate) fn sow_by(self, rules: Ruleset, pit: usize) -> (Board, bool) {
        let stays = rules.has(Rule::FirstSeedStays) & (count(self.mine, pit) > 1);
        let kept = u64::from(stays) << (8 * pit);
        let lifted = Board { mine: self.mine - kept, ..self };
        let (sown, last) = lifted.scatter(pit);
        let mut sown = Board { mine: sown.mine + kept, ..sown };
        if rules.has(Rule::EvenCapture) && last == FAR_ROW.into() {
            let far_pit = (pit + usize::from(count(lifted.mine, pit))) % LAP - PITS - 1;
            let seeds = u64::from(count(sown.theirs, far_pit));
            let taken = if seeds.is_multiple_of(2) { seeds } else { 0 };
            sown.mine += taken << STORE_SHIFT;
            sown.theirs -= taken << (8 * far_pit);
        } else if !rules.has(Rule::NoCaptures) {
            sown = sown.capturing(last, rules.empty_capture());
        }
        (sown, last == PITS)
    }

    /// Sows a non-empty pit by orthodox rules, and makes its capture. Gives the board, neither flipped nor swept,
    /// and whether the last seed fell in the store.
    #[inline(always)]
    pub fn sow(self, pit: usize, empty_capture: bool) -> (Board, bool) {
        let (sown, last) = self.scatter(pit);
        (sown.capturing(last, empty_capture), last == PITS)
    }

    /// Makes the capture, if there is one, of a last seed that fell in byte `last`.
    #[inline(always)]
    fn capturing(self, last: usize, empty_capture: bool) -> Board {
        let Board { mine, theirs } = self;
        // The capture is applied through a mask, because the processor would often mispredict an
        // `if`.
        let opposite = (PITS - 1).wrapping_sub(last) % 8;
        let taken = u64::from(count(theirs, opposite));
        let captures = (last < PITS) & (count(mine, last) == 1) & ((taken > 0) | empty_capture);
        let stored = ((taken + 1) << STORE_SHIFT).wrapping_sub(1 << (8 * last));
        let mask = u64::from(captures).wrapping_neg();
        let mine = mine.wrapping_add(stored & mask);
        Board { mine, theirs: theirs - (taken << (8 * opposite) & mask) }
    }
}
