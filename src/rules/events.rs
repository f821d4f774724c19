//! A move told seed by seed, for whatever shows or narrates it.

use super::Hole;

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
