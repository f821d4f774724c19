//! The opening book: the positions of Perfect's games whose proofs would take too long.
//!
//! The file holds no positions, only the moves that reach them. After a version and the fewest
//! seeds in play of any entry come two trees from the standard start, with Perfect moving first
//! and then second. A node is a byte of moves, followed by the node after each of them, from pit 1
//! up. At Perfect's turn the moves are those that it plays, and unless there are none a byte with
//! the value and the best move follows. At the opponent's they are the replies that lead to more.

use super::moves::PitSet;
use crate::rules::{KalahPosition, Pit, Ruleset, Side};

pub const VERSION: u8 = 1;
pub static BOOK: &[u8] = include_bytes!("../../../assets/book.bin");
const _: () = assert!(BOOK[0] == VERSION && BOOK.len() <= 40_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookEntry {
    pub value: i8,
    /// A move that keeps the value.
    pub best: Pit,
    /// The moves that Perfect plays. Each keeps the result.
    pub moves: PitSet,
}

/// What the book says of a position, whichever side is to move.
pub fn find(rules: Ruleset, position: KalahPosition) -> Option<BookEntry> {
    find_in(BOOK, position).filter(|_| !rules.empty_capture())
}

fn find_in(book: &[u8], wanted: KalahPosition) -> Option<BookEntry> {
    let [_, fewest, trees @ ..] = book else { return None };
    if wanted.in_play() < *fewest {
        return None;
    }
    let mut bytes = trees.iter();
    let start = KalahPosition::standard_start();
    Side::ALL.into_iter().find_map(|perfect| walk(&mut bytes, start, perfect, wanted))
}

/// Reads the node of position `at` and those below it, until it finds `wanted`.
fn walk(
    bytes: &mut core::slice::Iter<u8>,
    at: KalahPosition,
    perfect: Side,
    wanted: KalahPosition,
) -> Option<BookEntry> {
    let moves = PitSet(*bytes.next()?);
    if moves.0 != 0 && at.to_move() == Some(perfect) {
        let byte = *bytes.next()?;
        if at.board() == wanted.board() {
            return Some(BookEntry {
                value: (byte as i8 >> 3) * 2,
                best: Pit::new(byte & 7)?,
                moves,
            });
        }
    }
    moves.iter().find_map(|pit| walk(bytes, at.play(Ruleset::STANDARD, pit).ok()?, perfect, wanted))
}

#[cfg(feature = "cli")]
impl BookEntry {
    /// The byte that follows the moves, if the value fits in it.
    pub fn byte(self) -> Option<u8> {
        Some((self.value / 2).checked_mul(8)? as u8 | self.best.number())
    }
}
