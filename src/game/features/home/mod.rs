//! The home screen, and who lands on it.

mod front_page;
mod visits;

pub use visits::{count_visit, welcome_back};

use crate::App;
use crate::parts::Part;
use crate::save::Route;
use crate::shell::{Feature, News, Opened, Sheet};

pub const SHEET: &str = "home-sheet";

pub const FEATURE: Feature = Feature { screens: &[(SHEET, open)], notify, ..Feature::EMPTY };

fn open(route: &Route, app: &mut App) -> Opened {
    // The puzzles are one tap away, so they should be here by then.
    app.context.download(Part::Puzzles);
    app.context.tell(News::Progressed);
    Sheet::open_as_hub(route, |app| front_page::page(app.context.language))
}

fn notify(app: &mut App, news: &News) {
    if matches!(news, News::Navigated | News::CanInstall) && app.navigator.shows(SHEET) {
        visits::consider_install_offer(app);
    }
}
