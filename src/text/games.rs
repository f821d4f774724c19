//! Puts into words each game's starts and endings, and what is wrong with an OGN text.

use super::Language;
use mancala_core::record::ogn::{self, OgnError};
use mancala_core::record::{GameEnd, fair_starts};
use mancala_core::rules::{IllegalMove, Ruleset};

impl Language {
    /// What must be said of these rules' opening position, if it is so unfair that it is not the
    /// default.
    pub fn about_classic_start(self, rules: Ruleset) -> Option<String> {
        fair_starts::are_default_for(rules).then(|| self.won_on_first_turn())
    }

    /// The name of a kind of ending, for a game that has several.
    pub fn game_end(self, end: GameEnd) -> Option<String> {
        match end {
            GameEnd::EmptyRow => None,
            GameEnd::WinningStore => Some(self.reached_25()),
            GameEnd::CannotFeed => Some(self.could_not_feed()),
            GameEnd::Repetition => Some(self.position_came_back()),
            GameEnd::MoveLimit => Some(self.move_limit_reached()),
        }
    }

    pub fn ogn_error(self, error: &OgnError) -> String {
        self.cannot_open(&match *error {
            OgnError::TooLong => self.ogn_too_long(ogn::MAX_LENGTH / 1000),
            OgnError::NotText => self.ogn_not_text(),
            OgnError::TooDeep => self.ogn_too_deep(ogn::MAX_NESTING),
            OgnError::NoGame => self.ogn_no_game(),
            OgnError::Unclosed(bracket) => self.ogn_unclosed(bracket),
            OgnError::Variant(ref name) => self.ogn_variant(name),
            OgnError::BadFen => self.ogn_bad_fen(),
            OgnError::NotAMove(number, symbol) => self.ogn_not_a_move(number, symbol),
            OgnError::OutOfTurn(number, letter) => self.ogn_out_of_turn(number, letter),
            OgnError::Illegal(number, letter, IllegalMove::DoesNotFeed(_)) => {
                self.ogn_does_not_feed(number, letter)
            }
            OgnError::Illegal(number, letter, _) => self.ogn_empty_pit(number, letter),
        })
    }
}
