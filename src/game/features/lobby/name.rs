//! Choosing a face, and the two words of a name.

use crate::App;
use crate::board::{Mood, Portrait};
use crate::features::online::{OWN_NAME, lobby_route, with_trouble};
use crate::save::Route;
use crate::shell::{Context, Screen};
use crate::ui::{
    Action, Builder, Icon, Page, Rect, Role, Row, TARGET, button, choice, portrait, theme,
};
use mancala_net::online::{Connection, Input, Name};
use mancala_text::Language;

#[derive(Default)]
pub struct NameSheet {
    /// What it shows, once that has been changed.
    draft: Option<Name>,
}

impl Screen for NameSheet {
    fn route(&self, _: &Context) -> Route {
        lobby_route(OWN_NAME)
    }

    fn page(&self, app: &App) -> Option<Page> {
        Some(with_trouble(page(self.draft, &app.context), &app.context))
    }
}

fn draft(name: Name) -> Action {
    Action::command(name, |sheet: &mut NameSheet, name, _| sheet.draft = Some(*name))
}

fn page(draft: Option<Name>, context: &Context) -> Page {
    let (say, online) = (context.language, &context.online);
    let Some(name) = draft.or(online.name()) else {
        return Page::new(
            "name-sheet",
            say.face_and_name(),
            vec![Row::Paragraph(say.no_profile_yet())],
        );
    };
    let rename = Action::run(move |app| {
        app.execute(Action::Back);
        app.context.tell_online(Input::Rename(name));
    });
    let save = button("save-name", say.save(), rename);
    let footer = vec![save.primary().enabled(online.connection() == Connection::Connected)];
    let page = Page { footer, ..Page::new("name-sheet", say.face_and_name(), Vec::new()) };
    page.drawn(move |builder, column| {
        let (scale, text) = (builder.scale, say.person(name));
        let title = builder.paragraph(column, &text, builder.bold(22.0, theme::GREEN));
        builder.element(title, "draft-name", Role::Text, &text);
        column.cut_top(6.0 * scale);
        let step = |place: u8, by: u8| (place + by) % Name::WORDS;
        let noun = |by| Name { noun: step(name.noun, by), ..name };
        let adjective = |by| Name { adjective: step(name.adjective, by), ..name };
        let steps = [Name::WORDS - 1, 1];
        draw_word(builder, column, ("noun", &say.noun(name)), steps.map(noun), say);
        draw_word(builder, column, ("adjective", &say.adjective(name)), steps.map(adjective), say);
        draw_faces(builder, column, name, say);
    })
}

/// A word between the buttons that give the names before and after it.
fn draw_word(
    builder: &mut Builder,
    column: &mut Rect,
    (id, word): (&str, &str),
    [before, after]: [Name; 2],
    say: Language,
) {
    let scale = builder.scale;
    let mut rect = column.cut_top((TARGET * scale).max(24.0 * builder.text_scale));
    let previous =
        button(&format!("previous-{id}"), String::new(), draft(before)).icon(Icon::Previous);
    let next = button(&format!("next-{id}"), String::new(), draft(after)).icon(Icon::Next);
    builder.button(rect.cut_left(TARGET * scale), &previous.named(say.word_before(word)).stepper());
    builder.button(rect.cut_right(TARGET * scale), &next.named(say.word_after(word)).stepper());
    builder.text(rect, word, builder.bold(17.0, theme::INK));
    column.cut_top(8.0 * scale);
}

fn draw_faces(builder: &mut Builder, column: &mut Rect, name: Name, say: Language) {
    let scale = builder.scale;
    let across = if column.w > 360.0 * scale { 6 } else { 4 };
    for first in (0..Name::FACES).step_by(across) {
        let row = column.cut_top(64.0 * scale);
        for (index, face) in (first..).take(across).enumerate() {
            let (cell, is_chosen) = (row.column(index, across, 6.0 * scale), face == name.face);
            let pick = choice(
                &format!("face-{}", face + 1),
                say.face(face),
                is_chosen,
                draft(Name { face, ..name }),
            );
            builder.control(
                cell,
                &pick,
                if is_chosen { theme::GREEN } else { theme::PAPER_SUNKEN },
                theme::INK,
            );
            let mood = if is_chosen { Mood::Happy } else { Mood::Calm };
            portrait::draw(
                builder,
                cell.at_most(50.0 * scale, 50.0 * scale),
                Portrait::Person(face),
                mood,
            );
        }
        column.cut_top(6.0 * scale);
    }
}
