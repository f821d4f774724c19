//! The server for the UI's tests: a socket in memory and a list of real rooms. `room` makes every
//! judgement. The test plays the opponent, and fills in the lists.

mod opponent;
mod tournament;

pub use tournament::TOURNAMENT;

use crate::io::{Effect, Input, Millis};
use mancala_arbiter::Arbiter;
use mancala_core::rules::Side;
use mancala_core::rules::Variant;
use mancala_net::matchplay::{GameState, Terms};
use mancala_net::protocol::{
    Code, EndedGame, Exit, LiveBoard, Lobby, Opponent, Overview, PastGame, Player, Profile,
    ProfileRequest, Query, QueueStatus, Rating, Refusal, Reply, Request, RoomRequest, SeatRequest,
    Secret, Snapshot, Subject, Viewer, v2,
};
use mancala_net::protocol::{NoticeReply, NoticeRequest};
use mancala_net::room::cluster::{Clock, Cluster};
use mancala_net::room::{Admission, Context, DAY, Entrant, Room, SeatKey, Timeouts};
use std::collections::VecDeque;

/// The first room's code. Joining it before there is such a room finds the opponent's invite.
pub const CODE: &str = "ACDEFH";

#[derive(Default)]
pub struct Referee {
    pub outbox: VecDeque<Input>,
    /// The room in which the test plays, from the player's seat. `None` while they are queueing.
    pub room: Option<Snapshot>,
    /// While this is true, new sockets fail.
    pub down: bool,
    pub now: Millis,
    /// All that the player has asked, on any socket.
    pub heard: Vec<Request>,
    pub heard_of_notices: Vec<NoticeRequest>,
    /// The player's, with its secret.
    pub profile: Option<(Secret, Profile)>,
    /// Whom the test plays as. With `None`, they have no profile.
    pub rival: Option<Player>,
    pub queue: QueueStatus,
    pub spectators: u32,
    pub lobby: Lobby,
    pub casual_waiting: u32,
    pub leaders: Vec<Player>,
    pub games: Vec<PastGame>,
    pub opponents: Vec<Opponent>,
    pub arbiter: Option<Arbiter>,
    /// The secret by which the socket attends its tournament.
    attending: Option<Secret>,
    /// As last sent.
    boards: Vec<LiveBoard>,
    is_open: bool,
    rooms: Vec<Room>,
    rooms_opened: usize,
    /// The profile's games that have a result, which outlast their rooms.
    results: Vec<EndedGame>,
    /// The rooms that the socket is told of, how it sees each, and the tag that it asked by.
    followed: Vec<(Code, Viewer, Option<u32>)>,
    /// The room in which the test plays, and the player's side in it: the newest, unless it chooses.
    focus: Option<(Code, Side)>,
}

fn key_of(secret: Secret) -> SeatKey {
    SeatKey(secret.to_string())
}

/// The socket.
impl Referee {
    pub fn out_of_reach() -> Referee {
        Referee { down: true, ..Referee::default() }
    }

    /// Gives the server to another tab, since it serves one socket. This tab loses its network.
    pub fn hand_over(&mut self) -> Referee {
        self.hang_up();
        let mut left = Referee::out_of_reach();
        left.outbox.push_back(Input::SocketClosed);
        std::mem::replace(self, left)
    }

    /// Gives back any effect that is not for the socket.
    pub fn take(&mut self, effect: Effect) -> Option<Effect> {
        match effect {
            Effect::Connect(_) => {
                self.hang_up();
                self.is_open = !self.down;
                self.outbox.push_back(if self.down {
                    Input::SocketClosed
                } else {
                    Input::SocketOpened
                });
            }
            Effect::Disconnect => self.hang_up(),
            Effect::Send(_) if !self.is_open => {}
            Effect::Send(text) if v2::is_about_notices(&text) => {
                let request = v2::decode_notice_request(&text).unwrap();
                match request {
                    NoticeRequest::Key => self.say(Reply::Notices(NoticeReply::Key("KEY".into()))),
                    NoticeRequest::On(..) => {
                        self.say(Reply::Notices(NoticeReply::Subscribed(true)))
                    }
                    _ => {}
                }
                self.heard_of_notices.push(request);
            }
            Effect::Send(text) if v2::is_about_tournament(&text) => {
                let request = v2::decode_tournament_request(&text).unwrap();
                let subject = request.subject();
                if let Err(refusal) = self.answer_about_tournament(request) {
                    self.say(Reply::Refused(refusal, subject));
                }
            }
            Effect::Send(text) => {
                let request = v2::decode_request(&text).unwrap();
                self.heard.push(request);
                if let Err(refusal) = self.answer(request) {
                    self.say(Reply::Refused(refusal, request.subject()));
                }
            }
            other => return Some(other),
        }
        None
    }

    pub fn hang_up(&mut self) {
        self.outbox.clear();
        (self.is_open, self.attending) = (false, None);
        for (code, viewer, _) in std::mem::take(&mut self.followed) {
            if let Viewer::Seat(side) = viewer {
                self.change(code, |room, context| room.disconnect(side, context));
            }
        }
    }

    pub fn drop_socket(&mut self) {
        if self.is_open {
            self.hang_up();
            self.outbox.push_back(Input::SocketClosed);
        }
    }

    pub fn say(&mut self, reply: Reply) {
        if self.is_open {
            self.outbox.push_back(Input::SocketText(v2::encode_reply(&reply)));
        }
    }

    /// Refuses the seat that the test plays against, whatever is true of its room.
    pub fn refuse(&mut self, refusal: Refusal) {
        let (code, _) = self.focus.unwrap();
        let tag = self.followed.iter().find(|it| it.0 == code).and_then(|it| it.2);
        self.say(Reply::Refused(refusal, tag.map_or(Subject::Room(code), Subject::Seat)));
    }

    /// Lets the time pass, and any flag fall.
    pub fn advance_to(&mut self, now: Millis) {
        self.now = now;
        for code in self.rooms.iter().map(|room| room.code).collect::<Vec<_>>() {
            self.change(code, Room::check_flag);
        }
        self.tend_tournament();
    }

    fn answer(&mut self, request: Request) -> Result<(), Refusal> {
        match request {
            Request::Hello => self.say(Reply::Welcome),
            Request::Seat(secret, SeatRequest::Leave(exit)) => {
                self.leave(|room| room.side_of(&key_of(secret)), exit, request);
            }
            Request::Room(code, RoomRequest::Quit(exit)) => {
                self.leave(
                    |room| room.side_of_player(1).filter(|_| room.code == code),
                    exit,
                    request,
                );
            }
            Request::Seat(secret, request) => self.seat(secret, request)?,
            Request::Room(code, RoomRequest::Follow) => {
                let room = self.find(code)?;
                let side = self
                    .viewer_in(room)
                    .map(Viewer::side)
                    .or(room.side_of_player(1))
                    .ok_or(Refusal::Unknown)?;
                self.follow(code, side, None);
            }
            Request::Room(code, RoomRequest::Watch) => {
                self.find(code)?.terms.allows_watching.then_some(()).ok_or(Refusal::Private)?;
                self.followed.push((code, Viewer::Spectator, None));
                self.show(code);
            }
            Request::Room(code, RoomRequest::Unwatch) => self.followed.retain(|it| it.0 != code),
            Request::Act(code, action) => {
                let seat = self.followed.iter().find(|it| it.0 == code);
                let &(code, viewer, _) = seat.ok_or(Refusal::Rejected)?;
                let viewer = self.viewer_in(self.find(code)?).unwrap_or(viewer);
                if !self.change(code, |room, context| room.act(viewer.side(), action, 0, context)) {
                    self.show(code);
                }
            }
            Request::Profile(secret, request) => self.sign_in(secret, request)?,
            Request::Rename(name) => {
                self.profile.as_mut().ok_or(Refusal::NoProfile)?.1.name = name;
                self.say(Reply::Profile(self.profile.clone().unwrap().1));
            }
            Request::Block(id, is_blocked) => {
                self.opponents
                    .iter_mut()
                    .filter(|it| it.id == id)
                    .for_each(|it| it.is_blocked = is_blocked);
                self.say(Reply::Opponents(self.opponents.clone()));
            }
            Request::Query(query) => self.say(match query {
                Query::Lobby => Reply::Lobby(self.lobby),
                Query::Overview => Reply::Overview(Overview {
                    casual_waiting: self.casual_waiting,
                    ranked: Vec::from_iter(self.leaders.first().map(|_| Variant::Kalah)),
                }),
                Query::Leaders(game) => Reply::Leaders(game, self.leaders.clone()),
                Query::Opponents => Reply::Opponents(self.opponents.clone()),
                Query::Results(mark) => {
                    let since = self.results.iter().skip(mark.unwrap_or(0) as usize);
                    Reply::Results(Some(self.results.len() as u64), since.cloned().collect())
                }
                Query::Games(before) => {
                    let older =
                        self.games.iter().filter(|game| before.is_none_or(|id| game.id < id));
                    Reply::Games(before, older.take(20).cloned().collect())
                }
            }),
            Request::Pong(..) | Request::Room(_, RoomRequest::React(_)) => {}
        }
        Ok(())
    }

    /// There is one profile, whose id is 1. A referee that has none takes any secret's word for it,
    /// since each tab of a test has its own referee.
    fn sign_in(&mut self, secret: Secret, request: ProfileRequest) -> Result<(), Refusal> {
        let name = match request {
            ProfileRequest::Register(name) => name,
            _ => mancala_net::protocol::Name::picked_by([0; 3]),
        };
        let (known, profile) =
            self.profile.get_or_insert((secret, Profile { id: 1, name, ratings: Vec::new() }));
        match request {
            ProfileRequest::Register(_) => *known = secret,
            _ if *known != secret => return Err(Refusal::NoProfile),
            ProfileRequest::SignIn => {}
            ProfileRequest::Rekey(new) => *known = new,
            ProfileRequest::Delete => {
                self.profile = None;
                self.say(Reply::Left(Subject::Profile(secret.tag())));
                return Ok(());
            }
        }
        let profile = Reply::Profile(profile.clone());
        self.say(profile);
        for room in self.rooms.clone().iter().filter(|room| !room.is_queueing()) {
            if let Some(side) = room.side_of_player(1) {
                self.follow(room.code, side, None);
            }
        }
        Ok(())
    }
}

/// The list of rooms.
impl Referee {
    /// One node with the server's default timeouts, whose service clock never stops.
    fn context(&self) -> Context {
        let clock = Clock { ticks: self.now, at: self.now };
        let cluster = Cluster { clock, ..Cluster::default() };
        let timeouts = Timeouts { claim: 60_000, keep: 7 * DAY };
        Context { now: self.now, node: 1, cluster, timeouts, seed: 1 }
    }

    fn find(&self, code: Code) -> Result<&Room, Refusal> {
        self.rooms.iter().find(|room| room.code == code).ok_or(Refusal::Unknown)
    }

    fn player(&self) -> Option<Player> {
        self.profile.as_ref().map(|(_, it)| Player {
            id: it.id,
            name: it.name,
            rating: Rating::FIRST,
        })
    }

    fn add_room(&mut self, host: Entrant, terms: Terms) -> &mut Room {
        let code = match self.rooms_opened {
            0 => CODE.to_owned(),
            // Octal digits, moved up to the 2 to 9 that codes use.
            count => format!("{count:06o}").bytes().map(|digit| char::from(digit + 2)).collect(),
        };
        self.rooms_opened += 1;
        self.rooms.push(Room::new(code.parse().unwrap(), host, terms, &self.context()));
        self.rooms.last_mut().unwrap()
    }

    fn seat(&mut self, secret: Secret, request: SeatRequest) -> Result<(), Refusal> {
        let entrant = Entrant { key: key_of(secret), player: self.player() };
        let held =
            self.rooms.iter().find(|room| room.side_of(&entrant.key).is_some()).map(|it| it.code);
        let code = match (request, held) {
            (SeatRequest::Join(code) | SeatRequest::Accept(code), None) => {
                if self.arbiter.as_ref().is_some_and(|it| it.code == code) {
                    return Err(Refusal::IsTournament);
                }
                if self.rooms_opened == 0 && code.to_string() == CODE {
                    self.invite(Terms::invite(Default::default()));
                }
                let (mut room, context) = (self.find(code)?.clone(), self.context());
                if room.join(&entrant, request == SeatRequest::Accept(code), &context)?
                    == Admission::NeedsConsent
                {
                    let terms = Snapshot {
                        tag: Some(secret.tag()),
                        ..room.snapshot(Viewer::Invited, &context)
                    };
                    self.say(Reply::Room(Box::new(terms)));
                    return Ok(());
                }
                self.change(code, |stored, _| std::mem::replace(stored, room) != *stored);
                code
            }
            (SeatRequest::Resume(code), _) if held != Some(code) => return Err(Refusal::Unknown),
            (_, Some(code)) => code,
            (SeatRequest::Create(terms), _) => self.add_room(entrant.clone(), terms).code,
            (SeatRequest::Challenge(_, terms), _) => {
                let rival = self.rival;
                let room = self.add_room(entrant.clone(), terms);
                room.set_player(Side::North, rival);
                room.code
            }
            (SeatRequest::Quick(queue) | SeatRequest::Standby(queue), _) => {
                self.add_room(entrant.clone(), queue.terms()).code
            }
            (SeatRequest::Resume(_) | SeatRequest::Leave(_), _) => unreachable!(),
        };
        let side = self.find(code)?.side_of(&entrant.key).unwrap();
        if held.is_none() {
            self.focus = Some((code, side));
        }
        self.follow(code, side, Some(secret.tag()));
        Ok(())
    }

    fn follow(&mut self, code: Code, side: Side, tag: Option<u32>) {
        let known_tag = self.followed.iter().find(|it| it.0 == code).and_then(|it| it.2);
        self.followed.retain(|it| it.0 != code);
        self.followed.push((code, self.find(code).unwrap().viewer(side), tag.or(known_tag)));
        if !self.change(code, |room, context| room.connect(side, context)) {
            self.show(code);
        }
    }

    fn leave(&mut self, side_in: impl Fn(&Room) -> Option<Side>, exit: Exit, request: Request) {
        if let Some((code, side)) =
            self.rooms.iter().find_map(|room| Some((room.code, side_in(room)?)))
        {
            if !self.find(code).unwrap().allows_exit(side, exit) {
                let tag =
                    if let Request::Seat(secret, _) = request { Some(secret.tag()) } else { None };
                return self.follow(code, side, tag);
            }
            self.followed.retain(|it| it.0 != code);
            if self.focus.take_if(|focus| focus.0 == code).is_some() {
                self.room = None;
            }
            self.rooms.retain(|room| room.code != code || !room.is_cancelled_by(side));
            self.change(code, |room, context| room.leave(side, context));
        }
        self.say(Reply::Left(request.subject()));
    }

    /// Applies a transition, and shows the room if that changed it.
    fn change(&mut self, code: Code, apply: impl FnOnce(&mut Room, &Context) -> bool) -> bool {
        let context = self.context();
        let Some(room) = self.rooms.iter_mut().find(|room| room.code == code) else { return false };
        let was_playing = room.is_playing();
        let is_changed = apply(room, &context);
        if let Some(side) = room.side_of_player(1).filter(|_| was_playing)
            && room.game.outcome().is_some()
        {
            let GameState { number, record, ending, rating_changes, .. } = room.game.clone();
            self.results.push(EndedGame { code, number, side, record, ending, rating_changes });
        }
        if is_changed {
            room.version += 1;
            self.show(code);
        }
        is_changed
    }

    fn show(&mut self, code: Code) {
        let Ok(room) = self.find(code).cloned() else { return };
        let (context, spectators) = (self.context(), self.spectators);
        if let Some((_, side)) = self.focus.filter(|focus| focus.0 == code) {
            self.room = (!room.is_queueing()).then(|| room.snapshot(room.viewer(side), &context));
        }
        if let Some(&(_, viewer, tag)) = self.followed.iter().find(|it| it.0 == code) {
            let viewer =
                self.viewer_in(&room).filter(|_| viewer != Viewer::Spectator).unwrap_or(viewer);
            self.say(match (room.is_queueing(), tag) {
                (true, Some(tag)) => Reply::Queued(QueueStatus { tag, ..self.queue }),
                // Only whoever joined the queue hears of it.
                (true, None) => return,
                (false, _) => Reply::Room(Box::new(Snapshot {
                    tag,
                    spectators,
                    ..room.snapshot(viewer, &context)
                })),
            });
        }
    }
}
