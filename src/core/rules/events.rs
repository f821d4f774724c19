//! A move told seed by seed, for whatever shows or narrates it.

use super::Hole;

/// One thing that happens during a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The mover empties a pit: the one played and, in Avalanche, each that the sowing goes on from.
    Lift {
        /// The pit emptied.
        from: Hole,
        /// What it held.
        seeds: u8,
    },
    /// One seed falls in a hole.
    Drop(Hole),
    /// In Kalah, the last seed and all opposite it go to the mover's store.
    Capture {
        /// Where the last seed fell.
        landing: Hole,
        /// The pit across from it.
        opposite: Hole,
        /// All that is stored, the last seed included.
        seeds: u8,
    },
    /// In Oware and in Mangala, a pit of the opponent's goes to the mover's store.
    Take {
        /// The pit emptied.
        from: Hole,
        /// What it held.
        seeds: u8,
    },
    /// In Oware, the move would take all of the opponent's seeds, and so takes none.
    GrandSlam,
    /// The mover plays again: the last seed fell in the store or, in Ouri, made a grand slam.
    ExtraTurn,
    /// The game has ended, and a pit's seeds go to its owner's store.
    Sweep {
        /// The pit emptied.
        from: Hole,
        /// What it held.
        seeds: u8,
    },
    /// The game has ended, and a pit's seeds go across the board, to the side that ran out.
    Forfeit {
        /// The pit emptied.
        from: Hole,
        /// What it held.
        seeds: u8,
    },
}
