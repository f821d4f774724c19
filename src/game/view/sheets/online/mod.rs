//! The sheets of online play, apart from those of the game on the board.

mod game_list;
mod leaders;
mod name;
mod opponents;
mod profile;
mod server;
mod tab;
mod terms;

pub use server::{server, server_item};
pub use tab::tab;

use crate::app::activities::online::connection_trouble;
use crate::app::{Context, OnlineSheet};
use crate::view::sheet::Content;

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
