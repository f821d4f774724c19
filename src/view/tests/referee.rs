//! The server for the UI's tests: a socket in memory and a list of real rooms. `room` makes every
//! judgement. The test plays the opponent in the room that the player was last seated in.

use crate::app::{Effect, Input, Millis};
use crate::protocol::{
    Action, ActionKind, Code, Presence, Refusal, Reply, Request, SeatRequest, Snapshot, v1,
};
use crate::room::cluster::{Clock, Cluster};
use crate::room::{Context, DAY, Room, SeatKey, Terms, Timeouts};
use crate::rules::{Ruleset, Side};
use std::collections::VecDeque;

/// The first room's code. Joining it before there is such a room finds the opponent's invite.
pub const CODE: &str = "ACDEFH";

#[derive(Default)]
pub struct Referee {
    pub outbox: VecDeque<Input>,
    /// The player's last room as it now is, from their seat. `None` while they are queueing.
    pub room: Option<Snapshot>,
    /// While this is true, new sockets fail.
    pub down: bool,
    pub now: Millis,
    socket: Socket,
    rooms: Vec<Room>,
    rooms_opened: usize,
    /// The seat that the player last asked for.
    player: Option<SeatKey>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Socket {
    #[default]
    Closed,
    Open,
    /// Open, and told of each change to the player's last room.
    Seated,
}

fn opponent_key() -> SeatKey {
    SeatKey("opponent".to_owned())
}

/// The socket.
impl Referee {
    /// Gives back any effect that is not for the socket.
    pub fn take(&mut self, effect: Effect) -> Option<Effect> {
        match effect {
            Effect::Connect(_) if self.down => {
                self.hang_up();
                self.outbox.push_back(Input::SocketClosed);
            }
            Effect::Connect(_) => {
                self.hang_up();
                self.socket = Socket::Open;
                self.outbox.push_back(Input::SocketOpened);
            }
            Effect::Disconnect => self.hang_up(),
            Effect::Send(_) if self.socket == Socket::Closed => {}
            Effect::Send(text) => {
                if let Err(refusal) = self.answer(v1::decode_request(&text).unwrap()) {
                    self.say(Reply::Refused(refusal));
                }
            }
            other => return Some(other),
        }
        None
    }

    pub fn hang_up(&mut self) {
        self.outbox.clear();
        if std::mem::take(&mut self.socket) == Socket::Seated {
            self.transition(Room::disconnect);
        }
    }

    pub fn drop_socket(&mut self) {
        if self.socket != Socket::Closed {
            self.hang_up();
            self.outbox.push_back(Input::SocketClosed);
        }
    }

    pub fn say(&mut self, reply: Reply) {
        if self.socket != Socket::Closed {
            self.outbox.push_back(Input::SocketText(v1::encode_reply(&reply).unwrap()));
        }
    }

    fn answer(&mut self, request: Request) -> Result<(), Refusal> {
        match request {
            Request::Hello => self.say(Reply::Welcome),
            Request::Seat(secret, SeatRequest::Leave) => {
                self.leave(&SeatKey(secret.to_string()));
                self.say(Reply::Left(secret.tag()));
            }
            Request::Seat(secret, request) => self.seat(SeatKey(secret.to_string()), request)?,
            Request::Act(_) if self.socket != Socket::Seated => return Err(Refusal::Rejected),
            Request::Act(action) => {
                if !self.transition(|room, side, context| room.act(side, action, context)) {
                    self.say(Reply::Refused(Refusal::Rejected));
                    self.show();
                }
            }
            Request::Pong(_) => {}
        }
        Ok(())
    }
}

/// The list of rooms.
impl Referee {
    /// One node with the server's default timeouts, whose game clock never stops.
    fn context(&self) -> Context {
        let clock = Clock { ticks: self.now, at: self.now };
        let cluster = Cluster { clock, ..Cluster::default() };
        let timeouts = Timeouts { claim: 60_000, keep: 7 * DAY };
        Context { now: self.now, node: 1, cluster, timeouts }
    }

    /// The index of the room in which `key` has a seat, and the seat's side.
    fn find(&self, key: &SeatKey) -> Option<(usize, Side)> {
        self.rooms.iter().enumerate().find_map(|(index, room)| Some((index, room.side_of(key)?)))
    }

    fn players_seat(&self) -> Option<(usize, Side)> {
        self.find(self.player.as_ref()?)
    }

    fn add_room(&mut self, host: SeatKey, terms: Terms) -> &mut Room {
        let code = match self.rooms_opened {
            0 => CODE.to_owned(),
            // Octal digits, moved up to the 2 to 9 that codes use.
            count => format!("{count:06o}").bytes().map(|digit| char::from(digit + 2)).collect(),
        };
        self.rooms_opened += 1;
        self.rooms.push(Room::new(code.parse().unwrap(), host, terms, &self.context()));
        self.rooms.last_mut().unwrap()
    }

    fn seat(&mut self, key: SeatKey, request: SeatRequest) -> Result<(), Refusal> {
        let held = self.find(&key).map(|(index, _)| self.rooms[index].code);
        match (request, held) {
            (SeatRequest::Create(rules), None) => {
                _ = self.add_room(key.clone(), Terms::invite(rules))
            }
            (SeatRequest::Quick, None) => {
                if self.socket == Socket::Seated {
                    self.socket = Socket::Open;
                    self.transition(|room, side, _| room.withdraw_offer(side));
                    self.transition(Room::disconnect);
                }
                self.add_room(key.clone(), Terms::QUICK);
            }
            (SeatRequest::Join(code), None) => self.join(&key, code)?,
            (SeatRequest::Join(code) | SeatRequest::Resume(code), _) if held != Some(code) => {
                return Err(Refusal::Unknown);
            }
            _ => {}
        }
        if std::mem::replace(&mut self.socket, Socket::Open) == Socket::Seated {
            self.transition(Room::disconnect);
        }
        (self.player, self.socket) = (Some(key), Socket::Seated);
        if !self.transition(Room::connect) {
            self.show();
        }
        Ok(())
    }

    fn join(&mut self, key: &SeatKey, code: Code) -> Result<(), Refusal> {
        if self.rooms_opened == 0 && code.to_string() == CODE {
            self.add_room(opponent_key(), Terms::invite(Ruleset::STANDARD));
        }
        let context = self.context();
        let room = self.rooms.iter_mut().find(|room| room.code == code).ok_or(Refusal::Unknown)?;
        room.version += u64::from(room.join(key, &context)?);
        Ok(())
    }

    fn leave(&mut self, key: &SeatKey) {
        let Some((index, side)) = self.find(key) else { return };
        if self.player.as_ref() == Some(key) {
            (self.player, self.room, self.socket) = (None, None, Socket::Open);
        }
        let (context, room) = (self.context(), &mut self.rooms[index]);
        if room.is_cancelled_by(side) {
            self.rooms.remove(index);
        } else {
            room.version += u64::from(room.leave(side, &context));
        }
    }

    /// Applies a transition, which is given the player's side, to the player's last room.
    fn transition(&mut self, apply: impl FnOnce(&mut Room, Side, &Context) -> bool) -> bool {
        let Some((index, side)) = self.players_seat() else { return false };
        let context = self.context();
        let is_changed = apply(&mut self.rooms[index], side, &context);
        if is_changed {
            self.rooms[index].version += 1;
            self.show();
        }
        is_changed
    }

    fn show(&mut self) {
        let Some((index, side)) = self.players_seat() else { return };
        let room = &self.rooms[index];
        self.room = (!room.is_queueing()).then(|| room.snapshot(side, &self.context()));
        if self.socket == Socket::Seated {
            self.say(self.room.clone().map_or(Reply::Queued, Reply::Room));
        }
    }
}

/// The opponent.
impl Referee {
    /// Opens a quick match for the player who is queueing, with the player on `side`.
    pub fn open(&mut self, rules: Ruleset, side: Side, opponent: Presence) {
        let (index, _) = self.players_seat().expect("the player is not queueing");
        let player = self.rooms.remove(index).host;
        let (host, guest) = match side {
            Side::South => (player, opponent_key()),
            Side::North => (opponent_key(), player),
        };
        self.add_room(host, Terms { rules, ..Terms::QUICK });
        let (context, room) = (self.context(), self.rooms.last_mut().unwrap());
        room.connect(Side::South, &context);
        room.seat_guest(&guest, &context);
        assert!(self.transition(|room, _, context| room.start(context)));
        self.change(|room| room.opponent = opponent);
    }

    /// The test sets `opponent` in the snapshot, and the opponent joins, connects, disconnects or
    /// leaves to make it so. Nothing else can be set, since the room decides the rest.
    pub fn change(&mut self, change: impl FnOnce(&mut Snapshot)) {
        let Some(before) = self.room.clone() else { return };
        let mut wanted = before.clone();
        change(&mut wanted);
        assert_eq!(Snapshot { opponent: before.opponent, ..wanted.clone() }, before);
        if wanted.opponent != Presence::Awaited {
            self.transition(|room, _, context| room.join(&opponent_key(), context) == Ok(true));
        }
        self.transition(|room, side, context| match wanted.opponent {
            Presence::Awaited => false,
            Presence::Here => room.connect(side.other(), context),
            Presence::Away => room.disconnect(side.other(), context),
            Presence::Left => room.leave(side.other(), context),
        });
    }

    /// The opponent tries an action, which the room may refuse.
    pub fn opponent(&mut self, kind: ActionKind) {
        self.transition(|room, side, context| {
            room.act(side.other(), Action { game: room.game.number, kind }, context)
        });
    }

    /// Who has lost a game early, and how, in any room.
    pub fn forfeits(&self) -> Vec<(Side, crate::protocol::Forfeit)> {
        self.rooms.iter().filter_map(|room| room.game.forfeit).collect()
    }

    /// The opponent plays their whole turn, if it is theirs.
    pub fn reply(&mut self) {
        let sow = |room: &mut Room, side: Side, context: &Context| {
            let (game, record) = (room.game.number, &room.game.record);
            let Some(pit) = record.position().legal_moves().next() else { return false };
            let kind = ActionKind::Move { ply: record.moves().len(), pit };
            room.act(side.other(), Action { game, kind }, context)
        };
        while self.transition(sow) {}
    }
}
