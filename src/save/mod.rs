//! What is kept between launches. Each kind of thing has a key of its own, so that damage to one
//! costs nothing else. docs/formats.md describes the format.

mod checksum;
mod codec;
mod envelope;
mod game;
mod history;
mod json;
mod progress;
mod results;
mod rival;
mod settings;
mod slot;
mod storage;
mod tab;
mod unknown_fields;

pub use checksum::checksum;
pub use codec::{read_record, read_rules, read_side, write_record, write_rules};
pub use game::OfflineGame;
pub use history::{EarlyEnd, FinishedGame, History, Score};
pub use progress::{Lessons, Progress, SavedSeats};
pub use results::Results;
pub use rival::Rival;
pub use settings::{Settings, Speed};
pub use slot::{SaveProblem, SaveSlot, Saved};
pub use storage::{Storage, StorageError};
pub use tab::{Route, TabState};
