//! The two sheets of prose: how to play, and privacy.

use crate::ui::{Page, Row};
use mancala_core::rules::Ruleset;
use mancala_text::{HelpSection, Language};

pub fn help(say: Language, rules: Ruleset) -> Page {
    let mut rows = Vec::new();
    if rules != rules.variant().standard_rules() {
        rows.push(Row::Heading(say.house_rules_title()));
        rows.push(Row::Paragraph(say.rules_in_force(rules.seeds(), rules.seeds() * 6 + 1)));
        rows.extend(rules.empty_capture().then(|| Row::Paragraph(say.about_empty_capture())));
    }
    rows.extend(say.help_for(rules.variant()).into_iter().flat_map(section));
    Page::new("help-sheet", say.how_to_play(), rows)
}

pub fn privacy(say: Language) -> Page {
    let rows = say.privacy_page().into_iter().flat_map(section);
    Page::new("privacy-sheet", say.privacy(), rows.collect())
}

fn section((title, paragraphs): HelpSection) -> impl Iterator<Item = Row> {
    [Row::Heading(title)].into_iter().chain(paragraphs.into_iter().map(Row::Paragraph))
}
