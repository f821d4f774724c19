//! Online play.

pub mod entry;
pub mod game;
pub mod lobby;
mod news;
mod wake_lock;

pub use entry::SERVER_FIELD;
pub use game::{connection_trouble, has_both_sides, last_route, notice_of_open_game};
pub use lobby::online_tab;
