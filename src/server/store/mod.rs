//! The database: one set of SQL for SQLite and PostgreSQL.

mod corruption;
mod game_column;
mod handle;
mod heartbeat;
mod lobby;
mod notify;
mod open;
mod rows;
mod writer;

pub use handle::Store;
pub use lobby::LobbyTransaction;
pub use rows::{BATCH, is_unreadable_row};
