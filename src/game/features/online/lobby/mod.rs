//! The sheets of online play, apart from those of the game on the board.

mod game_list;
mod leaders;
mod name;
mod opponents;
mod profile;
mod tab;
mod terms;

pub use tab::online_tab;

use super::game::connection_trouble;
use crate::shell::Context;
use crate::ui::{Content, OnlineSheet};

pub fn content(context: &Context, sheet: OnlineSheet) -> Content<'_> {
    let mut content: Content = match sheet {
        OnlineSheet::Terms => return terms::terms(context).into(),
        OnlineSheet::Profile => profile::profile(context).into(),
        OnlineSheet::Name => name::name(context),
        OnlineSheet::Link => profile::link(context).into(),
        OnlineSheet::Opponents => opponents::opponents(context).into(),
        OnlineSheet::Opponent(id) => opponents::opponent(context, id).into(),
        OnlineSheet::Leaders => leaders::leaders(context).into(),
    };
    content.page.note = connection_trouble(context).map(|trouble| (trouble, true));
    content
}
