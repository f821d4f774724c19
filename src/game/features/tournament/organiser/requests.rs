//! The devices that knock, and the organiser's answers to them.

use super::{open, order, order_and_back};
use crate::shell::Context;
use crate::ui::{Action, Page, Row, button};
use mancala_net::online::TournamentView;
use mancala_net::tournament::{Knock, KnockId, Order};
use mancala_text::Language;

pub const NAME: &str = "request";
pub const ADMIT_ALL: &str = "admit-all";

/// With no surname, since the list may be on the wall.
fn asker(view: &TournamentView, knock: &Knock, say: Language) -> String {
    match (knock.entrant, &knock.typed_name) {
        (Some(id), _) => say.entrant(view, id),
        (None, Some(typed)) => typed.as_str().split(' ').next().unwrap_or_default().into(),
        (None, None) => say.person(knock.name),
    }
}

/// They stand at the top of the list of entrants.
pub fn rows(view: &TournamentView, say: Language) -> Vec<Row> {
    let knocks = &view.details.knocks;
    let together = view.tournament.undisputed(knocks).len();
    let mut rows = Vec::new();
    if together > 1 {
        let admit = button(ADMIT_ALL, say.admit_so_many(together), open(ADMIT_ALL));
        rows.push(Row::Buttons(vec![admit.primary()]));
    }
    rows.extend(knocks.iter().map(|knock| {
        let (id, sheet) = (format!("{NAME}-{}", knock.id), open(format!("{NAME} {}", knock.id)));
        Row::Item(button(&id, say.request_number(knock.id), sheet), asker(view, knock, say))
    }));
    if knocks.len() > 1 {
        let refuse = button("refuse-all", say.refuse_all(), order(Order::Decline(None)));
        rows.push(Row::Buttons(vec![refuse]));
    }
    rows
}

pub fn page(view: &TournamentView, id: KnockId, context: &Context) -> Option<Page> {
    let (say, tournament) = (context.language, &view.tournament);
    let knock = view.details.knocks.iter().find(|knock| knock.id == id)?;
    let admit = |entrant| order_and_back(Order::Admit(vec![(id, entrant)]));
    let name = knock.typed_name.as_ref().map_or(asker(view, knock, say), |it| it.as_str().into());
    let mut rows = vec![Row::Heading(name), Row::Paragraph(say.check_number(id))];
    rows.extend(tournament.candidates_for(knock).into_iter().map(|entrant| {
        let label = say.admit_as(&say.entrant(view, entrant));
        let as_them = button(&format!("admit-as-{entrant}"), label, admit(Some(entrant)));
        Row::Item(as_them, say.entrant_state(tournament, entrant))
    }));
    if knock.entrant.is_none() {
        rows.push(Row::Item(button("admit-new", say.admit_as_new(), admit(None)), String::new()));
    }
    let refuse = button("refuse", say.decline(), order_and_back(Order::Decline(Some(id))));
    Some(Page { footer: vec![refuse], ..Page::new("request-sheet", say.request_number(id), rows) })
}

/// Once every pupil has knocked, whoever asks for another's name has a rival, and is left out of this.
pub fn ask_to_admit_all(view: &TournamentView, context: &Context) -> Option<Page> {
    let (say, knocks) = (context.language, &view.details.knocks);
    let answers = Some(view.tournament.undisputed(knocks)).filter(|it| !it.is_empty())?;
    let admitted = knocks.iter().filter(|knock| answers.iter().any(|it| it.0 == knock.id));
    let names = Vec::from_iter(admitted.map(|knock| asker(view, knock, say))).join(", ");
    let (title, yes) = (say.admit_so_many(answers.len()), order_and_back(Order::Admit(answers)));
    let rows = vec![Row::Paragraph(say.about_admitting_all()), Row::Caption(names)];
    let footer = vec![
        button("cancel", say.cancel(), Action::Back),
        button("confirm", say.admit_short(), yes).primary(),
    ];
    Some(Page { footer, is_question: true, ..Page::new("question", title, rows) })
}
