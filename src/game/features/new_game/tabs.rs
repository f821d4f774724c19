//! The new-game sheet.

use super::form::{NewGameForm, NewGameTab};
use super::{SHEET, chosen_form, games, house_rules};
use crate::parts::Part;
use crate::shell::Context;
use crate::ui::Icon;
use crate::ui::{Action, Page, Row, STEADY_HEIGHT, button, choice};
use mancala_core::engine::Level;
use mancala_core::record::fair_starts;
use mancala_core::rules::Side;

pub fn page(context: &Context) -> Page {
    let (say, form) = (context.language, chosen_form(context));
    let tab = |id: &str, label: String, tab: NewGameTab| {
        choice(id, label, form.tab == tab, super::choose(NewGameForm { tab, ..form }))
    };
    let mut tabs = vec![
        tab("tab-computer", say.computer(), NewGameTab::Computer),
        tab("tab-friend", say.friend(), NewGameTab::Friend).named(say.friend_name()),
    ];
    if context.offers_online() || form.tab == NewGameTab::Online {
        tabs.push(tab("tab-online", say.online(), NewGameTab::Online).icon(Icon::Globe));
    }
    let mut rows = vec![Row::Tabs(tabs)];
    let mut page = Page::new(SHEET, say.new_game(), Vec::new());
    if form.tab != NewGameTab::Online {
        rows.extend(games::row(context));
    }
    match form.tab {
        NewGameTab::Computer => rows.extend(computer(context)),
        NewGameTab::Friend => {
            rows.extend([Row::Paragraph(say.about_friend()), face_to_face(context)]);
            rows.extend(keep_score(context));
        }
        // `lobby` adds the rows of this tab, once its code is here.
        NewGameTab::Online if context.parts.extras().is_some() => {}
        NewGameTab::Online => {
            let loading = Page::loading(context.parts.state(Part::Extras), say);
            rows.extend(loading.rows);
            page.footer = loading.footer;
        }
    }
    if form.tab != NewGameTab::Online {
        if fair_starts::exist_for(form.rules) {
            rows.push(fair_start(context));
            let about = say.about_classic_start(form.rules).filter(|_| !form.deals_fair_start());
            rows.extend(about.map(Row::Remark));
        }
        rows.push(Row::Item(house_rules::opener(context), String::new()));
        page.footer.push(button("start", say.play(), super::start(form.game())).primary());
    }
    Page { rows, least_height: STEADY_HEIGHT, ..page }
}

fn computer(context: &Context) -> [Row; 5] {
    let (say, form) = (context.language, chosen_form(context));
    let level = |&level: &Level| {
        let id = format!("level-{}", level.name());
        choice(
            &id,
            say.level(level, form.rules),
            form.level == level,
            super::choose(NewGameForm { level, ..form }),
        )
    };
    let first = |id: &str, name: String, first: Side| {
        let spoken = format!("{}: {name}", say.who_starts());
        choice(id, name, form.first == first, super::choose(NewGameForm { first, ..form }))
            .named(spoken)
    };
    let has_own_engine = form.rules.is_orthodox_kalah();
    let about = match form.level {
        Level::Easy => say.about_easy(),
        Level::Medium if !has_own_engine => say.about_medium_elsewhere(),
        Level::Hard if !has_own_engine => say.about_hard_elsewhere(),
        Level::Perfect if !form.rules.is_solved() => say.about_master(),
        Level::Medium => say.about_medium(),
        Level::Hard => say.about_hard(),
        Level::Perfect if form.deals_fair_start() => say.about_perfect_fair(),
        _ => say.about_perfect(),
    };
    [
        Row::Caption(say.level_label()),
        Row::Buttons(Level::ALL.iter().map(level).collect()),
        Row::Remark(about),
        Row::Caption(say.who_starts()),
        Row::Buttons(vec![
            first("first-me", say.you(), Side::South),
            first("first-computer", say.computer(), Side::North),
        ]),
    ]
}

fn fair_start(context: &Context) -> Row {
    let (say, form) = (context.language, chosen_form(context));
    let toggle = super::choose(NewGameForm { wants_fair_start: !form.wants_fair_start, ..form });
    Row::Switch(choice("fair-start", say.fair_start_option(), form.deals_fair_start(), toggle))
}

/// The friends' running score goes on unless they turn this off.
fn keep_score(context: &Context) -> Option<Row> {
    let (form, series @ [first, second, _]) =
        (chosen_form(context), context.saves.game.series_with_result());
    let toggle = super::choose(NewGameForm { keeps_series: !form.keeps_series, ..form });
    let label = context.language.keep_series(first, second);
    (series != [0; 3]).then(|| Row::Switch(choice("keep-score", label, form.keeps_series, toggle)))
}

pub fn face_to_face(context: &Context) -> Row {
    let on = context.saves.settings.face_to_face;
    let toggle = Action::toggle(|it| &mut it.face_to_face);
    Row::Switch(choice("face-to-face", context.language.face_to_face(), on, toggle))
}
