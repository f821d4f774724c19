//! A room, and its pure transitions.

use super::cluster::{Cluster, NodeId};
use super::config::Limits;
use crate::game::Record;
use crate::protocol::{Action, Code, Deed, Play, Presence, Secret, Snapshot};
use crate::rules::{Ruleset, Side};
use sha2::{Digest, Sha256};

const HOUR: u64 = 3_600_000;
pub const DAY: u64 = 24 * HOUR;

/// A secret's SHA-256 in hex: all that the server keeps of it. The secret is 128 random bits, so
/// a slow hash would add nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key(pub String);

impl From<Secret> for Key {
    fn from(secret: Secret) -> Key {
        Key(format!("{:x}", Sha256::digest(secret.0)))
    }
}

/// Where a seat's player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    Away,
    /// Connected to this node, if it is alive, and perhaps to others.
    On(NodeId),
    Left,
}

#[derive(Clone, Debug)]
pub struct Room {
    pub code: Code,
    pub version: u64,
    pub quick: bool,
    pub south: Key,
    pub north: Option<Key>,
    /// An invite starts when it is joined; a quick match, when its host then shows a sign of life.
    pub started: bool,
    pub whereabouts: [Whereabouts; 2],
    pub play: Play,
    /// The game clock's reading when the player to move got the move.
    pub turn_at: u64,
    pub expires_at: u64,
}

/// All that a transition knows besides the room.
pub struct Context<'a> {
    pub now: u64,
    pub node: NodeId,
    pub cluster: Cluster,
    pub limits: &'a Limits,
}

impl Room {
    /// An invite with these rules or, with none, a quick match.
    pub fn new(code: Code, host: Key, rules: Option<Ruleset>, context: &Context) -> Room {
        let record = Record::new(rules.unwrap_or(Ruleset::STANDARD), Side::South);
        let mut room = Room {
            code,
            version: 1,
            quick: rules.is_none(),
            south: host,
            north: None,
            started: false,
            whereabouts: [Whereabouts::On(context.node), Whereabouts::Away],
            play: Play { game: 1, record, forfeit: None, offer: None },
            turn_at: 0,
            expires_at: 0,
        };
        room.renew(context);
        room
    }

    pub fn side_of(&self, key: &Key) -> Option<Side> {
        let north = (self.north.as_ref() == Some(key)).then_some(Side::North);
        (self.south == *key).then_some(Side::South).or(north)
    }

    /// Whether this is only a place in the quick-match queue, which nobody has been shown.
    pub fn is_queueing(&self) -> bool {
        self.quick && !self.started
    }

    /// The next version, with the guest seated.
    #[must_use]
    pub fn joined(mut self, guest: Key, context: &Context) -> Room {
        self.version += 1;
        self.north = Some(guest);
        self.whereabouts[Side::North.index()] = Whereabouts::On(context.node);
        self.started = !self.quick;
        self.renew(context);
        self
    }

    pub fn presence(&self, side: Side, context: &Context) -> Presence {
        match self.whereabouts[side.index()] {
            _ if side == Side::North && self.north.is_none() => Presence::Awaited,
            Whereabouts::On(node) if context.cluster.is_alive(node) => Presence::Here,
            Whereabouts::On(_) | Whereabouts::Away => Presence::Away,
            Whereabouts::Left => Presence::Left,
        }
    }

    pub fn snapshot(&self, side: Side, context: &Context) -> Snapshot {
        Snapshot {
            code: self.code,
            version: self.version,
            quick: self.quick,
            side,
            opponent: self.presence(side.other(), context),
            claim_in: self.claim_in(context),
            play: self.play.clone(),
        }
    }

    fn claim_in(&self, context: &Context) -> Option<u64> {
        let late_at = self.turn_at + context.limits.claim_seconds * 1000;
        let is_timed = self.quick && self.play.to_move().is_some();
        is_timed.then(|| context.cluster.clock.until(late_at, context.now))
    }

    fn renew(&mut self, context: &Context) {
        let keep = match self.whereabouts {
            [Whereabouts::Left, Whereabouts::Left] => HOUR,
            _ if self.quick => DAY,
            _ => context.limits.keep_days * DAY,
        };
        self.expires_at = context.now + keep;
        self.turn_at = context.cluster.clock.reading(context.now);
    }
}

/// Transitions. Each says whether it changed the room.
impl Room {
    pub fn start(&mut self, context: &Context) -> bool {
        let is_ready = !self.started && self.presence(Side::North, context) == Presence::Here;
        if is_ready {
            self.started = true;
            self.renew(context);
        }
        is_ready
    }

    pub fn act(&mut self, side: Side, action: Action, context: &Context) -> bool {
        let is_done = self.started
            && !self.whereabouts.contains(&Whereabouts::Left)
            && (action.deed != Deed::Claim || self.claim_in(context) == Some(0))
            && self.play.apply(side, action);
        if is_done {
            self.renew(context);
        }
        is_done
    }

    pub fn arrive(&mut self, side: Side, context: &Context) -> bool {
        let here = Whereabouts::On(context.node);
        let whereabouts = &mut self.whereabouts[side.index()];
        *whereabouts != Whereabouts::Left && std::mem::replace(whereabouts, here) != here
    }

    pub fn depart(&mut self, side: Side, context: &Context) -> bool {
        let was_here = self.whereabouts[side.index()] == Whereabouts::On(context.node);
        if was_here {
            self.whereabouts[side.index()] = Whereabouts::Away;
        }
        was_here
    }

    pub fn leave(&mut self, side: Side, context: &Context) -> bool {
        if self.whereabouts[side.index()] == Whereabouts::Left {
            return false;
        }
        self.play.apply(side, Action { game: self.play.game, deed: Deed::Resign });
        self.play.offer = None;
        self.whereabouts[side.index()] = Whereabouts::Left;
        self.renew(context);
        true
    }
}
