//! A move told seed by seed, for whatever shows or narrates it.

use super::{Hole, IllegalMove, Pit, Position, Ruleset, Side};

/// One thing that happens during a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The mover empties a pit.
    Lift {
        /// The pit played.
        from: Hole,
        /// What it held.
        seeds: u8,
    },
    /// One seed falls in a hole.
    Drop(Hole),
    /// The last seed and all opposite it go to the mover's store.
    Capture {
        /// Where the last seed fell.
        landing: Hole,
        /// The pit across from it.
        opposite: Hole,
        /// All that is stored, the last seed included.
        seeds: u8,
    },
    /// The last seed fell in the store, and the game goes on.
    ExtraTurn,
    /// The game has ended, and a pit's seeds go to its owner's store.
    Sweep {
        /// The pit emptied.
        from: Hole,
        /// What it held.
        seeds: u8,
    },
}

impl Position {
    /// Plays like [`Position::play`], but one seed at a time, telling `emit` each event in order.
    pub fn play_by_seed(
        self,
        rules: Ruleset,
        pit: Pit,
        mut emit: impl FnMut(Event),
    ) -> Result<Position, IllegalMove> {
        let mover = self.check(pit)?;
        let store = Hole::store(mover);
        let mut counts = self.counts();

        let mut hole = Hole::of(mover, pit);
        let seeds = core::mem::take(&mut counts[hole.index()]);
        emit(Event::Lift { from: hole, seeds });
        for _ in 0..seeds {
            hole = hole.next(mover);
            counts[hole.index()] += 1;
            emit(Event::Drop(hole));
        }

        if let Some(opposite) = hole.opposite()
            && hole.side() == mover
            && counts[hole.index()] == 1
            && (counts[opposite.index()] > 0 || rules.empty_capture())
        {
            let seeds = 1 + core::mem::take(&mut counts[opposite.index()]);
            counts[hole.index()] = 0;
            counts[store.index()] += seeds;
            emit(Event::Capture { landing: hole, opposite, seeds });
        }

        let row = |side: Side| Pit::ALL.map(|pit| Hole::of(side, pit));
        let is_empty = |side: Side| row(side).iter().all(|hole| counts[hole.index()] == 0);
        if Side::ALL.into_iter().any(is_empty) {
            for from in Side::ALL.into_iter().flat_map(row) {
                let seeds = core::mem::take(&mut counts[from.index()]);
                counts[Hole::store(from.side()).index()] += seeds;
                if seeds > 0 {
                    emit(Event::Sweep { from, seeds });
                }
            }
        } else if hole == store {
            emit(Event::ExtraTurn);
        }
        Ok(Position::from_counts(counts, if hole == store { mover } else { mover.other() }))
    }
}
