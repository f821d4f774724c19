//! The menu with its settings, the help and the statistics.

use super::{Page, Row, choice, item, new_game, online, page};
use crate::app::{Action, App, Sheet};
use crate::engine::Level;
use crate::rules::Ruleset;
use crate::save::{Rival, Settings, Speed};
use crate::text::{Language, help::HELP};
use crate::view::{Icon, button};

pub fn menu(app: &App) -> Page {
    let (say, settings) = (app.language, &*app.saves.settings);
    let speed = |(speed, label): (Speed, String)| {
        let set = Action::Set(Settings { speed: Some(speed), ..settings.clone() });
        let name = format!("{}: {label}", say.animation());
        choice(&format!("speed-{}", speed.name()), label, app.speed() == speed, set).named(name)
    };
    let language = |language: Language| {
        let set = Action::Set(Settings { language: Some(language), ..settings.clone() });
        choice(&format!("language-{}", language.code()), language.own_name(), language == say, set)
    };
    let speeds = Speed::ALL.into_iter().zip([say.slow(), say.normal(), say.fast(), say.still()]);
    let mut rows = vec![
        item("help", Icon::Book, say.how_to_play(), String::new(), Action::Open(Sheet::Help)),
        item(
            "statistics",
            Icon::Chart,
            say.statistics(),
            String::new(),
            Action::Open(Sheet::Statistics),
        ),
    ];
    if app.boot.can_sound {
        let set = Action::Set(Settings { muted: !settings.muted, ..settings.clone() });
        rows.push(Row::Switch(choice("sound", say.sound(), !settings.muted, set)));
    }
    if app.game().rival == Rival::Friend {
        rows.push(new_game::face_to_face(app));
    }
    rows.extend([
        Row::Caption(say.animation()),
        Row::Buttons(speeds.map(speed).collect()),
        Row::Caption(say.language()),
        Row::Buttons(Language::ALL.map(language).into()),
    ]);
    // A web page's server is its host's choice, and its security policy allows no other.
    if app.boot.site.is_none() {
        rows.push(online::server_item(app));
    }
    page(app, "menu-sheet", say.menu(), rows)
}

pub fn help(app: &App) -> Page {
    let (say, rules) = (app.language, app.record().rules());
    let mut rows = Vec::new();
    if rules != Ruleset::STANDARD {
        rows.push(Row::Heading(say.house_rules_title()));
        rows.push(Row::Paragraph(say.rules_in_force(rules.seeds(), rules.seeds() * 6 + 1)));
        rows.extend(rules.empty_capture().then(|| Row::Paragraph(say.about_empty_capture())));
    }
    for section in HELP {
        rows.push(Row::Heading(say.get(&section.title).into()));
        rows.extend(section.paragraphs.iter().map(|phrase| Row::Paragraph(say.get(phrase).into())));
    }
    page(app, "help-sheet", say.how_to_play(), rows)
}

pub fn statistics(app: &App) -> Page {
    let say = app.language;
    let columns = [String::new(), say.won_column(), say.lost_column(), say.drawn_column()];
    let mut rows = vec![Row::Cells(String::new(), columns, String::new())];
    let mut has_results = false;
    let variants = Ruleset::SEEDS.filter_map(|seeds| Ruleset::STANDARD.with_seeds(seeds));
    let house = variants.flat_map(|rules| [rules, rules.with_empty_capture(true)]);
    for rules in
        [Ruleset::STANDARD].into_iter().chain(house.filter(|&rules| rules != Ruleset::STANDARD))
    {
        let mut heading = say.house_rules(rules).map(Row::Heading);
        for rival in Level::ALL.iter().map(|&level| Rival::Computer(level)).chain([Rival::Online]) {
            let tally @ [won, lost, drawn] = app.saves.results.tally(rival, rules);
            has_results |= tally != [0; 3];
            let id = match rules {
                Ruleset::STANDARD => format!("tally-{}", rival.name()),
                _ if tally == [0; 3] => continue,
                _ => format!("tally-{}-{rules}", rival.name()),
            };
            let name = app.rival_name(rival);
            let sentence = say.tally(&name, won, lost, drawn);
            rows.extend(heading.take());
            rows.push(Row::Cells(
                id,
                [name, won.to_string(), lost.to_string(), drawn.to_string()],
                sentence,
            ));
        }
    }
    let footer =
        vec![button("reset", say.reset(), Action::Open(Sheet::Reset)).enabled(has_results)];
    Page { footer, ..page(app, "statistics-sheet", say.statistics(), rows) }
}
