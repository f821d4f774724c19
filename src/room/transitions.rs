//! Every way in which a room changes. A method that returns `bool` says whether it changed it.

use super::context::{Context, DAY, HOUR};
use super::state::{Pairing, Room, SeatKey, SeatStatus, Stage, Terms};
use crate::protocol::{Action, ActionKind, Code, GameState, Presence, Refusal};
use crate::rules::Side;

impl Room {
    pub fn new(code: Code, host: SeatKey, terms: Terms, context: &Context) -> Room {
        let mut room = Room {
            code,
            version: 1,
            terms,
            stage: Stage::Waiting,
            host,
            seats: [SeatStatus::Connected(context.node), SeatStatus::Away],
            game: GameState::new(1, terms.rules, Side::South),
            turn_at: 0,
            expires_at: 0,
        };
        room.restart_timers(context);
        room
    }

    /// Seats someone who has given the room's code, unless the seat is theirs already.
    pub fn join(&mut self, guest: &SeatKey, context: &Context) -> Result<bool, Refusal> {
        if self.side_of(guest).is_some() {
            Ok(false)
        } else if self.is_queueing() {
            Err(Refusal::Unknown)
        } else if self.seat_guest(guest, context) {
            Ok(true)
        } else {
            Err(Refusal::Full)
        }
    }

    /// Fills the free seat, which starts an invite's game and pairs a quick match.
    pub fn seat_guest(&mut self, guest: &SeatKey, context: &Context) -> bool {
        if self.stage != Stage::Waiting {
            return false;
        }
        let guest = guest.clone();
        self.stage = match self.terms.pairing {
            Pairing::Invite => Stage::Started { guest },
            Pairing::Quick => Stage::Paired { guest },
        };
        self.seats[Side::North.index()] = SeatStatus::Connected(context.node);
        self.restart_timers(context);
        true
    }

    /// Starts a paired quick match whose host has just answered, if the guest is still there.
    pub fn start(&mut self, context: &Context) -> bool {
        let Stage::Paired { guest } = &self.stage else { return false };
        if self.presence(Side::North, context) != Presence::Here {
            return false;
        }
        self.stage = Stage::Started { guest: guest.clone() };
        self.restart_timers(context);
        true
    }

    pub fn act(&mut self, side: Side, action: Action, context: &Context) -> bool {
        let stored_offer = self.game.offer;
        self.game.offer = self.open_offer(context);
        let is_done = self.has_started()
            && !self.seats.contains(&SeatStatus::Left)
            && (action.kind != ActionKind::Claim || self.claim_in(context) == Some(0))
            && self.game.apply(side, action);
        if is_done {
            self.restart_timers(context);
        } else {
            self.game.offer = stored_offer;
        }
        is_done
    }

    /// Takes back this player's offer of a rematch.
    pub fn withdraw_offer(&mut self, side: Side) -> bool {
        self.game.offer.take_if(|offerer| *offerer == side).is_some()
    }

    /// The player has a socket on this node.
    pub fn connect(&mut self, side: Side, context: &Context) -> bool {
        let here = SeatStatus::Connected(context.node);
        let seat = &mut self.seats[side.index()];
        *seat != SeatStatus::Left && std::mem::replace(seat, here) != here
    }

    /// The player's last socket on this node has gone. The seat is still theirs.
    pub fn disconnect(&mut self, side: Side, context: &Context) -> bool {
        let was_here = self.seats[side.index()] == SeatStatus::Connected(context.node);
        if was_here {
            self.seats[side.index()] = SeatStatus::Away;
        }
        was_here
    }

    /// Whether the room is to be deleted when this player leaves, with no winner or loser.
    ///
    /// A host who withdraws an invite may not have heard yet that the friend has joined. The host
    /// moves first, so until then there is no game to resign.
    pub fn is_cancelled_by(&self, side: Side) -> bool {
        !self.has_started() || (!self.is_quick() && side == Side::South && self.is_unplayed())
    }

    /// Gives up the seat for good, which resigns a game in progress.
    pub fn leave(&mut self, side: Side, context: &Context) -> bool {
        if self.seats[side.index()] == SeatStatus::Left {
            return false;
        }
        self.game.apply(side, Action { game: self.game.number, kind: ActionKind::Resign });
        self.game.offer = None;
        self.seats[side.index()] = SeatStatus::Left;
        self.restart_timers(context);
        true
    }

    /// Restarts the countdown to a claim, and the time for which the room keeps.
    fn restart_timers(&mut self, context: &Context) {
        let keep = match self.seats {
            [SeatStatus::Left, SeatStatus::Left] => HOUR,
            _ if self.is_quick() => DAY,
            _ => context.timeouts.keep,
        };
        self.expires_at = context.now + keep;
        self.turn_at = context.cluster.clock.reading(context.now);
    }
}
