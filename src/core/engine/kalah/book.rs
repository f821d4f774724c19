//! The opening book, and the exact values of frequent openings.
//!
//! The book has the positions of Perfect's games whose proofs would take too long. The openings
//! spare a review its longest proofs, whoever played.
//!
//! Neither file holds positions, only the moves that reach them. After a version and the fewest
//! seeds in play of any entry come trees from the standard start. A node is a byte of moves,
//! followed by the node after each of them, from pit 1 up. In a node with an entry, a byte with the
//! value and the best move comes between.
//!
//! The book has two trees, with Perfect moving first and then second. At Perfect's turn the moves
//! are those that it plays, and there is an entry unless there are none. At the opponent's they are
//! the replies that lead to more. The openings are one tree, in which every node has an entry.

use super::moves::PitSet;
use crate::rules::{Pit, Position, Ruleset, Side};

pub const VERSION: u8 = 1;
pub static BOOK: &[u8] = include_bytes!("../../../../assets/book.bin");
static OPENINGS: &[u8] = include_bytes!("../../../../assets/openings.bin");
const _: () = assert!(BOOK[0] == VERSION && BOOK.len() <= 40_000 && OPENINGS[0] == VERSION);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookEntry {
    pub value: i8,
    /// A move that keeps the value.
    pub best: Pit,
    /// The moves that Perfect plays. Each keeps the result.
    pub moves: PitSet,
}

/// Which nodes of a tree have an entry.
#[derive(Clone, Copy)]
enum Tree {
    Book { perfect: Side },
    Openings,
}

/// What the book says of a position, whichever side is to move.
pub fn find(position: Position) -> Option<BookEntry> {
    find_in(BOOK, &Side::ALL.map(|perfect| Tree::Book { perfect }), position)
}

/// A position's value and a move that keeps it, from the book or the openings.
pub fn find_value(position: Position) -> Option<(i8, Pit)> {
    let entry = find(position).or_else(|| find_in(OPENINGS, &[Tree::Openings], position))?;
    Some((entry.value, entry.best))
}

fn find_in(file: &[u8], trees: &[Tree], wanted: Position) -> Option<BookEntry> {
    let [_, fewest, nodes @ ..] = file else { return None };
    if wanted.in_play() < *fewest || !wanted.rules().moves_like(Ruleset::STANDARD) {
        return None;
    }
    let (mut bytes, start) = (nodes.iter(), Ruleset::STANDARD.start(Side::South));
    let mut is_wanted = |at: Position| at.packed() == wanted.packed();
    trees.iter().find_map(|&tree| walk(&mut bytes, start, tree, &mut is_wanted))
}

/// Reads the node of position `at` and those below it, until it finds an entry that is wanted.
fn walk(
    bytes: &mut core::slice::Iter<u8>,
    at: Position,
    tree: Tree,
    is_wanted: &mut impl FnMut(Position) -> bool,
) -> Option<BookEntry> {
    let moves = PitSet(*bytes.next()?);
    let has_entry = match tree {
        Tree::Book { perfect } => !moves.is_empty() && at.to_move() == Some(perfect),
        Tree::Openings => true,
    };
    if has_entry {
        let byte = *bytes.next()?;
        if is_wanted(at) {
            let (value, best) = ((byte as i8 >> 3) * 2, Pit::new(byte & 7)?);
            return Some(BookEntry { value, best, moves });
        }
    }
    moves.iter().find_map(|pit| walk(bytes, at.play(Ruleset::STANDARD, pit).ok()?, tree, is_wanted))
}

impl BookEntry {
    /// The byte that follows the moves, if the value fits in it.
    pub fn byte(self) -> Option<u8> {
        Some((self.value / 2).checked_mul(8)? as u8 | self.best.number())
    }
}

#[cfg(test)]
mod tests;
