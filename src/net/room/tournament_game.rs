//! What a tournament does to the rooms of its games: opens them, pauses them and rules on them.

use super::GameClock;
use super::context::Context;
use super::state::{Entrant, Room, SeatKey, SeatStatus, Stage};
use crate::matchplay::{Ending, GameState, Terms};
use crate::protocol::Code;
use mancala_core::record::Record;
use mancala_core::rules::Outcome;

/// After a pause, the mover's clock waits this long for them to look at the board again.
const RESUME_GRACE: u64 = 3_000;

impl Room {
    /// A game that begins at once, whether or not its players are there.
    pub fn of_tournament(
        code: Code,
        [south, north]: [SeatKey; 2],
        (terms, start): (Terms, Record),
        context: &Context,
    ) -> Room {
        let mut room = Room {
            stage: Stage::Started { guest: north },
            seats: [SeatStatus::Away; 2],
            game: GameState::of(1, start),
            ..Room::new(code, Entrant { key: south, player: None }, terms, context)
        };
        room.start_clock(context);
        room.restart_timers(context);
        room
    }

    /// While a game is paused no time runs, and nobody can act in it.
    pub fn set_paused(&mut self, is_paused: bool, context: &Context) -> bool {
        if !self.is_playing() || self.clock.is_some_and(|clock| clock.is_paused) == is_paused {
            return false;
        }
        self.stop_clock(context);
        // A game with no clock has an empty one while it is paused, which is how its players are told.
        let (left, runs_from) =
            (self.clock.map_or([0; 2], |clock| clock.left), context.reading() + RESUME_GRACE);
        let clock = GameClock {
            left,
            runs_from,
            check_at: self.clock.map_or(0, |clock| clock.check_at),
            is_paused,
        };
        self.clock = (is_paused || self.terms.clock.is_some()).then_some(clock);
        self.schedule_check(context);
        self.restart_timers(context);
        true
    }

    /// Ends the game with the organiser's result.
    pub fn rule(&mut self, outcome: Option<Outcome>, context: &Context) -> bool {
        let was_playing = self.is_playing();
        if was_playing {
            self.stop_clock(context);
            self.game.ending = Some(Ending::Ruled(outcome));
            self.restart_timers(context);
        }
        was_playing
    }
}
