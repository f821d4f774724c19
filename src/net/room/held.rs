//! After a restore, a game is as it was at the backup, and its players may think that it is long
//! over. So it is held until both are back: no time runs, and it cannot be won or lost.

use super::context::Context;
use super::state::Room;
use crate::matchplay::TimeControl;
use crate::protocol::Presence;
use mancala_core::rules::Side;

/// The mover's clock then waits this long, since they may not be looking at the board.
const RETURN_GRACE: u64 = 10_000;

impl Room {
    pub(super) fn is_held(&self) -> bool {
        self.missing.contains(&true) && self.is_playing()
    }

    /// Minutes would run out before a player who had looked in and gone came again, so for those
    /// both must be here at once.
    pub(super) fn come_back(&mut self, side: Side, context: &Context) -> bool {
        let (before, was_held) = (self.missing, self.is_held());
        if !before.contains(&true) {
            return false;
        }
        self.missing[side.index()] = false;
        if !matches!(self.terms.clock, Some(TimeControl::Days(_))) {
            self.missing[side.other().index()] =
                self.presence(side.other(), context) != Presence::Here;
        }
        if was_held && !self.is_held() {
            if let Some(clock) = &mut self.clock {
                clock.runs_from = context.reading() + RETURN_GRACE;
            }
            self.schedule_check(context);
            self.restart_timers(context);
        }
        self.missing != before
    }
}
