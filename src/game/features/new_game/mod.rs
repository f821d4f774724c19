//! Setting up a game.

mod form;
pub mod games;
pub mod house_rules;
mod sheet;

pub use form::{InviteOptions, NewGame, NewGameForm, NewGameTab};
pub use sheet::{face_to_face, new_game_page};
