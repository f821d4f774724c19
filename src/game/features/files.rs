//! Where a file goes, whether picked or pasted. It holds progress, games of Oware or a class list.

use super::{history, tournament, transfer};
use crate::App;
use crate::save::{Export, Route};
use crate::shell::{Feature, News};

pub const FEATURE: Feature = Feature { notify, ..Feature::EMPTY };

fn notify(app: &mut App, news: &News) {
    let News::File(text) = news else { return };
    if tournament::awaits_class_list(app) {
        tournament::take_class_list(text, &mut app.context);
    } else if app.navigator.shows(transfer::SHEET) {
        transfer::import(app, text);
    } else if Export::resembles(text) {
        app.open_sheet(&Route::named(transfer::SHEET));
        transfer::import(app, text);
    } else {
        history::open_ogn(app, text);
    }
}
