//! A stand-in for the server: one room, whose other seat the test plays.

use crate::app::{Effect, Input};
use crate::game::Record;
use crate::protocol::{Action, Deed, Play, Presence, Refusal, Reply, Request, Snapshot, Want};
use crate::rules::{Ruleset, Side};
use std::collections::VecDeque;

pub const CODE: &str = "ACDEFH";

#[derive(Default)]
pub struct Referee {
    pub outbox: VecDeque<Input>,
    pub room: Option<Snapshot>,
    pub down: bool,
    connected: bool,
    seated: bool,
}

impl Referee {
    /// Gives back any effect that is not for the socket.
    pub fn take(&mut self, effect: Effect) -> Option<Effect> {
        match effect {
            Effect::Connect(_) => {
                self.hang_up();
                self.connected = !self.down;
                self.outbox.push_back(if self.down {
                    Input::SocketClosed
                } else {
                    Input::SocketOpened
                });
            }
            Effect::Disconnect => self.hang_up(),
            Effect::Send(text) if self.connected => self.answer(text.parse().unwrap()),
            Effect::Send(_) => {}
            other => return Some(other),
        }
        None
    }

    pub fn hang_up(&mut self) {
        self.outbox.clear();
        (self.connected, self.seated) = (false, false);
    }

    pub fn drop_socket(&mut self) {
        if self.connected {
            self.hang_up();
            self.outbox.push_back(Input::SocketClosed);
        }
    }

    pub fn say(&mut self, reply: Reply) {
        self.outbox.extend(self.connected.then(|| Input::SocketText(reply.to_string())));
    }

    fn answer(&mut self, request: Request) {
        match request {
            Request::Hello => self.say(Reply::Welcome),
            Request::Seat(secret, Want::Leave) => self.say(Reply::Left(secret.tag())),
            Request::Seat(_, Want::Create(rules)) => {
                self.open(rules, Side::South, Presence::Awaited)
            }
            Request::Seat(_, Want::Quick) => self.say(Reply::Queued),
            Request::Seat(_, Want::Join(code)) if code.to_string() == CODE => {
                self.open(Ruleset::STANDARD, Side::North, Presence::Here);
            }
            Request::Seat(_, Want::Resume(_)) if self.room.is_some() => {
                self.seated = true;
                self.change(|_| {});
            }
            Request::Seat(..) => self.say(Reply::Refused(Refusal::Unknown)),
            Request::Act(action) => self.change(|room| _ = room.play.apply(room.side, action)),
            Request::Pong(_) => {}
        }
    }

    pub fn open(&mut self, rules: Ruleset, side: Side, opponent: Presence) {
        let version = self.room.as_ref().map_or(0, |room| room.version);
        let play =
            Play { game: 1, record: Record::new(rules, Side::South), forfeit: None, offer: None };
        let code = CODE.parse().unwrap();
        self.room =
            Some(Snapshot { code, version, quick: false, side, opponent, claim_in: None, play });
        self.seated = true;
        self.change(|_| {});
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Snapshot)) {
        let Some(room) = &mut self.room else { return };
        change(room);
        room.version += 1;
        let snapshot = room.clone();
        if self.seated {
            self.say(Reply::Room(snapshot));
        }
    }

    pub fn opponent(&mut self, deed: Deed) {
        self.change(|room| {
            _ = room.play.apply(room.side.other(), Action { game: room.play.game, deed })
        });
    }

    /// The opponent plays their whole turn, if it is theirs.
    pub fn reply(&mut self) {
        while let Some(room) =
            self.room.as_ref().filter(|room| room.play.to_move() == Some(room.side.other()))
        {
            let (ply, position) = (room.play.record.moves().len(), room.play.record.position());
            self.opponent(Deed::Move { ply, pit: position.legal_moves().next().unwrap() });
        }
    }
}
