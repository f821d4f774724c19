//! What is kept between launches. Each kind of thing has a key of its own, so that damage to one
//! costs nothing else. docs/formats.md describes the format.

mod awards;
mod checksum;
mod daily;
mod envelope;
mod export;
mod game;
mod history;
mod json;
mod looks;
mod mistake;
mod old;
mod rated_games;
mod results;
mod rival;
mod saves;
mod seats;
mod settings;
mod slot;
mod solved;
mod storage;
mod tab;
mod training;
mod union;
mod visits;

pub use awards::{Awards, Stars};
pub use checksum::checksum;
pub use daily::{DailyResult, DailyResults};
pub use export::{Export, ImportError};
pub use game::OfflineGame;
pub use history::{EarlyEnd, FinishedGame, History, Score};
pub use looks::{BoardLook, SeedLook};
pub use mistake::Mistake;
pub use old::OldProgress;
pub use rated_games::RatedGames;
pub use results::Results;
pub use rival::Rival;
pub use saves::Saves;
pub use seats::SavedSeats;
pub use settings::{Settings, Speed};
pub use slot::{SaveProblem, SaveSlot, Saved};
pub use solved::{Lessons, Puzzles};
pub use storage::{Device, Storage, StorageError};
pub use tab::{Route, TabState};
pub use training::{ReviewedGame, Training};
pub use visits::Visits;

use union::union;
