//! Coming home: who lands on the home screen, and what is offered to a player who keeps returning.

use crate::App;
use crate::io::{Effect, Install};
use crate::shell::Context;

/// The game is offered for installing once the player has come back on so many days.
const DAYS_BEFORE_INSTALL: u32 = 3;

/// A player who has been here before, and has nothing to resume, lands at home.
pub fn welcome_back(app: &mut App, is_reload: bool) {
    let saves = &app.context.saves;
    let has_nothing_open = app.navigator.depth() == 0 && !saves.game.can_be_resumed();
    if saves.settings.tutorial_offered && has_nothing_open && !is_reload {
        app.go_home();
        app.landing = Some(app.navigator.serial);
    }
}

/// Some browsers ask the player before they promise to keep our storage, so a first visit never
/// asks them to.
pub fn count_visit(app: &mut App) {
    let (today, context) = (app.context.today(), &mut app.context);
    let is_in_browser = context.boot.site.is_some();
    if is_in_browser
        && context.saves.settings.tutorial_offered
        && context.saves.visits.last_day != today
    {
        context.saves.change(
            |saves| &mut saves.visits,
            |visits| (visits.days, visits.last_day) = (visits.days.saturating_add(1), today),
        );
        context.effects.extend(
            (context.saves.visits.days <= DAYS_BEFORE_INSTALL).then_some(Effect::KeepStorage),
        );
    }
}

/// It is kept from when the home screen offers to install the game, which it does on one visit only.
#[derive(Default)]
struct InstallOffer;

pub fn offers_install(context: &Context) -> bool {
    context.recall::<InstallOffer>().is_some() && context.install != Install::Unavailable
}

/// The offer counts as made once the home screen has shown it.
pub fn consider_install_offer(app: &mut App) {
    let visits = &app.context.saves.visits;
    let is_due = visits.days >= DAYS_BEFORE_INSTALL && !visits.install_offered;
    if is_due && app.context.install != Install::Unavailable {
        app.context.memo::<InstallOffer>();
        app.context.saves.change(|saves| &mut saves.visits, |it| it.install_offered = true);
    }
}
