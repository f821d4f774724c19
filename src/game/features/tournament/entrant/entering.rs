//! Saying who you are: by picking a name from the list, typing one, or taking the generated one.

use super::give;
use crate::features::tournament::give_order;
use crate::shell::Context;
use crate::ui::{Action, Field, Icon, Page, Person, Row, button};
use mancala_net::online::TournamentView;
use mancala_net::tournament::{Order, Tournament, TypedText};

/// The sheet in which a second entrant comes on to the device.
pub const CLASSMATE: &str = "classmate";
const NAME_FIELD: Field = Field::line("entrant-name");

pub fn page(view: &TournamentView, context: &Context) -> Page {
    let (say, tournament) = (context.language, &view.tournament);
    let (settings, is_free) = (&tournament.settings, !context.online.has_unsent_orders());
    let mut rows = match view.pupils_here() == 0 {
        true => vec![
            Row::Heading(settings.title.as_str().into()),
            Row::Caption(say.tournament_terms(settings)),
        ],
        false => vec![Row::Paragraph(say.about_sharing_device())],
    };
    let is_asked_for = |id| view.details.knocks.iter().any(|it| it.entrant == Some(id));
    let waiting: Vec<_> = tournament
        .entrant_ids()
        .filter(|&id| tournament.can_be_picked(id) && !is_asked_for(id))
        .collect();
    if !waiting.is_empty() {
        rows.push(Row::Paragraph(say.pick_your_name()));
    }
    rows.extend(waiting.iter().map(|&id| {
        let pick = give(Order::Pick(id));
        let name = say.entrant(view, id);
        Row::Item(button(&format!("pick-{id}"), name, pick).enabled(is_free), String::new())
    }));
    if !tournament.is_door_open {
        rows.push(Row::Paragraph(say.door_closed()));
    } else if settings.allows_typed_names {
        let submit =
            button("enter", say.join(), Action::run(|app| enter_typed_name(&mut app.context)));
        let label = if waiting.is_empty() { say.your_first_name() } else { say.not_on_the_list() };
        let text = context.typed(NAME_FIELD).to_owned();
        rows.push(Row::Field {
            field: NAME_FIELD,
            label,
            text,
            submit: submit.primary().enabled(is_free),
        });
    }
    if let Some(name) = context.online.generated_name().filter(|_| tournament.is_door_open) {
        rows.push(Row::Person(Person {
            detail: say.enter_with_this_name(),
            action: is_free.then(|| give(Order::Enter(name, None))),
            ..Person::new("enter-generated", Some(name), say)
        }));
        rows.push(Row::Caption(say.names_stay_inside(view.keep_days)));
    }
    Page::new("tournament-door", say.tournament(), rows)
}

/// For a device on which nobody is in yet, while the organiser has to answer it.
pub fn knocking(view: &TournamentView, context: &Context) -> Page {
    let mut rows = vec![Row::Heading(view.tournament.settings.title.as_str().into())];
    rows.extend(knock_rows(view, context));
    rows.extend(way_in_for_classmate(view, context));
    Page::new("tournament-request", context.language.tournament(), rows)
}

pub fn knock_rows(view: &TournamentView, context: &Context) -> Vec<Row> {
    let say = context.language;
    let mut rows = Vec::new();
    for (number, knock) in (1..).zip(&view.details.knocks) {
        let sentence = match knock.entrant.filter(|&id| view.tournament.can_be_picked(id)) {
            Some(id) => format!("{}: {}", say.entrant(view, id), say.show_this_number()),
            None => say.show_this_number(),
        };
        let withdraw = give(Order::Decline(Some(knock.id)));
        let withdraw = button(&format!("withdraw-{number}"), say.withdraw_request(), withdraw);
        // A page has room for one number in large figures.
        let figures = if view.details.knocks.len() == 1 { Row::Code } else { Row::Heading };
        rows.extend([
            figures(knock.id.to_string()),
            Row::Paragraph(sentence),
            Row::Buttons(vec![withdraw]),
        ]);
    }
    rows
}

pub fn way_in_for_classmate(view: &TournamentView, context: &Context) -> Option<Row> {
    let (tournament, here) = (&view.tournament, view.pupils_here());
    let takes_another =
        tournament.is_door_open || tournament.entrant_ids().any(|id| tournament.can_be_picked(id));
    let open = Action::open_page(&format!("{CLASSMATE} {here}"));
    let share = button("add-classmate", context.language.share_device(), open).icon(Icon::People);
    (takes_another && here < Tournament::MAX_PER_DEVICE).then(|| Row::Item(share, String::new()))
}

fn enter_typed_name(context: &mut Context) {
    let Some(name) =
        context.online.generated_name().filter(|_| !context.online.has_unsent_orders())
    else {
        return;
    };
    match TypedText::name(context.typed(NAME_FIELD)) {
        Ok(typed) => {
            context.set_typed(NAME_FIELD, String::new());
            give_order(&Order::Enter(name, Some(typed)), context);
        }
        Err(error) => context.warn(context.language.text_error(error)),
    }
}
