//! One client's conversation with the server, apart from its socket and its timers.

use super::hub::Watch;
use super::limits::{Bucket, Peer, Rate};
use super::node::{Failure, Node};
use crate::protocol::{
    Action, ActionKind, PING_INTERVAL, Presence, Refusal, Reply, Request, SeatRequest, Secret, v1,
};
use crate::room::{Room, SeatKey};
use crate::rules::Side;
use sha2::{Digest, Sha256};
use std::sync::Arc;

/// A queueing client is pinged this often, and each answer looks for an opponent again.
const QUEUE_PING_INTERVAL: u64 = 2_000;
/// How long a paired quick match waits for its host's sign of life.
const PAIRING_PATIENCE: u64 = 5_000;

pub struct Session {
    node: Arc<Node>,
    peer: Peer,
    messages: Bucket,
    is_greeted: bool,
    watch: Option<Watch>,
    queue: Option<Queue>,
    replies: Vec<Reply>,
}

/// A wish for a quick match, which outlives rooms whose other player turns out to have gone.
struct Queue {
    key: SeatKey,
    /// When this socket saw both seats taken.
    paired_at: Option<u64>,
}

/// Whether the socket closes after this refusal.
pub fn is_fatal(refusal: Refusal) -> bool {
    use Refusal::{Malformed, TooFast, TooLong, TooManyConnections, Unavailable, Version};
    matches!(refusal, Version | Malformed | TooLong | TooFast | TooManyConnections | Unavailable)
}

/// A secret's SHA-256 in hex: all that the server keeps of it. The secret is 128 random bits, so
/// a slow hash would add nothing.
fn key_of(secret: Secret) -> SeatKey {
    SeatKey(format!("{:x}", Sha256::digest(secret.0)))
}

impl Session {
    pub fn new(node: Arc<Node>, peer: Peer) -> Session {
        let (messages, replies) = Default::default();
        Session { node, peer, messages, is_greeted: false, watch: None, queue: None, replies }
    }

    pub fn ping_interval(&self) -> u64 {
        let usual = if self.queue.is_some() { QUEUE_PING_INTERVAL } else { PING_INTERVAL };
        usual.min(self.node.limits.silence_seconds * 1000 / 3)
    }

    /// The answer to a message or, given `None`, to a frame that says nothing.
    pub async fn receive(&mut self, text: Option<&str>, now: u64) -> Vec<Reply> {
        let result = self.handle(text, now).await;
        self.answer(result, now)
    }

    /// Waits until [`Session::news`] has something to say.
    pub async fn changed(&mut self) {
        match &mut self.watch {
            Some(watch) => _ = watch.latest.changed().await,
            None => std::future::pending().await,
        }
    }

    pub async fn news(&mut self, now: u64) -> Vec<Reply> {
        let result = self.show(now).await;
        self.answer(result, now)
    }

    /// Leaves the seat empty, though still held.
    pub async fn stand_up(&mut self, now: u64) {
        self.queue = None;
        if let Some((code, side)) = self.watch.take().map(|watch| (watch.code, watch.side)) {
            self.node.vacate(code, side, now).await;
        }
    }

    fn answer(&mut self, result: Result<(), Failure>, now: u64) -> Vec<Reply> {
        match result {
            Ok(()) => {}
            Err(Failure::Refused(refusal)) => self.replies.push(Reply::Refused(refusal)),
            Err(Failure::Database(cause)) => {
                if self.node.may_warn(now) {
                    tracing::error!(%cause, "the database failed a request");
                }
                self.replies.push(Reply::Refused(Refusal::Unavailable));
            }
        }
        std::mem::take(&mut self.replies)
    }

    async fn handle(&mut self, text: Option<&str>, now: u64) -> Result<(), Failure> {
        let count = self.node.limits.max_messages_per_second;
        if !self.messages.take(Rate { count, period: 1_000, burst: 3 }, now) {
            return Err(Refusal::TooFast.into());
        }
        let Some(text) = text else { return Ok(()) };
        match v1::decode_request(text)? {
            Request::Hello => {
                self.is_greeted = true;
                self.replies.push(Reply::Welcome);
                Ok(())
            }
            _ if !self.is_greeted => Err(Refusal::Malformed.into()),
            Request::Seat(secret, request) => {
                let (node, key) = (&self.node, key_of(secret));
                let room = match request {
                    SeatRequest::Create(rules) => node.create(&key, rules, self.peer, now).await?,
                    SeatRequest::Quick => match node.returning(&key, self.peer, now).await? {
                        Some(room) => Arc::new(room),
                        None => node.seek(&key, now).await?,
                    },
                    SeatRequest::Join(code) => node.join(&key, code, self.peer, now).await?,
                    SeatRequest::Resume(code) => node.resume(&key, code).await?,
                    SeatRequest::Leave => return self.leave(&key, secret.tag(), now).await,
                };
                self.sit(room, key, now).await
            }
            Request::Act(action) => self.act(action, now).await,
            Request::Pong(_) if self.queue.is_some() => self.keep_queueing(now).await,
            Request::Pong(version) if self.room().is_some_and(|room| room.version != version) => {
                self.show(now).await
            }
            Request::Pong(_) => Ok(()),
        }
    }

    fn room(&self) -> Option<Arc<Room>> {
        self.watch.as_ref()?.latest.borrow().clone()
    }

    async fn sit(&mut self, room: Arc<Room>, key: SeatKey, now: u64) -> Result<(), Failure> {
        let (code, side) = (room.code, room.side_of(&key).ok_or(Refusal::Unknown)?);
        if self.watch.as_ref().is_none_or(|watch| (watch.code, watch.side) != (code, side)) {
            self.stand_up(now).await;
            self.queue = room.is_queueing().then_some(Queue { key, paired_at: None });
            self.watch = Some(self.node.hub.watch(room, side));
        }
        let context = self.node.context(now);
        self.node.change(code, |room| room.connect(side, &context)).await?;
        self.show(now).await
    }

    async fn leave(&mut self, key: &SeatKey, tag: u32, now: u64) -> Result<(), Failure> {
        let side = self.watch.as_ref().map(|watch| watch.side);
        let is_seated = self.room().is_some_and(|room| room.side_of(key) == side);
        self.node.leave(key, now).await?;
        if is_seated || self.queue.as_ref().is_some_and(|queue| queue.key == *key) {
            (self.watch, self.queue) = (None, None);
        }
        self.replies.push(Reply::Left(tag));
        Ok(())
    }

    async fn act(&mut self, action: Action, now: u64) -> Result<(), Failure> {
        let &Watch { code, side, .. } = self.watch.as_ref().ok_or(Refusal::Rejected)?;
        let (context, metrics) = (self.node.context(now), &self.node.metrics);
        let is_done = self.node.change(code, |room| room.act(side, action, &context)).await?;
        match action.kind {
            _ if !is_done => self.replies.push(Reply::Refused(Refusal::Rejected)),
            ActionKind::Move { .. } => _ = metrics.moves.inc(),
            ActionKind::Rematch
                if self.room().is_some_and(|room| room.game.number > action.game) =>
            {
                metrics.games.inc();
            }
            _ => {}
        }
        self.show(now).await
    }

    /// The client has just shown that it is alive, which is what starts or renews a quick match.
    /// One that has silently gone never gets here, so nobody is left facing it.
    async fn keep_queueing(&mut self, now: u64) -> Result<(), Failure> {
        let (Some(Queue { key, paired_at }), Some(watch)) = (&self.queue, &self.watch) else {
            return Ok(());
        };
        let (node, key) = (&self.node, key.clone());
        if let Some(paired_at) = *paired_at {
            let context = node.context(now);
            if watch.side == Side::South
                && node.change(watch.code, |room| room.start(&context)).await?
            {
                node.metrics.games.inc();
                return self.show(now).await;
            }
            if now < paired_at + PAIRING_PATIENCE {
                return Ok(());
            }
            node.withdraw(watch.code, Room::is_queueing, now).await?;
        }
        let room = node.seek(&key, now).await?;
        self.sit(room, key, now).await
    }

    /// Tells the client of its room as it now is.
    async fn show(&mut self, now: u64) -> Result<(), Failure> {
        let Some(watch) = &mut self.watch else { return Ok(()) };
        let (context, side) = (self.node.context(now), watch.side);
        // Another tab on another node has gone, or this seat's last socket left after it came.
        let is_missed = |room: &Arc<Room>| room.presence(side, &context) == Presence::Away;
        if watch.latest.borrow().as_ref().is_some_and(is_missed) {
            self.node.change(watch.code, |room| room.connect(side, &context)).await?;
        }
        let room = watch.latest.borrow_and_update().clone();
        match (room, &mut self.queue) {
            (Some(room), Some(queue)) if room.is_queueing() => {
                let is_newly_paired = room.guest().is_some() && queue.paired_at.is_none();
                queue.paired_at = queue.paired_at.or(is_newly_paired.then_some(now));
                let must_answer = is_newly_paired && side == Side::South;
                self.replies.push(if must_answer { Reply::Ping } else { Reply::Queued });
            }
            (Some(room), queue) => {
                *queue = None;
                self.replies.push(Reply::Room(room.snapshot(side, &context)));
            }
            (None, Some(queue)) => {
                queue.paired_at = None;
                self.replies.push(Reply::Ping);
            }
            (None, None) => {
                self.watch = None;
                return Err(Refusal::Expired.into());
            }
        }
        Ok(())
    }
}
