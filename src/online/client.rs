//! The client's state, and what the app reads from it.

use super::address::Address;
use super::seats::{Seat, Seats};
use super::socket::ServerSocket;
use super::types::{Connection, Effect, Error, Event, Held, OnlineGame, Phase};
use super::view::{View, phase_of};
use super::{invite, seats_format};
use crate::protocol::{Presence, Secret};

#[derive(Debug, Default)]
pub struct Online {
    pub(super) home: Option<Address>,
    pub(super) site: Option<Address>,
    pub(super) seats: Seats,
    /// The text that storage holds, as far as this tab knows.
    pub(super) stored: String,
    /// The seat that the socket serves.
    pub(super) open: Option<Secret>,
    /// The open seat is off the screen, and open only to hear from the server.
    pub(super) is_hidden: bool,
    /// The seat that was open before a code was tried, to be reopened if the code is wrong.
    pub(super) fallback: Option<Fallback>,
    pub(super) opened_at: u64,
    pub(super) watching: bool,
    pub(super) socket: Option<ServerSocket>,
    /// Worked out after each input, so that drawing costs nothing.
    pub(super) view: View,
    pub(super) error: Option<Error>,
    pub(super) last_finished: Option<u64>,
    pub(super) effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug)]
pub struct Fallback {
    pub secret: Secret,
    pub is_hidden: bool,
}

impl Online {
    /// A client with the seats of the last [`Effect::Persist`], or of `""`. None is open yet.
    pub fn new(stored: &str) -> Online {
        let seats = seats_format::decode(stored);
        Online { stored: seats_format::encode(&seats), seats, ..Online::default() }
    }

    /// Sets the server for new rooms and bare codes, from the next input on. In a browser, `site`
    /// is the page's own address, which links then open; elsewhere they open the room's server.
    pub fn set_home(&mut self, server: Option<Address>, site: Option<Address>) {
        if server != self.home && self.open.is_none() {
            self.error = None;
        }
        (self.home, self.site) = (server, site);
    }

    /// When to send [`Input::Tick`]. A late tick only delays a reconnection.
    pub fn next_tick(&self) -> Option<u64> {
        self.socket.as_ref().map(ServerSocket::deadline)
    }

    pub fn connection(&self) -> Connection {
        self.socket.as_ref().map_or(Connection::Idle, ServerSocket::connection)
    }

    /// `None` when no seat is open.
    pub fn phase(&self) -> Option<Phase> {
        self.view.phase
    }

    /// Present in the phases `Waiting`, `Playing` and `Over`.
    pub fn game(&self) -> Option<&OnlineGame> {
        self.view.game.as_ref()
    }

    /// The [`Held::id`] of the open seat.
    pub fn open_seat(&self) -> Option<u32> {
        self.open.map(Secret::tag)
    }

    /// Whether a seat is open and has not been hidden.
    pub fn is_shown(&self) -> bool {
        self.open.is_some() && !self.is_hidden
    }

    /// Whether hiding the open seat, or opening another, would resign its game.
    pub fn forfeits_on_leaving(&self) -> bool {
        self.phase() == Some(Phase::Playing) && self.game().is_some_and(|game| game.quick)
    }

    /// Whether a friend has taken up this player's invite, and the first move is still to be made.
    pub fn guest_has_joined(&self) -> bool {
        self.seat().is_some_and(Seat::awaits_hosts_first_move)
            && self.game().is_some_and(|game| game.opponent != Presence::Awaited)
    }

    /// What last went wrong, until it is dismissed or a seat is opened.
    pub fn error(&self) -> Option<Error> {
        self.error
    }

    /// The seats that can be reopened, the most recently opened first.
    pub fn held(&self) -> impl Iterator<Item = Held<'_>> {
        self.seats.all.iter().filter_map(|seat| {
            let room = seat.snapshot.as_ref()?;
            // A game that the player has resigned is over, even before the server confirms it.
            let phase = phase_of(room, &seat.clone().predict()?);
            let my_turn = phase == Phase::Playing
                && room.game.to_move() == Some(room.side)
                && seat.pending.is_empty();
            let (id, server) = (seat.secret.tag(), &seat.server);
            Some(Held { id, server, code: room.code, phase, my_turn })
        })
    }

    /// The link for a friend. It holds no secret.
    pub fn invite_link(&self) -> Option<String> {
        let seat = self.seat()?;
        let site = self.site.as_ref().filter(|_| self.home.as_ref() == Some(&seat.server));
        Some(invite::link(site.unwrap_or(&seat.server), &seat.server, self.game()?.code))
    }

    /// The private link that carries this seat to another browser or device.
    pub fn seat_link(&self) -> Option<String> {
        Some(format!("{}#seat={}", self.invite_link()?, self.open?))
    }

    pub(super) fn seat(&self) -> Option<&Seat> {
        self.seats.get(self.open?)
    }

    pub(super) fn seat_mut(&mut self) -> Option<&mut Seat> {
        self.seats.get_mut(self.open?)
    }

    pub(super) fn emit(&mut self, event: Event) {
        self.effects.push(Effect::Event(event));
    }
}
