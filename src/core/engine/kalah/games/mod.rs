//! What the searches need to know of a set of rules. Their inner loops are compiled once for each [`Game`].

mod avalanche;
mod kin;
mod orthodox;

pub use avalanche::Avalanche;
pub use kin::Kin;
pub use orthodox::Orthodox;

use super::moves::Child;
use crate::rules::{Board, Rule, Ruleset};

/// When a proof looks ahead before it orders its moves, and how far it trusts what it sees. These were tuned for the
/// quickest proofs.
pub struct Foresight {
    /// It pays from this many seeds in play above the endgame table's.
    pub gap: i32,
    /// Each seed by which the mover leads shrinks a proof as much as this many eighths of a seed in play.
    pub lead: i32,
    /// The weight of what it sees against a move's promise, in quarters.
    pub trust: i32,
    /// It tells moves apart until they seem to give this many seeds more than is needed.
    pub surplus: i32,
}

/// Every board here has empty stores, and is as the side to move sees it.
pub trait Game: Copy {
    /// A run of extra turns is followed this many plies past a search's depth.
    const EXTRA_PLIES: usize;

    /// `None` if the game's evaluation is too rough to help a proof.
    const FORESIGHT: Option<Foresight>;

    /// Sows a non-empty pit. Gives the board, neither flipped nor swept, and whether the mover plays again.
    fn sow(self, board: Board, pit: usize) -> (Board, bool);

    /// What a move leads to, if an empty row ends the game and each side keeps its own.
    #[inline(always)]
    fn play(self, board: Board, pit: usize) -> Child {
        let (sown, again) = self.sow(board, pit);
        Child::new(sown, again, sown.has_empty_row(), sown.in_row())
    }

    /// How many more of the seeds in play the mover should get than the opponent, as a score.
    fn evaluate(self, board: Board) -> i32;

    /// How early a proof should try a move, when the mover needs `need` of the `in_play` seeds.
    fn promise(self, pit: usize, child: Child, need: i32, in_play: i32) -> i32;
}

/// A promise that needs no network: extra turns, then the largest gain, then nearest the store.
#[inline(always)]
fn greed(pit: usize, child: Child) -> i32 {
    100 * i32::from(child.again) + 16 * child.gain + 4 * pit as i32
}

/// Whether moves mostly store nothing under these rules. Seeds are then hoarded, and very many orders of moves lead to
/// the same position.
pub fn is_slow(rules: Ruleset) -> bool {
    rules.has(Rule::NoCaptures) || rules.has(Rule::FirstSeedStays)
}

/// Evaluates `$body` with the [`Game`] of these rules.
macro_rules! with_game {
    ($rules:expr, $game:ident => $body:expr) => {{
        use $crate::engine::kalah::games::{Avalanche, Kin, Orthodox};
        let rules: $crate::rules::Ruleset = $rules;
        if rules.is_orthodox_kalah() {
            let $game = Orthodox::new(rules);
            $body
        } else if rules.variant() == $crate::rules::Variant::Avalanche {
            let $game = Avalanche;
            $body
        } else {
            let $game = Kin(rules);
            $body
        }
    }};
}
pub(super) use with_game;

/// [`Game::play`], for a caller that is in no hurry.
pub fn child(rules: Ruleset, board: Board, pit: usize) -> Child {
    with_game!(rules, game => game.play(board, pit))
}
