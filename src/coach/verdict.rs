//! What a lesson or a puzzle says of a move.

use super::tactics::Threat;
use mancala_core::rules::{Hole, Pit};

/// What came of a move. The lists hold the opponent's replies, often none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The move and the replies were played, and there is more to find.
    Right(Vec<Pit>),
    /// The move and the replies were played, and the goal is reached.
    Solved(Vec<Pit>),
    /// Nothing was played, so the player can try again.
    Wrong(Slip),
}

/// Why a move is wrong. Pits named by [`Pit`] are South's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The pit held `seeds`, fewer than the `needed` to reach the store: the last fell in
    /// `landing`.
    FellShort { landing: Hole, seeds: u8, needed: u8 },
    /// The pit held `seeds`, more than the `needed` to end in the store: the last fell in
    /// `landing`.
    WentPast { landing: Hole, seeds: u8, needed: u8 },
    /// The move earns an extra turn, but drops a seed in this pit, which then no longer earns one.
    Spoiled(Pit),
    /// The last seed fell in this pit of the player's, which was not empty.
    NotEmpty(Hole),
    /// The last seed fell in this empty pit of the player's, but the pit opposite is empty too.
    NothingOpposite(Hole),
    /// The last seed fell outside the player's row, in this hole.
    OutsideRow(Hole),
    /// The opponent can now make this capture.
    Exposed(Threat),
    /// The move dropped this many seeds in the opponent's row, so the game goes on without them.
    GaveAway(u8),
    /// In a puzzle: against best play, the move no longer wins.
    DoesNotWin,
    /// In a puzzle that counts the moves: against best play, the win would take more.
    TooSlow,
    /// In a puzzle for seeds: against best play, the move comes to fewer than another.
    GainsLess,
    /// No seed reached the opponent's row.
    StayedHome,
    /// The last seed fell in this pit, and did not make 2 or 3 of the opponent's.
    NotTwoOrThree(Hole),
    /// The move captured this many, and another captures more.
    TookOnly(u8),
    /// The move would take all of the opponent's seeds, and so takes none.
    GrandSlam,
    /// A move of Avalanche came to its end in this hole, short of its goal.
    Stopped(Hole),
    /// In Mangala, the last seed did not fall in the store.
    MissedStore,
    /// The last seed made no even count in the opponent's row.
    NotEven,
    /// The turn ended with seeds in the mover's row.
    RowNotEmptied,
    /// The move did not capture the whole of the opponent's row.
    LeftSome,
}
