//! The menu with its settings, the help, the privacy page and the statistics.

use super::{choice, item, new_game, online, rival_name};
use crate::app::{Action, Context, Icon, Page, Part, PartState, Row, Sheet, button, retry_button};
use crate::engine::Level;
use crate::rules::{Ruleset, Variant};
use crate::save::{Rival, Settings, Speed};
use crate::text::{HelpSection, Language, PRIVACY};

pub fn menu(context: &Context) -> Page {
    let (say, settings) = (context.language, &*context.saves.settings);
    let speed = |(speed, label): (Speed, String)| {
        let set = Action::Set(Settings { speed: Some(speed), ..settings.clone() });
        let name = format!("{}: {label}", say.animation());
        choice(&format!("speed-{}", speed.name()), label, context.speed() == speed, set).named(name)
    };
    let language = |language: Language| {
        let set = Action::Set(Settings { language: Some(language), ..settings.clone() });
        choice(
            &format!("language-{}", language.code()),
            language.own_name().into(),
            language == say,
            set,
        )
    };
    let speeds = Speed::ALL.into_iter().zip([say.slow(), say.normal(), say.fast(), say.still()]);
    let mut rows = vec![
        item("help", Icon::Book, say.how_to_play(), String::new(), Action::OpenSheet(Sheet::Help)),
        item(
            "statistics",
            Icon::Chart,
            say.statistics(),
            String::new(),
            Action::OpenSheet(Sheet::Statistics),
        ),
    ];
    if context.boot.can_sound {
        let set = Action::Set(Settings { muted: !settings.muted, ..settings.clone() });
        rows.push(Row::Switch(choice("sound", say.sound(), !settings.muted, set)));
    }
    if context.can_vibrate() {
        let set =
            Action::Set(Settings { no_vibration: !settings.no_vibration, ..settings.clone() });
        let switch =
            choice("vibration", say.vibration(), !settings.no_vibration && !settings.muted, set);
        rows.push(Row::Unnumbered(Box::new(Row::Switch(switch.enabled(!settings.muted)))));
    }
    let set = Action::Set(Settings { hides_preview: !settings.hides_preview, ..settings.clone() });
    let preview =
        Row::Switch(choice("preview", say.landing_preview(), !settings.hides_preview, set));
    let looks =
        item("looks", Icon::Pencil, say.looks(), String::new(), Action::OpenSheet(Sheet::Looks));
    rows.extend([preview, looks].map(|row| Row::Unnumbered(Box::new(row))));
    if context.saves.game.rival == Rival::Friend {
        rows.push(new_game::face_to_face(context));
    }
    rows.extend([
        Row::Caption(say.animation()),
        Row::Buttons(speeds.map(speed).collect()),
        Row::Caption(say.language()),
        Row::Buttons(Language::ALL.map(language).into()),
    ]);
    let chosen = context.chosen_language();
    match context.parts.state(Part::Language(chosen)) {
        PartState::Here => {}
        PartState::Failed => rows.extend([
            Row::Paragraph(say.language_failed(chosen.own_name())),
            Row::Buttons(vec![retry_button(say)]),
        ]),
        _ => rows.push(Row::Paragraph(say.language_loading(chosen.own_name()))),
    }
    // A web page's server is its host's choice, and its security policy allows no other.
    if context.boot.site.is_none() {
        rows.push(online::server_item(context));
    }
    let privacy = Action::OpenSheet(Sheet::Privacy);
    rows.push(item("privacy", Icon::Lock, say.privacy(), String::new(), privacy));
    Page::new("menu-sheet", say.menu(), rows)
}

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
    let rows = say.sections(PRIVACY).into_iter().flat_map(section);
    Page::new("privacy-sheet", say.privacy(), rows.collect())
}

fn section((title, paragraphs): HelpSection) -> impl Iterator<Item = Row> {
    [Row::Heading(title)].into_iter().chain(paragraphs.into_iter().map(Row::Paragraph))
}

pub fn statistics(context: &Context) -> Page {
    let say = context.language;
    let columns = [String::new(), say.won_column(), say.lost_column(), say.drawn_column()];
    let mut rows = vec![Row::Cells(String::new(), columns.into(), String::new())];
    let mut has_results = false;
    for rules in Variant::ALL.iter().flat_map(|&variant| rulesets(variant)) {
        let mut heading = say.rules(rules).map(Row::Heading);
        for rival in Level::ALL.iter().map(|&level| Rival::Computer(level)).chain([Rival::Online]) {
            let tally @ [won, lost, drawn] = context.saves.results.tally(rival, rules);
            has_results |= tally != [0; 3];
            let id = match rules {
                Ruleset::STANDARD => format!("tally-{}", rival.name()),
                _ if tally == [0; 3] => continue,
                _ => format!("tally-{}-{rules}", rival.name()),
            };
            let name = rival_name(rival, rules.variant(), say);
            let sentence = say.tally(&name, won, lost, drawn);
            rows.extend(heading.take());
            rows.push(Row::Cells(
                id,
                vec![name, won.to_string(), lost.to_string(), drawn.to_string()],
                sentence,
            ));
        }
    }
    let footer = vec![button("reset", say.reset(), Action::ResetStatistics).enabled(has_results)];
    Page { footer, ..Page::new("statistics-sheet", say.statistics(), rows) }
}

/// Every ruleset of a game, the standard one first.
fn rulesets(variant: Variant) -> impl Iterator<Item = Ruleset> {
    let standard = variant.standard_rules();
    let by_seeds = variant.seed_choices().filter_map(move |seeds| standard.with_seeds(seeds));
    let all = by_seeds.flat_map(move |rules| {
        let house_rule = variant.offers_empty_capture().then(|| rules.with_empty_capture(true));
        [rules].into_iter().chain(house_rule)
    });
    [standard].into_iter().chain(all.filter(move |&rules| rules != standard))
}
