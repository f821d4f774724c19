//! Each game's name and its help, and the privacy page, for the game's sheet and for the site's pages.

use super::Language;
use mancala_core::rules::Variant;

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
        let controls = (self.help_controls(), vec![self.help_controls_1(), self.help_controls_2()]);
        let (rules, tips) = match variant {
            Variant::Kalah => {
                return vec![
                    (self.help_origin(), vec![self.help_origin_1()]),
                    (
                        self.help_play(),
                        vec![
                            self.help_play_1(),
                            self.help_play_2(),
                            self.help_play_3(),
                            self.help_play_4(),
                            self.help_play_5(),
                        ],
                    ),
                    (
                        self.help_details(),
                        vec![self.help_details_1(), self.help_details_2(), self.help_details_3()],
                    ),
                    (
                        self.help_strategy(),
                        vec![
                            self.help_strategy_1(),
                            self.help_strategy_2(),
                            self.help_strategy_3(),
                            self.help_strategy_4(),
                            self.help_strategy_5(),
                        ],
                    ),
                    controls,
                    (
                        self.help_questions(),
                        vec![
                            self.help_questions_1(),
                            self.help_questions_2(),
                            self.help_questions_3(),
                            self.help_questions_4(),
                            self.help_questions_5(),
                            self.help_questions_6(),
                            self.help_questions_7(),
                            self.help_questions_8(),
                        ],
                    ),
                ];
            }
            Variant::Oware => (
                vec![
                    self.oware_goal(),
                    self.oware_sowing(),
                    self.oware_capture(),
                    self.oware_mercy(),
                    self.oware_ending(),
                    self.oware_words(),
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
        vec![(self.variant(variant), rules), (self.tips(), tips), controls]
    }

    pub fn privacy_page(self) -> Vec<HelpSection> {
        let text = self.privacy_text();
        let sections: [(&str, &[&str]); _] = [
            (text.summary, &[text.summary_1]),
            (text.device, &[text.device_1, text.device_2]),
            (
                text.server,
                &[text.server_1, text.server_2, text.server_3, text.server_4, text.server_5],
            ),
            (text.deleting, &[text.deleting_1, text.deleting_2]),
        ];
        let owned = |(title, paragraphs): (&str, &[&str])| {
            (title.into(), paragraphs.iter().map(|&it| it.into()).collect())
        };
        sections.map(owned).into()
    }
}
