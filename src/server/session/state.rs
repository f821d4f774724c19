//! What a session knows of its client.

use super::line::{Line, RETRY_INTERVAL};
use crate::account::Account;
use crate::conduct::Conduct;
use crate::connections::Peer;
use crate::followed_rooms::Subscription;
use crate::followed_tournaments::TournamentSubscription;
use crate::mailbox::Mailbox;
use crate::node::Node;
use crate::pairing::Seeker;
use crate::rates::{Asker, SingleLimiter};
use crate::signed_in::Enrolment;
use mancala_arbiter::Hold;
use mancala_core::rules::{Side, Variant};
use mancala_net::protocol::{Code, PING_INTERVAL, PlayerId, Reply, Secret};
use mancala_net::room::{Entrant, MAX_LAG, Room, SeatKey};
use sha2::{Digest, Sha256};
use std::sync::Arc;

/// A queueing client is pinged this often, and each answer looks for an opponent again.
const QUEUE_PING_INTERVAL: u64 = 2_000;

pub struct Session {
    pub(super) node: Arc<Node>,
    pub(super) peer: Peer,
    pub(super) messages: SingleLimiter,
    pub(super) line: Line,
    pub(super) conduct: Conduct,
    /// Whether the client has said hello.
    pub(super) is_greeted: bool,
    pub(super) mailbox: Arc<Mailbox>,
    pub(super) profile: Option<Box<SignedIn>>,
    pub(super) seats: Vec<Seat>,
    pub(super) watched: Option<Subscription>,
    pub(super) search: Option<Box<Search>>,
    pub(super) attending: Option<Box<Attending>>,
    pub(super) wants_tournament_details: bool,
    /// The tournament and the key of each `enter` and `pick` that has been carried out.
    pub(super) entries: Vec<(Code, SeatKey)>,
    pub(super) lag: Lag,
    pub(super) replies: Vec<Reply>,
}

/// What a session keeps of a secret.
#[derive(Clone, Debug, PartialEq)]
pub struct Credential {
    /// Its SHA-256 in hex. The secret is 128 random bits, so a slow hash would add nothing.
    pub key: SeatKey,
    pub tag: u32,
}

impl From<Secret> for Credential {
    fn from(secret: Secret) -> Credential {
        Credential { key: SeatKey(format!("{:x}", Sha256::digest(secret.0))), tag: secret.tag() }
    }
}

pub struct SignedIn {
    pub account: Account,
    pub tag: u32,
    /// Those that it had at sign-in, and the games that this socket has had since.
    pub rooms: usize,
    pub _enrolment: Enrolment,
}

pub struct Attending {
    pub pass: TournamentSubscription,
    pub credential: Credential,
}

/// A seat that the socket follows, by its secret or its profile or both.
pub struct Seat {
    pub subscription: Subscription,
    pub side: Side,
    pub credential: Option<Credential>,
    /// The queue gave this socket the seat, and it has not made a move yet.
    pub owes_move: bool,
    /// What its tournament lets the socket do, if the seat is a tournament's.
    pub hold: Option<Hold>,
}

impl Seat {
    pub fn code(&self) -> Code {
        self.subscription.code
    }

    /// The sides whose players are at this socket.
    pub fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        [self.side].into_iter().chain(self.has_both_sides().then_some(self.side.other()))
    }

    fn has_both_sides(&self) -> bool {
        self.hold.is_some_and(|hold| hold.has_both_sides)
    }

    /// The side that the client acts for now.
    pub fn side_in(&self, room: &Room) -> Side {
        room.game.to_move().filter(|_| self.has_both_sides()).unwrap_or(self.side)
    }

    pub fn has_key(&self, key: &SeatKey) -> bool {
        self.credential.as_ref().is_some_and(|it| it.key == *key)
    }

    pub fn is_held_by_key_in(&self, room: &Room) -> bool {
        self.credential.as_ref().is_some_and(|it| room.side_of(&it.key) == Some(self.side))
    }

    /// False if the secret has been made void, or the database has lost the change that seated it.
    pub fn is_held_in(&self, room: &Room, profile: Option<PlayerId>) -> bool {
        self.is_held_by_key_in(room) || (profile.is_some() && room.player_id(self.side) == profile)
    }
}

/// A search for a quick match. It may go through several rooms, if a partner turns out to have
/// gone, and has none until the client is let into the queue.
pub struct Search {
    pub seeker: Seeker,
    pub tag: u32,
    /// When this socket saw both seats taken.
    pub paired_at: Option<u64>,
    pub has_opponent: bool,
}

/// The time from a ping to its answer, which is about what a move loses on its way there and back.
#[derive(Default)]
pub struct Lag {
    pinged_at: Option<u64>,
    millis: Option<u64>,
}

impl Lag {
    pub fn pinged(&mut self, now: u64) {
        self.pinged_at.get_or_insert(now);
    }

    pub fn answered(&mut self, now: u64) {
        if let Some(at) = self.pinged_at.take() {
            let sample = now.saturating_sub(at).min(MAX_LAG);
            self.millis = Some(self.millis.map_or(sample, |before| before.midpoint(sample)));
        }
    }

    pub fn millis(&self) -> u64 {
        self.millis.unwrap_or(0)
    }
}

impl Session {
    pub fn new(node: Arc<Node>, peer: Peer) -> Session {
        Session {
            peer,
            messages: node.rates.message_limiter(),
            line: Line::default(),
            conduct: Conduct::new(peer),
            is_greeted: false,
            mailbox: Arc::default(),
            profile: None,
            seats: Vec::new(),
            watched: None,
            search: None,
            attending: None,
            wants_tournament_details: false,
            entries: Vec::new(),
            lag: Lag::default(),
            replies: Vec::new(),
            node,
        }
    }

    pub fn is_greeted(&self) -> bool {
        self.is_greeted
    }

    pub fn ping_interval(&self) -> u64 {
        let usual = match self.search {
            _ if !self.line.is_empty() => RETRY_INTERVAL,
            Some(_) => QUEUE_PING_INTERVAL,
            None => PING_INTERVAL,
        };
        usual.min(self.node.limits.silence_seconds * 1000 / 3)
    }

    pub(super) fn asker(&self, now: u64) -> Asker {
        Asker { peer: self.peer, has_waited: self.line.has_waited(now) }
    }

    pub(super) fn account(&self) -> Option<&Account> {
        self.profile.as_ref().map(|profile| &profile.account)
    }

    pub(super) fn profile_id(&self) -> Option<PlayerId> {
        self.account().map(|account| account.id)
    }

    pub(super) fn entrant(&self, key: &SeatKey, game: Variant, now: u64) -> Entrant {
        Entrant {
            key: key.clone(),
            player: self.account().map(|account| account.player(game, now)),
        }
    }

    pub(super) fn is_searching_with(&self, key: &SeatKey) -> bool {
        self.search.as_ref().is_some_and(|search| search.seeker.entrant.key == *key)
    }

    pub(super) fn seat(&self, code: Code) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.code() == code)
    }
}
