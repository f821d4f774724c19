//! The choice between the games, and the row that leads to it.

use crate::features::sheets::{choice, item};
use crate::shell::Context;
use crate::ui::{Action, Icon, Page, Row, Sheet};
use mancala_core::rules::Variant;

pub fn row(context: &Context) -> Row {
    let (say, open) = (context.language, Action::OpenSheet(Sheet::Games));
    let label = say.game_named(&say.variant(context.new_game.rules.variant()));
    item("game", Icon::Swap, label, String::new(), open)
}

pub fn games(context: &Context) -> Page {
    let (say, chosen) = (context.language, context.new_game.rules.variant());
    let row = |&variant: &Variant| {
        let (id, action) = (format!("game-{}", variant.name()), Action::ChooseGame(variant));
        let button = choice(&id, say.variant(variant), variant == chosen, action);
        Row::Game(variant, button, say.about_variant(variant))
    };
    Page::new("games-sheet", say.choose_game(), Variant::ALL.iter().map(row).collect())
}
