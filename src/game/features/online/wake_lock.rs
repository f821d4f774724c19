//! When the screen must stay on. A phone that sleeps drops its socket, and with it a place in the
//! queue, a game on the clock or a tournament's round.

use crate::App;
use crate::features::ORGANISER;
use crate::io::Effect;
use mancala_net::online::{Held, Phase};
use mancala_net::tournament::TournamentStage;

impl App {
    pub fn mind_screen(&mut self) {
        let online = &self.context.online;
        let is_urgent = |held: &Held| is_urgent(held, online.open_seat() == Some(held.id));
        let is_needed = online.held().iter().any(is_urgent) || self.awaits_tournament();
        if self.keeps_screen_on.replace(is_needed) != Some(is_needed) {
            self.context.effects.push(Effect::KeepScreenOn(is_needed));
        }
    }

    fn awaits_tournament(&self) -> bool {
        let Some(attended) = self.context.online.tournament() else { return false };
        match attended.stage(self.context.now) {
            // The projector goes on showing the podium.
            TournamentStage::Over => self.navigator.find(ORGANISER, &self.context).is_some(),
            // An entrant's game opens over any screen, but a pause may last for days.
            _ => self.tournament_layer().is_some() || !attended.tournament.is_paused,
        }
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
