//! Saying who you are: by picking a name from the list, typing one, or taking the generated one.

use super::Command;
use crate::app::{Action, Context, Page, Person, Row, button};
use crate::online::Attended;
use crate::tournament::{Order, TypedText};

/// The sheet in which a second entrant comes on to the device.
pub const CLASSMATE: &str = "classmate";
const NAME_FIELD: &str = "entrant-name";

pub fn page(attended: &Attended, context: &Context) -> Page {
    let (say, tournament) = (context.language, &attended.tournament);
    let (settings, is_free) = (&tournament.settings, !context.online.has_unsent_orders());
    let mut rows = match attended.own().is_empty() {
        true => vec![
            Row::Heading(settings.title.as_str().into()),
            Row::Caption(say.tournament_terms(settings)),
        ],
        false => vec![Row::Paragraph(say.about_sharing_device())],
    };
    let waiting: Vec<_> =
        tournament.entrant_ids().filter(|&id| tournament.can_be_picked(id)).collect();
    if !waiting.is_empty() {
        rows.push(Row::Paragraph(say.pick_your_name()));
    }
    rows.extend(waiting.iter().map(|&id| {
        let pick = Action::command(Command::Order(Order::Pick(id)));
        let name = say.entrant_in_full(attended, id);
        Row::Item(button(&format!("pick-{id}"), name, pick).enabled(is_free), String::new())
    }));
    if !tournament.is_door_open {
        rows.push(Row::Paragraph(say.door_closed()));
    } else if settings.allows_typed_names {
        let submit = button("enter", say.join(), Action::command(Command::EnterTypedName));
        let label = if waiting.is_empty() { say.your_first_name() } else { say.not_on_the_list() };
        let text = context.typed(NAME_FIELD).to_owned();
        rows.push(Row::Field {
            id: NAME_FIELD,
            label,
            text,
            submit: submit.primary().enabled(is_free),
        });
    }
    if let Some(name) = context.online.generated_name().filter(|_| tournament.is_door_open) {
        rows.push(Row::Person(Person {
            detail: say.enter_with_this_name(),
            action: is_free.then(|| Action::command(Command::Order(Order::Enter(name, None)))),
            ..Person::new("enter-generated", Some(name), say)
        }));
        rows.push(Row::Caption(say.names_stay_inside(attended.keep_days)));
    }
    Page::new("tournament-door", say.tournament(), rows)
}

pub fn enter_typed_name(context: &mut Context) {
    let Some(name) =
        context.online.generated_name().filter(|_| !context.online.has_unsent_orders())
    else {
        return;
    };
    match TypedText::name(context.typed(NAME_FIELD)) {
        Ok(typed) => {
            context.set_typed(NAME_FIELD, String::new());
            context.give_order(&Order::Enter(name, Some(typed)));
        }
        Err(error) => context.warn(context.language.text_error(error)),
    }
}
