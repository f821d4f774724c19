//! Each game's name and its help, for the game's sheet and for the site's pages.

use super::Language;
use super::help::Section;
use super::pack::HelpLine;
use mancala_core::rules::Variant;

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

    pub fn sections(self, sections: &[Section]) -> Vec<HelpSection> {
        let paragraphs =
            |it: &Section| it.paragraphs.iter().map(|it| self.get(it).into()).collect();
        sections.iter().map(|it| (self.get(&it.title).into(), paragraphs(it))).collect()
    }
}
