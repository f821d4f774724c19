//! The menu, with its settings.

use super::new_game::face_to_face;
use super::{help, server};
use crate::parts::{Part, PartState};
use crate::save::{Rival, Speed};
use crate::shell::{Context, Feature, Sheet};
use crate::ui::{Action, Button, Icon, Page, Row, button, choice, item, retry_button};
use mancala_text::Language;

pub const SHEET: &str = "menu-sheet";
/// The sheet of boards and seeds, which `awards` fills.
pub const LOOKS: &str = "looks-sheet";

pub const FEATURE: Feature = Feature {
    screens: &[(SHEET, |route, _| Sheet::open(route, |app| page(&app.context)))],
    ..Feature::EMPTY
};

pub fn tool(say: Language) -> Button {
    button("menu", say.menu(), Action::open(SHEET)).icon(Icon::Menu)
}

fn page(context: &Context) -> Page {
    let (say, settings) = (context.language, &*context.saves.settings);
    let speed = |(speed, label): (Speed, String)| {
        let set = Action::set(move |it| it.speed = Some(speed));
        let name = format!("{}: {label}", say.animation());
        choice(&format!("speed-{}", speed.name()), label, context.speed() == speed, set).named(name)
    };
    let language = |language: Language| {
        let set = Action::set(move |it| it.language = Some(language));
        choice(
            &format!("language-{}", language.code()),
            language.own_name().into(),
            language == say,
            set,
        )
    };
    let speeds = Speed::ALL.into_iter().zip([say.slow(), say.normal(), say.fast(), say.still()]);
    let mut rows = vec![
        text_size(context),
        item("help", Icon::Book, say.how_to_play(), String::new(), Action::open(help::RULES)),
    ];
    if context.boot.can_sound {
        let set = Action::toggle(|it| &mut it.muted);
        rows.push(Row::Switch(choice("sound", say.sound(), !settings.muted, set)));
    }
    if context.can_vibrate() {
        let set = Action::toggle(|it| &mut it.no_vibration);
        let switch =
            choice("vibration", say.vibration(), !settings.no_vibration && !settings.muted, set);
        rows.push(Row::Switch(switch.enabled(!settings.muted)));
    }
    let set = Action::toggle(|it| &mut it.hides_preview);
    let preview =
        Row::Switch(choice("preview", say.landing_preview(), !settings.hides_preview, set));
    let looks = item("looks", Icon::Pencil, say.looks(), String::new(), Action::open(LOOKS));
    rows.extend([preview, looks]);
    if context.saves.game.rival == Rival::Friend {
        rows.push(face_to_face(context));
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
        rows.push(server::server_item(context));
    }
    let privacy = Action::open(help::PRIVACY);
    rows.push(item("privacy", Icon::Lock, say.privacy(), String::new(), privacy));
    Page::new(SHEET, say.menu(), rows)
}

/// Each press gives the next size. It comes first, so that it stays in reach as all else grows.
fn text_size(context: &Context) -> Row {
    const SIZES: [Option<u8>; 5] = [None, Some(125), Some(150), Some(200), Some(100)];
    let (say, settings) = (context.language, &*context.saves.settings);
    let next = SIZES
        .iter()
        .position(|&it| it == settings.text_size)
        .map_or(0, |at| (at + 1) % SIZES.len());
    let size = settings.text_size.map_or(say.as_the_device(), |percent| format!("{percent}%"));
    item(
        "text-size",
        Icon::Letters,
        say.text_size(),
        size,
        Action::set(move |it| it.text_size = SIZES[next]),
    )
}
