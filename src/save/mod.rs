//! What is kept between launches. Each kind of thing has a key of its own, so that damage to one
//! costs nothing else. docs/formats.md describes the format.

mod envelope;
mod game;
mod history;
mod progress;
mod results;
mod settings;
mod slot;
mod storage;

pub use game::{Game, Rival};
pub use history::{History, Played};
pub use progress::{Progress, Seats};
pub use results::{Results, Score};
pub use settings::{Settings, Speed};
pub use slot::{Saved, Slot, Trouble};
pub use storage::{Storage, StorageError};
