//! Moving the player's progress to another device, or into the app that an iPhone installs.

mod install;
mod merging;
pub mod pages;

pub use merging::import;

use crate::App;
use crate::parts::Part;
use crate::save::Export;
use crate::shell::{Feature, News, Sheet};
use crate::ui::Field;

pub const SHEET: &str = "transfer-sheet";
pub const INSTALL: &str = "install-sheet";
pub const IMPORT_FIELD: Field = Field::file("import-text", Export::MAX_LENGTH).secret();

pub const FEATURE: Feature = Feature {
    screens: &[
        (SHEET, |route, _| Sheet::open(route, |app| pages::transfer(&app.context))),
        (INSTALL, |route, _| Sheet::open(route, |app| pages::install(&app.context))),
    ],
    notify,
    ..Feature::EMPTY
};

fn notify(app: &mut App, news: &News) {
    if matches!(news, News::Launched | News::Downloaded(Part::Extras)) {
        install::receive_progress(app);
    }
    if matches!(news, News::Navigated | News::CanInstall | News::Downloaded(Part::Extras)) {
        install::carry_progress(app);
    }
}
