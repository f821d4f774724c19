//! How to play, in pictures and then in prose; and privacy.

mod pictures;

use super::new_game::chosen_form;
use crate::App;
use crate::io::Effect;
use crate::shell::{Feature, Sheet};
use crate::ui::{Page, Row};
use mancala_core::rules::Ruleset;
use mancala_text::{HelpSection, Language};

pub const RULES: &str = "help-sheet";
pub const PRIVACY: &str = "privacy-sheet";

pub const FEATURE: Feature = Feature {
    screens: &[
        (RULES, |route, _| {
            let rules = route.state.parse().ok();
            Sheet::open(route, move |app| help(rules, app))
        }),
        (PRIVACY, |route, _| Sheet::open(route, |app| privacy(app.context.language))),
    ],
    settle: translate_page,
    ..Feature::EMPTY
};

/// It explains the rules that its route names, or else the game that is picked at home or is on the board.
fn help(rules: Option<Ruleset>, app: &App) -> Page {
    let say = app.context.language;
    let rules = rules.unwrap_or_else(|| match app.is_at_home() {
        true => chosen_form(&app.context).rules,
        false => app.board().situation.record.rules(),
    });
    let mut rows = pictures::rows(rules, say, app.context.saves.settings.is_clockwise);
    rows.extend(say.help_for(rules).into_iter().flat_map(section));
    Page::new(RULES, say.how_to_play(), rows)
}

fn privacy(say: Language) -> Page {
    let rows = say.privacy_page().into_iter().flat_map(section);
    Page::new(PRIVACY, say.privacy(), rows.collect())
}

fn section((title, paragraphs): HelpSection) -> impl Iterator<Item = Row> {
    [Row::Heading(title)].into_iter().chain(paragraphs.into_iter().map(Row::Paragraph))
}

/// The language that the page's help was last given in.
#[derive(Default)]
struct PageLanguage(Option<Language>);

/// A web page comes with Kalah's help in Portuguese, for search engines.
fn translate_page(App { context, .. }: &mut App) {
    let say = context.language;
    if context.boot.site.is_some() && context.memo::<PageLanguage>().0.replace(say) != Some(say) {
        let lines = say
            .help_for(Ruleset::STANDARD)
            .into_iter()
            .flat_map(|(title, paragraphs)| [title].into_iter().chain(paragraphs));
        context.effects.push(Effect::PageHelp(lines.collect()));
    }
}
