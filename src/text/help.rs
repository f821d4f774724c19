//! Each game's name and its help, and the privacy page, for the game's sheet and for the site's pages.

use super::Language;
use mancala_core::rules::{Rule, Ruleset, Tradition, Variant};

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

    /// One sentence on a tradition, or else on the game.
    pub fn about_rules(self, rules: Ruleset) -> String {
        match rules.tradition() {
            Some(Tradition::Mangala) => self.about_mangala(),
            Some(Tradition::Ouri) => self.about_ouri(),
            None => self.about_variant(rules.variant()),
        }
    }

    /// What a set does about one of its game's rules: the rule's own sentence if it is in force, and
    /// otherwise the standard one that it would replace, if there is any.
    fn rule(self, rule: Rule, rules: Ruleset) -> Option<String> {
        Some(match (rule, rules.has(rule)) {
            (Rule::FirstSeedStays, true) => self.rule_first_stays(),
            (Rule::FirstSeedStays, false) => self.help_play_2(),
            (Rule::EmptyCapture | Rule::NoCaptures, _) if rules.empty_capture() => {
                self.rule_empty_capture()
            }
            (Rule::EmptyCapture | Rule::NoCaptures, _) if rules.has_captures() => {
                self.help_play_4()
            }
            (Rule::EmptyCapture | Rule::NoCaptures, _) => self.rule_no_captures(),
            (Rule::EvenCapture, true) => self.rule_even(),
            (Rule::PlayOn, true) => self.rule_play_on(),
            (Rule::PlayOn, false) => self.rule_ends_at_once(),
            (Rule::EmptyRowTakesAll, true) => self.rule_forfeit(),
            (Rule::EmptyRowTakesAll, false) => self.rule_own_leftovers(),
            (Rule::SinglesWait, true) => self.rule_singles(),
            (Rule::GrandSlamCaptures, true) => self.rule_take_all(),
            (Rule::GrandSlamCaptures, false) => self.oware_mercy(),
            (Rule::EvenCapture | Rule::SinglesWait, false) => return None,
        })
    }

    /// The same in the few words of a lesson, where there is one, to stand under a picture.
    pub fn rule_in_short(self, rule: Rule, rules: Ruleset) -> String {
        match (rule, rules.has(rule)) {
            (Rule::FirstSeedStays, true) => self.one_stays_idea(),
            (Rule::FirstSeedStays, false) => self.sowing_idea(),
            (Rule::NoCaptures, false) if !rules.empty_capture() => self.capture_idea(),
            (Rule::EvenCapture, true) => self.even_idea(),
            (Rule::SinglesWait, true) => self.singles_idea(),
            (Rule::GrandSlamCaptures, true) => self.take_all_idea(),
            (Rule::GrandSlamCaptures, false) => self.slam_idea(),
            _ => self.rule(rule, rules).unwrap_or_default(),
        }
    }

    /// The rules sheet. A game's standard rules have tips and finer points too, which need not hold for others.
    pub fn help_for(self, rules: Ruleset) -> Vec<HelpSection> {
        if rules == rules.variant().standard_rules() {
            return self.standard_help(rules.variant());
        }
        let (of, seeds) = (|rule| self.rule(rule, rules), rules.seeds());
        let start = Some(self.rules_in_force(seeds, seeds * 6 + 1));
        let paragraphs = match rules.variant() {
            Variant::Kalah => vec![
                Some(self.help_play_1()),
                start,
                of(Rule::FirstSeedStays),
                Some(self.help_play_3()),
                of(Rule::NoCaptures),
                of(Rule::EvenCapture),
                of(Rule::PlayOn),
                of(Rule::EmptyRowTakesAll),
            ],
            Variant::Oware => vec![
                Some(self.oware_goal()),
                Some(self.oware_sowing()),
                of(Rule::SinglesWait),
                Some(self.oware_capture()),
                of(Rule::GrandSlamCaptures),
                Some(self.oware_ending()),
            ],
            Variant::Avalanche => vec![
                Some(self.avalanche_goal()),
                start,
                Some(self.avalanche_relay()),
                Some(self.avalanche_ending()),
            ],
        };
        vec![
            (self.rules_in_full(rules), paragraphs.into_iter().flatten().collect()),
            self.controls(),
        ]
    }

    fn controls(self) -> HelpSection {
        (self.help_controls(), vec![self.help_controls_1(), self.help_controls_2()])
    }

    fn standard_help(self, variant: Variant) -> Vec<HelpSection> {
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
                    self.controls(),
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
                    self.oware_abapa(),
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
        vec![(self.variant(variant), rules), (self.tips(), tips), self.controls()]
    }

    pub fn privacy_page(self) -> Vec<HelpSection> {
        let text = self.privacy_text();
        let sections: [(&str, &[&str]); _] = [
            (text.summary, &[text.summary_1]),
            (text.device, &[text.device_1, text.device_2]),
            (
                text.server,
                &[
                    text.server_1,
                    text.server_2,
                    text.server_3,
                    text.server_4,
                    text.server_5,
                    text.server_6,
                ],
            ),
            (text.deleting, &[text.deleting_1, text.deleting_2]),
        ];
        let owned = |(title, paragraphs): (&str, &[&str])| {
            (title.into(), paragraphs.iter().map(|&it| it.into()).collect())
        };
        sections.map(owned).into()
    }
}
