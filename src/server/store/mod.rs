//! The database: one set of SQL for SQLite and PostgreSQL.

mod batch;
mod columns;
mod corruption;
mod finish;
mod handle;
mod heartbeat;
mod lists;
mod lookup;
mod notify;
mod open;
mod profile_rows;
mod profiles;
mod queue;
mod removal;
mod room_count;
mod rows;
mod tournament_text;
mod tournaments;
mod writer;

pub use handle::Store;
pub use notify::Signal;
pub use removal::Removed;
pub use rows::{BATCH, is_conflict, is_unreadable_row};
pub use tournaments::StoredTournament;
