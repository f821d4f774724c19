//! The new-game sheet and its house rules.

use super::{Page, Row, choice, online, page};
use crate::app::{Action, App, Setup, Sheet, Tab};
use crate::engine::Level;
use crate::rules::{Ruleset, Side};
use crate::save::Settings;
use crate::view::{Icon, button};

pub fn new_game(app: &App) -> Page {
    let (say, setup) = (app.language, app.setup);
    let tab = |id: &str, label: String, tab: Tab| {
        choice(id, label, setup.tab == tab, Action::Choose(Setup { tab, ..setup }))
    };
    let mut rows = vec![Row::Tabs(vec![
        tab("tab-computer", say.computer(), Tab::Computer),
        tab("tab-friend", say.friend(), Tab::Friend).named(say.friend_name()),
        tab("tab-online", say.online(), Tab::Online),
    ])];
    let mut page = page(app, "new-game-sheet", say.new_game(), Vec::new());
    match setup.tab {
        Tab::Computer => rows.extend(computer(app)),
        Tab::Friend => rows.extend([Row::Paragraph(say.about_friend()), face_to_face(app)]),
        Tab::Online => online::tab(app, &mut rows, &mut page),
    }
    if setup.tab != Tab::Online {
        rows.push(rules_row(app));
        page.footer.push(button("start", say.play(), Action::Start(setup.game())).primary());
    }
    Page { rows, least_height: 410.0, ..page }
}

fn computer(app: &App) -> [Row; 5] {
    let (say, setup) = (app.language, app.setup);
    let level = |&level: &Level| {
        let id = format!("level-{}", level.name());
        choice(
            &id,
            say.level(level),
            setup.level == level,
            Action::Choose(Setup { level, ..setup }),
        )
    };
    let first = |id: &str, name: String, first: Side| {
        let spoken = format!("{}: {name}", say.who_starts());
        choice(id, name, setup.first == first, Action::Choose(Setup { first, ..setup }))
            .named(spoken)
    };
    let about = match setup.level {
        Level::Easy => say.about_easy(),
        Level::Medium => say.about_medium(),
        Level::Hard => say.about_hard(),
        Level::Perfect if setup.rules == Ruleset::STANDARD => say.about_perfect(),
        Level::Perfect => say.about_perfect_unproven(),
    };
    [
        Row::Caption(say.level_label()),
        Row::Buttons(Level::ALL.iter().map(level).collect()),
        Row::Line(about),
        Row::Caption(say.who_starts()),
        Row::Buttons(vec![
            first("first-me", say.you(), Side::South),
            first("first-computer", say.computer(), Side::North),
        ]),
    ]
}

pub fn face_to_face(app: &App) -> Row {
    let on = app.saves.settings.face_to_face;
    let settings = Settings { face_to_face: !on, ..app.saves.settings.clone() };
    Row::Switch(choice("face-to-face", app.language.face_to_face(), on, Action::Set(settings)))
}

pub fn rules_row(app: &App) -> Row {
    let say = app.language;
    let label = say
        .house_rules(app.setup.rules)
        .map_or(say.rules_standard(), |rules| say.rules_named(&rules));
    Row::Item(button("rules", label, Action::Open(Sheet::Rules)).icon(Icon::Pencil), String::new())
}

pub fn rules(app: &App) -> Page {
    let (say, setup) = (app.language, app.setup);
    let choose = |rules| Action::Choose(Setup { rules, ..setup });
    let seeds = Ruleset::SEEDS.filter_map(|seeds| setup.rules.with_seeds(seeds)).map(|rules| {
        let id = format!("seeds-{}", rules.seeds());
        choice(&id, rules.seeds().to_string(), rules == setup.rules, choose(rules))
            .named(say.seeds(rules.seeds()))
    });
    let on = setup.rules.empty_capture();
    let rows = vec![
        Row::Caption(say.seeds_a_pit()),
        Row::Buttons(seeds.collect()),
        Row::Switch(choice(
            "empty-capture",
            say.empty_capture(),
            on,
            choose(setup.rules.with_empty_capture(!on)),
        )),
        Row::Caption(say.about_empty_capture()),
    ];
    let footer = vec![button("done", say.done(), Action::Close).primary()];
    Page { footer, ..page(app, "rules-sheet", say.house_rules_title(), rows) }
}
