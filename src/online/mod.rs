//! The online client, with no I/O, no clock and no sentences.
//!
//! The app passes each [`Input`] to [`Online::update`] with the time in milliseconds, carries out
//! the [`Effect`]s, draws from the getters, and sends a tick at [`Online::next_tick`].

mod address;
mod invite;
mod line;
mod replies;
mod seats;
#[cfg(test)]
mod tests;
mod types;
mod wishes;

pub use crate::protocol::{Code, Forfeit, Presence, Refusal};
pub use address::Address;
pub use types::{Connection, Effect, Error, Finished, Game, Held, Input, Phase, Random};

use crate::protocol::{Deed, Play, Request, Secret, Snapshot, Want};
use line::{Line, PATIENCE};
use seats::{Seat, Seats};

#[derive(Debug, Default)]
pub struct Online {
    home: Option<Address>,
    site: Option<Address>,
    seats: Seats,
    /// The text that storage holds, as far as this tab knows.
    stored: String,
    /// The seat on the screen.
    open: Option<Secret>,
    opened_at: u64,
    watching: bool,
    line: Option<Line>,
    /// Worked out after each input, so that drawing costs nothing.
    phase: Option<Phase>,
    game: Option<Game>,
    error: Option<Error>,
    last_finished: Option<u64>,
    effects: Vec<Effect>,
}

impl Online {
    /// A client with the seats of the last [`Effect::Persist`], or of `""`. None is open yet.
    pub fn new(stored: &str) -> Online {
        let seats = Seats::read(stored);
        Online { stored: seats.to_string(), seats, ..Online::default() }
    }

    /// Sets the server for new rooms and bare codes, from the next input on. In a browser, `site`
    /// is the page's own address, which links then open; elsewhere they open the room's server.
    pub fn set_home(&mut self, server: Option<Address>, site: Option<Address>) {
        if server != self.home && self.open.is_none() {
            self.error = None;
        }
        (self.home, self.site) = (server, site);
    }

    #[must_use]
    pub fn update(&mut self, input: Input, now: u64) -> Vec<Effect> {
        match input {
            Input::Watch(watching) => self.watching = watching,
            Input::Create(rules, random) => self.create(rules, random, now),
            Input::Join(text, random) => self.join(text, random, now),
            Input::Quick(random) => self.quick(random, now),
            Input::Resume(id) => self.resume(Some(id), now),
            Input::ResumeLast => self.resume(None, now),
            Input::Cancel => self.cancel(),
            Input::Play(pit) => self.act(|ply| Deed::Move { ply, pit }),
            Input::Resign => self.act(|_| Deed::Resign),
            Input::Claim => self.claim(now),
            Input::Rematch => self.act(|_| Deed::Rematch),
            Input::Close => self.close(),
            Input::DismissError => self.error = None,
            Input::Opened => self.opened(now),
            Input::Received(text) => self.received(text, now),
            Input::Closed => self.closed(now),
            Input::Nudge => self.nudge(now),
            Input::Tick => {}
            Input::Stored(text) => self.take_in(text),
        }
        self.steer(now);
        self.show(now);
        let text = self.seats.to_string();
        if text != self.stored {
            self.stored.clone_from(&text);
            self.effects.insert(0, Effect::Persist(text));
        }
        std::mem::take(&mut self.effects)
    }

    /// When to send [`Input::Tick`]. A late tick only delays a reconnection.
    pub fn next_tick(&self) -> Option<u64> {
        self.line.as_ref().map(Line::deadline)
    }

    pub fn connection(&self) -> Connection {
        self.line.as_ref().map_or(Connection::Idle, Line::connection)
    }

    /// `None` when no seat is open.
    pub fn phase(&self) -> Option<Phase> {
        self.phase
    }

    /// Present in the phases `Waiting`, `Playing` and `Over`.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// What last went wrong, until it is dismissed or a seat is opened.
    pub fn error(&self) -> Option<Error> {
        self.error
    }

    /// The seats that can be reopened, the most recently opened first.
    pub fn held(&self) -> impl Iterator<Item = Held<'_>> {
        self.seats.all.iter().filter_map(|seat| {
            let room = seat.snapshot.as_ref()?;
            let phase = phase_of(room, &room.play);
            let my_turn = phase == Phase::Playing
                && room.play.to_move() == Some(room.side)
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

    fn seat(&self) -> Option<&Seat> {
        self.seats.get(self.open?)
    }

    fn seat_mut(&mut self) -> Option<&mut Seat> {
        self.seats.get_mut(self.open?)
    }

    /// Adopts what another tab stored, without losing anything of the open seat.
    fn take_in(&mut self, text: &str) {
        let mine = self.seat().cloned();
        self.seats = Seats::read(text);
        self.stored = self.seats.to_string();
        let Some(mine) = mine else { return };
        match self.seat_mut() {
            Some(seat) if seat.want == Want::Leave => self.open = None,
            Some(seat) => seat.merge(&mine),
            None => self.seats.put_first(mine),
        }
    }

    /// Points the socket at the open seat's server, or else at the watched one.
    fn steer(&mut self, now: u64) {
        let seat = self.open.and_then(|secret| self.seats.get(secret));
        let server = seat.map(|seat| &seat.server).or(self.home.as_ref().filter(|_| self.watching));
        let server = server.filter(|_| self.error != Some(Error::Refused(Refusal::Version)));
        let serves = |line: &Line| {
            Some(&line.server) == server && (line.seat.is_none() || line.seat == self.open)
        };
        if let Some(mut line) = self.line.take_if(|line| !serves(line)) {
            line.close(&mut self.effects);
        }
        let Some(server) = server else { return };
        let line = self.line.get_or_insert_with(|| Line::new(server.clone(), self.open));
        if let (None, Some(seat)) = (line.seat, seat) {
            line.seat = Some(seat.secret);
            line.ask(seat.request(), now + PATIENCE, &mut self.effects);
        }
        line.tick(now, &mut self.effects);
    }

    /// Works out what to show, and sends the oldest unconfirmed action.
    fn show(&mut self, now: u64) {
        (self.phase, self.game) = (None, None);
        let Some(seat) = self.open.and_then(|secret| self.seats.get_mut(secret)) else { return };
        let (Some(play), Some(room)) = (seat.rebase(), &seat.snapshot) else {
            let queueing = Phase::Queueing { since: self.opened_at };
            self.phase = Some(if seat.is_quick() { queueing } else { Phase::Entering });
            return;
        };
        let next = seat.pending.first().copied();
        let mut claim_at = None;
        if let Some(talk) = self.line.as_mut().and_then(Line::talk).filter(|talk| talk.version > 0)
        {
            claim_at = talk.claim_at.filter(|_| next.is_none());
            if talk.sent.map(|(action, _)| action) != next {
                talk.sent = next.map(|action| (action, now + PATIENCE));
                self.effects.extend(next.map(|next| Effect::Send(Request::Act(next).to_string())));
            }
        }
        self.phase = Some(phase_of(room, &play));
        self.game = Some(Game {
            id: game_id(seat.secret, &play),
            code: room.code,
            quick: room.quick,
            side: room.side,
            record: play.record,
            opponent: room.opponent,
            offer: play.offer,
            unconfirmed: next.is_some(),
            claim_at,
        });
    }
}

fn game_id(secret: Secret, play: &Play) -> u64 {
    u64::from(secret.tag()) << 20 ^ u64::from(play.game)
}

fn phase_of(room: &Snapshot, play: &Play) -> Phase {
    match play.outcome() {
        _ if room.opponent == Presence::Awaited => Phase::Waiting(room.code),
        Some(outcome) => Phase::Over { outcome, forfeit: play.forfeit.map(|(_, how)| how) },
        None => Phase::Playing,
    }
}
