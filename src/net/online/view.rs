//! What the client shows of its seats, and the events that lead from one view to the next.

use super::error::Error;
use super::game::{Call, Clocks, Held, OnlineGame, Phase};
use super::gone::reason_for_losing;
use super::seats::Seat;
use super::types::game_id;
use super::types::{Connection, Event};
use crate::matchplay::{ActionKind, GameState};
use crate::protocol::{ClockRun, Presence, QueueStatus, Refusal, SeatRequest, Snapshot, Viewer};
use mancala_core::rules::Side;

#[derive(Debug, Default, PartialEq)]
pub struct View {
    pub open: Option<u32>,
    pub held: Vec<Held>,
    pub connection: Connection,
    pub error: Option<Error>,
}

/// `is_live` says that the open socket has been sent the seat's room.
pub fn held(seat: &mut Seat, status: QueueStatus, is_live: bool) -> Held {
    let (Some(game), Some(room)) = (seat.predict(), &seat.snapshot) else {
        let queueing =
            seat.queue().map(|it| Phase::Queueing { terms: it.terms(), delay: status.delay });
        let call = status.has_opponent.then_some(Call::Opponent);
        return Held { id: seat.id, phase: queueing.unwrap_or(Phase::Entering), game: None, call };
    };
    let phase = match room.viewer {
        _ if seat.is_gone && !game.is_over() => {
            Phase::Gone(reason_for_losing(seat, Refusal::Expired))
        }
        Viewer::Invited if matches!(seat.asks(), Some(SeatRequest::Accept(_))) => Phase::Entering,
        Viewer::Invited => Phase::Invited,
        _ if room.opponent() == Presence::Awaited => Phase::Waiting(room.code),
        _ if room.game.is_over() => Phase::Over { outcome: game.outcome(), ending: game.ending },
        _ if game.is_over() => Phase::Ending,
        _ => Phase::Playing,
    };
    let call = call(room, &game, phase).filter(|_| !seat.is_preview() && !seat.is_gone);
    let call = call.or(seat.news.map(Call::News));
    let (side, next) = (room.viewer.side(), seat.pending.first());
    let claim_at = seat.heard_at.zip(room.claim_in).map(|(at, wait)| at.saturating_add(wait));
    let heard_at = seat.heard_at.filter(|_| is_live || room.game.is_over());
    let game = OnlineGame {
        id: game_id(room.code, game.number),
        code: room.code,
        terms: room.terms,
        viewer: room.viewer,
        side,
        players: room.players,
        presence: if seat.is_gone { [Presence::Left; 2] } else { room.presence },
        spectators: room.spectators,
        idle_seconds: seat.heard_at.map(|_| room.idle_seconds),
        rematch_offer: game.rematch_offer,
        draw_offer: game.open_draw_offer(),
        may_offer_draw: game.may_offer_draw(side),
        would_abort: game.would_abort(room.terms) || room.is_held(),
        rating_changes: game.rating_changes,
        is_uncounted: room.terms.is_rated
            && room.game.outcome().is_some()
            && room.game.rating_changes.is_none()
            && !room.players.contains(&None),
        has_unsent_move: next.is_some_and(|it| matches!(it.kind, ActionKind::Move { .. })),
        claim_at: claim_at.filter(|_| is_live && next.is_none()),
        clocks: heard_at.and_then(|heard_at| clocks(room, heard_at)),
        is_paused: room.is_paused(),
        record: game.record,
    };
    Held { id: seat.id, phase, game: Some(game), call }
}

fn call(room: &Snapshot, game: &GameState, phase: Phase) -> Option<Call> {
    let side = room.viewer.side();
    match phase {
        _ if room.viewer == Viewer::Spectator => None,
        Phase::Invited => Some(Call::Challenge),
        Phase::Playing if game.to_move() == Some(side) && !room.is_paused() => {
            let is_hosts_first = side == Side::South && game.number == 1 && !game.has_moved(side);
            let is_friends = !room.terms.is_quick() && !room.terms.is_tournament();
            Some(if is_hosts_first && is_friends { Call::Joined } else { Call::Turn })
        }
        Phase::Over { .. } => (game.rematch_offer == Some(side.other())).then_some(Call::Rematch),
        _ => None,
    }
}

/// An unconfirmed move stops no clock, since the server's runs until the move arrives.
fn clocks(room: &Snapshot, heard_at: u64) -> Option<Clocks> {
    let clocks = room.clocks?;
    let mover = room.game.to_move();
    let grace_ends = match clocks.run {
        ClockRun::After(grace) => mover.zip(Some(heard_at.saturating_add(grace))),
        ClockRun::Paused => None,
    };
    let is_charged = mover.is_some_and(|mover| room.game.has_moved(mover));
    Some(Clocks {
        left: clocks.left,
        running: grace_ends.filter(|_| is_charged),
        first_move: grace_ends.filter(|_| !is_charged),
    })
}

impl View {
    pub fn open(&self) -> Option<&Held> {
        self.held.iter().find(|held| Some(held.id) == self.open)
    }

    fn game(&self) -> Option<&OnlineGame> {
        self.open()?.game.as_ref()
    }

    /// The server sends whole rooms and never says what changed in them, so that is worked out
    /// here, as a new view takes the place of the last. Nothing outside needs to look for changes.
    pub fn events_since(&self, last: &View) -> Vec<Event> {
        let mut events = self.events_of_open_seat(last);
        for held in &self.held {
            let before = last.held.iter().find(|it| it.id == held.id).and_then(|it| it.call);
            let is_new = |&call: &Call| {
                before != Some(call) && (before, call) != (Some(Call::Joined), Call::Turn)
            };
            events.extend(held.call.filter(is_new).map(|call| Event::Called(held.id, call)));
        }
        if events.is_empty() && self != last {
            events.push(Event::Updated);
        }
        events
    }

    fn events_of_open_seat(&self, last: &View) -> Vec<Event> {
        let (id, phase) =
            (|it: &View| it.game().map(|game| game.id), |it: &View| it.open().map(|it| it.phase));
        let is_another_game = id(self) != id(last);
        let was_waiting =
            matches!(phase(last), Some(Phase::Waiting(_) | Phase::Invited | Phase::Entering));
        if self.open != last.open {
            return vec![Event::GameReplaced];
        }
        if phase(self) == Some(Phase::Playing) && (is_another_game || was_waiting) {
            return vec![Event::Began];
        }
        let has_moved =
            self.game().zip(last.game()).is_some_and(|(new, old)| new.record != old.record);
        let has_ended =
            phase(self) != phase(last) && matches!(phase(self), Some(Phase::Over { .. }));
        let happened = [
            (self.status() != last.status(), Event::StatusChanged),
            (is_another_game, Event::GameReplaced),
            (!is_another_game && has_moved, Event::Moved),
            (!is_another_game && has_ended, Event::Ended),
        ];
        happened.into_iter().filter_map(|(has, event)| has.then_some(event)).collect()
    }

    /// All that the status line is made from.
    fn status(&self) -> impl PartialEq {
        let is_offline = self.connection != Connection::Connected;
        let of_game = |game: &OnlineGame| {
            (
                game.opponent(),
                game.rematch_offer,
                game.draw_offer,
                game.is_paused,
                is_offline && game.has_unsent_move,
            )
        };
        let is_ending = self.open().is_some_and(|held| held.phase == Phase::Ending);
        (self.connection, self.error, is_ending && is_offline, self.game().map(of_game))
    }
}
