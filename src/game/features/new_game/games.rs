//! The choice between the games, and the row that leads to it.

use super::{GAMES, chosen_form, pick_game};
use crate::shell::Context;
use crate::ui::{Action, Icon, Page, Row, choice, item};
use mancala_core::rules::Variant;

pub fn row(context: &Context) -> Option<Row> {
    let (say, open) = (context.language, Action::open(GAMES));
    let label = say.game_named(&say.variant(chosen_form(context).rules.variant()));
    (context.games().len() > 1).then(|| item("game", Icon::Swap, label, String::new(), open))
}

pub fn page(context: &Context) -> Page {
    let (say, chosen) = (context.language, chosen_form(context).rules.variant());
    let row = |&variant: &Variant| {
        let id = format!("game-{}", variant.name());
        let action = Action::run(move |app| {
            pick_game(variant, &mut app.context);
            app.execute(Action::Back);
        });
        let button = choice(&id, say.variant(variant), variant == chosen, action);
        Row::Game(variant, button, say.about_variant(variant))
    };
    Page::new(GAMES, say.choose_game(), context.games().iter().map(row).collect())
}
