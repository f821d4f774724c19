//! Moving the player's progress to another device, or into the app that an iPhone installs.

mod install;
pub mod merging;
pub mod pages;

pub use merging::import;

use crate::App;
use crate::parts::Part;
use crate::save::{Export, Route};
use crate::shell::{Feature, News, Sheet};
use crate::ui::Field;

pub const SHEET: &str = "transfer-sheet";
pub const INSTALL: &str = "install-sheet";
pub const IMPORT_FIELD: Field = Field::file("import-text", Export::MAX_LENGTH).secret();

pub const FEATURE: Feature = Feature {
    screens: &[
        (SHEET, |route, _| Sheet::open(route, |app| pages::transfer(&app.context))),
        (INSTALL, |route, _| {
            let is_for_notices = *route == install_for_notices();
            Sheet::open(route, move |app| pages::install(is_for_notices, &app.context))
        }),
    ],
    notify,
    ..Feature::EMPTY
};

/// The steps of installing, for someone who has asked for notices in Safari, which has none.
pub fn install_for_notices() -> Route {
    Route::new(INSTALL, "notices".into())
}

fn notify(app: &mut App, news: &News) {
    if matches!(news, News::Launched | News::Downloaded(Part::Extras)) {
        install::receive_progress(app);
    }
    if matches!(news, News::Navigated | News::CanInstall | News::Downloaded(Part::Extras)) {
        install::carry_progress(app);
    }
}
