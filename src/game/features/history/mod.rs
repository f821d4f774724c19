//! Finished games: the latest ones, their statistics, and those that come as OGN.

mod list;
pub mod open_game;
mod statistics;

pub use open_game::open_ogn;

use crate::shell::{Feature, Sheet};

pub const SHEET: &str = "history-sheet";
pub const STATISTICS: &str = "statistics-sheet";
const OPEN_GAME: &str = "open-game-sheet";

pub const FEATURE: Feature = Feature {
    screens: &[
        (SHEET, |route, _| Sheet::open(route, |app| list::page(&app.context))),
        (STATISTICS, |route, _| Sheet::open(route, |app| statistics::page(&app.context))),
        (OPEN_GAME, |route, _| Sheet::open(route, |app| open_game::page(&app.context))),
    ],
    ..Feature::EMPTY
};
