//! The players' clocks: what a move is charged, and when a flag falls.

use super::animation;
use super::context::Context;
use super::state::{GameClock, Room, SeatStatus};
use crate::matchplay::{Forfeit, TimeControl};
use crate::protocol::{ClockRun, Clocks};
use mancala_core::rules::Side;

/// The most lag that is forgiven for one move, in milliseconds.
pub const MAX_LAG: u64 = 1_000;

impl Room {
    pub(super) fn start_clock(&mut self, context: &Context) {
        self.clock = self.terms.clock.map(|control| GameClock {
            left: [control.initial(); 2],
            runs_from: context.reading(),
            check_at: 0,
            is_paused: false,
        });
        self.schedule_check(context);
    }

    /// Whether the clock is stopped, by a tournament or after a restore.
    pub fn is_paused(&self) -> bool {
        self.clock.is_some_and(|clock| clock.is_paused || self.is_held())
    }

    /// How long this side may take over its next move. A first move is not charged, but a stranger
    /// must make it soon, and so must someone whom a whole class would wait for.
    fn allowance(&self, clock: GameClock, side: Side, context: &Context) -> u64 {
        let left = clock.left[side.index()];
        match self.game.has_moved(side) {
            true => left,
            false if self.is_quick() => context.timeouts.claim,
            false if self.terms.is_tournament() => 2 * context.timeouts.claim,
            false => left.max(context.timeouts.claim),
        }
    }

    /// The reading at which the mover's time is up.
    fn deadline(&self, context: &Context) -> Option<u64> {
        let (clock, mover) = self.clock.filter(|_| !self.is_paused()).zip(self.game.to_move())?;
        Some(clock.runs_from + self.allowance(clock, mover, context))
    }

    /// No side can run out sooner than by using all of its time from now.
    fn earliest_flag(&self, context: &Context) -> Option<u64> {
        let (clock, mover) = self.clock.zip(self.game.to_move())?;
        let later_turns =
            clock.left.into_iter().chain([self.allowance(clock, mover.other(), context)]);
        let soonest = context.reading() + later_turns.min()?;
        Some(soonest.min(self.deadline(context)?) + MAX_LAG)
    }

    pub(super) fn schedule_check(&mut self, context: &Context) {
        if let (Some(at), Some(clock)) = (self.earliest_flag(context), &mut self.clock) {
            clock.check_at = at;
        }
    }

    /// The reading at which [`Room::check_flag`] is next due.
    pub fn check_at(&self) -> Option<u64> {
        self.clock.filter(|_| self.is_playing() && !self.is_paused()).map(|clock| clock.check_at)
    }

    /// Ends the game if the mover is out of time even with `lag` forgiven.
    pub(super) fn flag(&mut self, lag: u64, context: &Context) -> bool {
        let is_late = self.deadline(context).is_some_and(|at| context.reading() >= at + lag);
        let Some(mover) = self.game.to_move().filter(|_| is_late) else { return false };
        self.stop_clock(context);
        self.game.forfeit(mover, Forfeit::Time, self.terms);
        true
    }

    /// Lets the flag fall, or else sets a later time to look again.
    pub(super) fn flag_or_reschedule(&mut self, context: &Context) -> bool {
        let is_due = self.check_at().is_some_and(|at| at <= context.reading());
        let Some(mover) = self.game.to_move().filter(|_| is_due) else { return false };
        // The mover's node may have just died, and that must not cost them the game. So while it
        // counts as alive, no other node lets their flag fall.
        if let SeatStatus::Connected(node) = self.seats[mover.index()]
            && node != context.node
            && context.cluster.is_alive(node)
        {
            return false;
        }
        if !self.flag(MAX_LAG, context) {
            self.schedule_check(context);
        }
        true
    }

    /// The clock once the mover has been charged for the time so far.
    pub(super) fn charged(&self, lag: u64, context: &Context) -> Option<GameClock> {
        let mut clock = self.clock?;
        let is_charged = |&mover: &Side| self.game.has_moved(mover) && !self.is_paused();
        if let Some(mover) = self.game.to_move().filter(is_charged) {
            let used = context.reading().saturating_sub(clock.runs_from + lag);
            clock.left[mover.index()] = clock.left[mover.index()].saturating_sub(used);
        }
        Some(clock)
    }

    pub(super) fn stop_clock(&mut self, context: &Context) {
        self.clock = self.charged(0, context);
    }

    /// Hands the clock on after the record's last move, which has been charged.
    pub(super) fn press_clock(&mut self, mover: Side, context: &Context) {
        let (Some(clock), Some(control)) = (&mut self.clock, self.terms.clock) else { return };
        let record = &self.game.record;
        let ply = record.moves().len() - 1;
        if record.position().to_move() == Some(mover.other()) {
            let left = &mut clock.left[mover.index()];
            *left = match control {
                TimeControl::Live { increment, .. } => *left + u64::from(increment) * 1000,
                TimeControl::Days(_) => control.initial(),
            };
        }
        // A player may skip through their own extra turns, but the opponent is shown them all.
        let is_extra_turn = ply > 0 && record.positions()[ply - 1].to_move() == Some(mover);
        let shown_from = context.reading().max(if is_extra_turn { clock.runs_from } else { 0 });
        clock.runs_from = shown_from + animation::length(record, ply);
        // The service clock goes back a little when a node is found dead.
        if let (Some(at), Some(clock)) = (self.earliest_flag(context), &mut self.clock) {
            clock.check_at = clock.check_at.min(at);
        }
    }

    pub(super) fn clocks(&self, context: &Context) -> Option<Clocks> {
        let clock = self.charged(0, context)?;
        let grace_ends = match self.game.to_move() {
            Some(mover) if self.game.has_moved(mover) => Some(clock.runs_from),
            _ => self.deadline(context),
        };
        let grace = grace_ends.map_or(0, |at| context.cluster.clock.until(at, context.now));
        let run = if self.is_paused() { ClockRun::Paused } else { ClockRun::After(grace) };
        Some(Clocks { left: clock.left, run })
    }
}
