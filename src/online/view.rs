//! What the client shows of the open seat, and the events that lead from one view to the next.

use super::types::{Connection, Error, Event, OnlineGame, Phase};
use crate::protocol::{GameState, Presence, Secret, Snapshot};

#[derive(Debug, Default)]
pub struct View {
    pub seat: Option<Secret>,
    pub phase: Option<Phase>,
    pub game: Option<OnlineGame>,
    pub connection: Connection,
    pub error: Option<Error>,
}

pub fn phase_of(room: &Snapshot, game: &GameState) -> Phase {
    match game.outcome() {
        _ if room.opponent == Presence::Awaited => Phase::Waiting(room.code),
        Some(outcome) => Phase::Over { outcome, forfeit: game.forfeit.map(|(_, how)| how) },
        None => Phase::Playing,
    }
}

impl View {
    /// The server sends whole rooms and never says what changed in them, so that is worked out
    /// here, as a new view takes the place of the last. Nothing outside needs to look for changes.
    pub fn events_since(&self, last: &View) -> Vec<Event> {
        let id = |view: &View| view.game.as_ref().map(|game| game.id);
        let is_another_game = id(self) != id(last);
        let was_waiting = matches!(last.phase, Some(Phase::Waiting(_)));
        if self.seat != last.seat {
            return vec![Event::GameReplaced];
        }
        if self.phase == Some(Phase::Playing) && (is_another_game || was_waiting) {
            return vec![Event::Began];
        }
        let has_moved = self.game.iter().zip(&last.game).any(|(new, old)| new.record != old.record);
        let has_ended = self.phase != last.phase && matches!(self.phase, Some(Phase::Over { .. }));
        let happened = [
            (self.status() != last.status(), Event::StatusChanged),
            (is_another_game, Event::GameReplaced),
            (!is_another_game && has_moved, Event::Moved),
            (!is_another_game && has_ended, Event::Ended),
        ];
        let mut events: Vec<Event> =
            happened.into_iter().filter_map(|(has, event)| has.then_some(event)).collect();
        if events.is_empty() && (self.phase != last.phase || self.game != last.game) {
            events.push(Event::Updated);
        }
        events
    }

    /// All that the status line is made from.
    fn status(&self) -> impl PartialEq {
        let is_offline = self.connection != Connection::Connected;
        let of_game =
            |game: &OnlineGame| (game.opponent, game.offer, is_offline && game.has_unsent_move);
        (self.connection, self.error, self.game.as_ref().map(of_game))
    }
}
