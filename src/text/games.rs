//! Puts each game into words: its name, its rules, its starts and its endings.

use super::{HelpLine, Language};
use crate::game::ogn::{self, OgnError};
use crate::game::{GameEnd, fair_starts};
use crate::rules::{IllegalMove, Ruleset, Variant};

/// Which section of Kalah's help is about the controls, and so holds for every game.
const CONTROLS: usize = 4;

/// A title, and the paragraphs under it.
pub type HelpSection = (String, Vec<String>);

impl Language {
    pub fn variant(self, variant: Variant) -> String {
        match variant {
            Variant::Kalah => self.kalah(),
            Variant::Oware => self.oware(),
            Variant::Avalanche => self.avalanche(),
        }
    }

    /// One sentence on how a game differs from the others.
    pub fn about_variant(self, variant: Variant) -> String {
        match variant {
            Variant::Kalah => self.about_kalah(),
            Variant::Oware => self.about_oware(),
            Variant::Avalanche => self.about_avalanche(),
        }
    }

    pub fn help_for(self, variant: Variant) -> Vec<HelpSection> {
        let mut sections: Vec<HelpSection> = Vec::new();
        for line in self.help() {
            match (line, sections.last_mut()) {
                (HelpLine::Paragraph(text), Some(section)) => section.1.push(text.into()),
                (HelpLine::Title(text) | HelpLine::Paragraph(text), _) => {
                    sections.push((text.into(), Vec::new()));
                }
            }
        }
        let (rules, tips) = match variant {
            Variant::Kalah => return sections,
            Variant::Oware => (
                vec![
                    self.oware_goal(),
                    self.oware_sowing(),
                    self.oware_capture(),
                    self.oware_mercy(),
                    self.oware_ending(),
                ],
                vec![self.oware_tip_guard(), self.oware_tip_heap(), self.oware_tip_wait()],
            ),
            Variant::Avalanche => (
                vec![
                    self.avalanche_goal(),
                    self.avalanche_relay(),
                    self.avalanche_ending(),
                    self.avalanche_starts(),
                ],
                vec![
                    self.avalanche_tip_turns(),
                    self.avalanche_tip_gaps(),
                    self.avalanche_tip_ending(),
                ],
            ),
        };
        let own = [(self.variant(variant), rules), (self.tips(), tips)];
        own.into_iter().chain(sections.into_iter().nth(CONTROLS)).collect()
    }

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
