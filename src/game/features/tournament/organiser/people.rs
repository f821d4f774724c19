//! The entrants, and what the organiser can do for each.

use super::{Command, class_list, open, order, order_and_back, order_and_close, requests};
use crate::features::tournament::give_order;
use crate::shell::Context;
use crate::ui::{Action, Field, Icon, Page, Person, Row, Tone, button};
use mancala_net::online::TournamentView;
use mancala_net::tournament::{
    EntrantDevice, EntrantId, EntrantStatus, Order, Tournament, TypedText,
};

pub const NAME: &str = "entrants";
pub const ENTRANT: &str = "entrant";
const RENAME_FIELD: Field = Field::line("new-name");

pub fn page(view: &TournamentView, context: &Context) -> Page {
    let (say, tournament) = (context.language, &view.tournament);
    let is_open = tournament.is_door_open;
    let door = button("door", say.door_open(), order(Order::OpenDoor(!is_open)));
    let add = button("class-list", say.add_class_list(), open(class_list::NAME)).icon(Icon::List);
    let mut rows = requests::rows(view, say);
    rows.extend([Row::Switch(door.tone(Tone::Choice(is_open))), Row::Item(add, String::new())]);
    if tournament.entrants.iter().any(|it| matches!(it.device, EntrantDevice::Numbered(_))) {
        let move_class = button("move-class", say.move_class(), order_and_close(Order::MoveAll));
        rows.push(Row::Item(move_class.icon(Icon::Swap), String::new()));
    }
    rows.extend(tournament.entrant_ids().map(|id| {
        let detail = say.entrant_state(tournament, id);
        Row::Person(Person {
            name: say.entrant(view, id),
            spoken: Some(format!("{}. {detail}", say.entrant_in_full(view, id))),
            detail,
            action: Some(open(format!("{ENTRANT} {id}"))),
            ..Person::new(&format!("entrant-{id}"), Some(tournament.entrant(id).name), say)
        })
    }));
    Page::new("entrants-sheet", say.entrants(), rows)
}

pub fn fill_field(tournament: &Tournament, id: &str, context: &mut Context) {
    let typed = id.parse().ok().and_then(|id| tournament.entrant(id).typed_name.as_ref());
    context.set_typed(RENAME_FIELD, typed.map_or("", TypedText::as_str).into());
}

pub fn rename(id: EntrantId, context: &mut Context) {
    match TypedText::name(context.typed(RENAME_FIELD)) {
        Ok(name) => {
            give_order(&Order::Rename(id, Some(name)), context);
            context.act(Action::Back);
        }
        Err(error) => context.warn(context.language.text_error(error)),
    }
}

pub fn entrant(view: &TournamentView, id: EntrantId, context: &Context) -> Option<Page> {
    let (say, tournament) = (context.language, &view.tournament);
    let entrant = Some(tournament.entrant(id)).filter(|it| it.status != EntrantStatus::Removed)?;
    let submit = button("rename", say.save(), Command::Rename(id).action());
    let sits_out = entrant.status == EntrantStatus::SittingOut;
    let plays = button("takes-part", say.is_paired(), order(Order::SitOut(id, !sits_out)));
    let mut rows = vec![
        Row::Heading(say.entrant_in_full(view, id)),
        Row::Caption(say.entrant_state(tournament, id)),
        Row::Field {
            field: RENAME_FIELD,
            label: say.name_column(),
            text: context.typed(RENAME_FIELD).into(),
            submit,
        },
        Row::Switch(plays.tone(Tone::Choice(!sits_out))),
    ];
    if matches!(entrant.device, EntrantDevice::Numbered(_) | EntrantDevice::Without) {
        let to_another = button("move-device", say.move_to_device(), order(Order::Move(id)));
        rows.push(Row::Item(to_another.icon(Icon::Swap), String::new()));
    }
    if entrant.device == EntrantDevice::Moving {
        rows.push(Row::Paragraph(say.about_moving(&view.code.to_string())));
    }
    if entrant.device != EntrantDevice::Without && !tournament.settings.is_wooden {
        let without = button(
            "no-device",
            say.plays_without_device(),
            order_and_back(Order::WithoutDevice(id)),
        );
        rows.push(Row::Item(without.icon(Icon::Pencil), say.on_wooden_board()));
    }
    let remove = button("remove-entrant", say.remove_entrant(), order(Order::Remove(id)));
    Some(Page { footer: vec![remove], ..Page::new("entrant-sheet", say.entrant_title(), rows) })
}
