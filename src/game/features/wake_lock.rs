//! When the screen must stay on. A phone that sleeps drops its socket, and with it a place in the
//! queue, a game on the clock or a tournament's round.

use super::tournament::{self, tournament_layer};
use crate::App;
use crate::io::Effect;
use crate::shell::{Feature, News};
use mancala_net::online::{Held, Phase};
use mancala_net::tournament::TournamentStage;

pub const FEATURE: Feature = Feature { notify, settle: mind_screen, ..Feature::EMPTY };

/// What the platform was last told.
#[derive(Default)]
struct KeepsScreenOn(Option<bool>);

/// A browser lets go of the lock whenever the page is hidden.
fn notify(app: &mut App, news: &News) {
    if let News::CameIntoSight = news {
        *app.context.memo() = KeepsScreenOn(None);
    }
}

fn mind_screen(app: &mut App) {
    let online = &app.context.online;
    let is_urgent = |held: &Held| is_urgent(held, online.open_seat() == Some(held.id));
    let is_needed = online.held().iter().any(is_urgent) || awaits_tournament(app);
    if app.context.memo::<KeepsScreenOn>().0.replace(is_needed) != Some(is_needed) {
        app.context.effects.push(Effect::KeepScreenOn(is_needed));
    }
}

fn awaits_tournament(app: &App) -> bool {
    let Some(view) = app.context.online.tournament() else { return false };
    match view.stage(app.context.now) {
        // The projector goes on showing the podium.
        TournamentStage::Over => app.navigator.find(tournament::ORGANISER).is_some(),
        // An entrant's game opens over any screen, but a pause may last for days.
        _ => tournament_layer(app).is_some() || !view.tournament.is_paused,
    }
}

fn is_urgent(held: &Held, is_open: bool) -> bool {
    // A stranger can claim a game that has no clock.
    let is_timed = held
        .game
        .as_ref()
        .is_some_and(|game| (game.has_minutes() || game.terms.is_quick()) && !game.is_paused);
    match held.phase {
        Phase::Queueing { .. } => true,
        Phase::Playing => is_timed,
        Phase::Waiting(_) => is_timed && is_open,
        _ => false,
    }
}
