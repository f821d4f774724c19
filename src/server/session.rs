//! One client's conversation with the server, apart from its socket and its timers.

use super::conduct::Conduct;
use super::connections::Peer;
use super::hub::Watch;
use super::node::{Failure, Node};
use super::rates::SingleLimiter;
use crate::protocol::{
    Action, ActionKind, Code, Forfeit, PING_INTERVAL, Presence, Refusal, Reply, Request,
    SeatRequest, Secret, v1,
};
use crate::room::{Room, SeatKey};
use crate::rules::Side;
use sha2::{Digest, Sha256};
use std::sync::Arc;

/// A queueing client is pinged this often, and each answer looks for an opponent again.
const QUEUE_PING_INTERVAL: u64 = 2_000;
/// How long a paired quick match waits for its host's sign of life.
const PAIRING_TIMEOUT: u64 = 5_000;

pub struct Session {
    node: Arc<Node>,
    peer: Peer,
    messages: SingleLimiter,
    conduct: Conduct,
    is_greeted: bool,
    seat: Option<Seat>,
    search: Option<Search>,
    replies: Vec<Reply>,
}

/// The seat that the socket last asked for.
struct Seat {
    key: SeatKey,
    watch: Watch,
    /// The queue gave this socket the seat, and it has not made a move yet.
    owes_move: bool,
}

impl Seat {
    fn room(&self) -> Option<Arc<Room>> {
        self.watch.latest.borrow().clone()
    }

    /// False if the database has lost the change that seated this player.
    fn is_held_in(&self, room: &Room) -> bool {
        room.side_of(&self.key) == Some(self.watch.side)
    }
}

/// A search for a quick match. It may go through several rooms, if a partner turns out to have
/// gone, and has none until [`Conduct`] lets the client into the queue.
struct Search {
    key: SeatKey,
    /// When the key had last left the queue, as of the client's request.
    known_exit: Option<u64>,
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
        Session {
            peer,
            messages: node.rates.message_limiter(),
            conduct: Conduct::new(peer),
            is_greeted: false,
            seat: None,
            search: None,
            replies: Vec::new(),
            node,
        }
    }

    pub fn ping_interval(&self) -> u64 {
        let usual = if self.search.is_some() { QUEUE_PING_INTERVAL } else { PING_INTERVAL };
        usual.min(self.node.limits.silence_seconds * 1000 / 3)
    }

    /// The answer to a message or, given `None`, to a frame that says nothing.
    pub async fn receive(&mut self, text: Option<&str>, now: u64) -> Vec<Reply> {
        let result = self.handle(text, now).await;
        self.take_replies(result)
    }

    /// Waits until the room changes. The caller then sends what [`Session::on_change`] gives.
    pub async fn changed(&mut self) {
        match &mut self.seat {
            Some(seat) => _ = seat.watch.latest.changed().await,
            None => std::future::pending().await,
        }
    }

    pub async fn on_change(&mut self, now: u64) -> Vec<Reply> {
        let result = self.send_room(now).await;
        self.take_replies(result)
    }

    /// Takes the socket out of its seat and out of the queue. The seat is still the player's.
    pub async fn disconnect(&mut self, now: u64) {
        self.search = None;
        if let Some((code, side)) = self.drop_seat(now) {
            self.node.disconnect(code, side, now).await;
        }
    }

    /// Stops watching the room, and notes whether that is walking out of a quick match.
    fn drop_seat(&mut self, now: u64) -> Option<(Code, Side)> {
        let seat = self.seat.take()?;
        let (node, Watch { code, side, .. }) = (&self.node, &seat.watch);
        let is_walkout = |room: Arc<Room>| match room.game.forfeit {
            _ if !room.has_started() || room.game.number > 1 => false,
            Some((loser, Forfeit::Idle)) => loser == *side,
            Some((loser, Forfeit::Resigned)) if loser != *side => false,
            // Giving up on an opponent who has gone is no fault.
            _ => room.presence(side.other(), &node.context(now)) == Presence::Here,
        };
        if seat.owes_move && seat.room().is_some_and(is_walkout) {
            let is_same_address = node.hub.has_socket_from(*code, side.other(), self.peer);
            self.conduct.walked_out(&node.rates, is_same_address, now);
        }
        Some((*code, *side))
    }

    fn take_replies(&mut self, result: Result<(), Failure>) -> Vec<Reply> {
        match result {
            Ok(()) => {}
            Err(Failure::Refused(refusal)) => self.replies.push(Reply::Refused(refusal)),
            Err(Failure::Database(cause)) => {
                self.node.store.note_corruption(&cause);
                if self.node.rates.may_warn() {
                    tracing::error!(%cause, "the database failed a request");
                }
                self.replies.push(Reply::Refused(Refusal::Unavailable));
            }
        }
        std::mem::take(&mut self.replies)
    }

    async fn handle(&mut self, text: Option<&str>, now: u64) -> Result<(), Failure> {
        self.messages.check().map_err(|_| Refusal::TooFast)?;
        let Some(text) = text else { return Ok(()) };
        let request = v1::decode_request(text)?;
        if matches!(request, Request::Act(_) | Request::Pong(_)) {
            self.conduct.answered(&self.node.rates);
        }
        match request {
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
                    SeatRequest::Join(code) => node.join(&key, code, self.peer, now).await?,
                    SeatRequest::Resume(code) => node.resume(&key, code).await?,
                    SeatRequest::Quick => return self.quick(key, now).await,
                    SeatRequest::Leave => return self.leave(&key, secret.tag(), now).await,
                };
                self.take_seat(room, key, now).await
            }
            Request::Act(action) => self.act(action, now).await,
            Request::Pong(_) if self.search.is_some() => self.continue_search(now).await,
            Request::Pong(version) if self.room().is_some_and(|room| room.version != version) => {
                self.send_room(now).await
            }
            Request::Pong(_) => Ok(()),
        }
    }

    fn room(&self) -> Option<Arc<Room>> {
        self.seat.as_ref()?.room()
    }

    async fn take_seat(&mut self, room: Arc<Room>, key: SeatKey, now: u64) -> Result<(), Failure> {
        let (code, side) = (room.code, room.side_of(&key).ok_or(Refusal::Unknown)?);
        if self.seat.as_ref().is_none_or(|seat| seat.watch.code != code || seat.key != key) {
            let (search, owes_move) = (self.search.take(), room.is_queueing());
            self.disconnect(now).await;
            self.search = match search {
                _ if !room.is_queueing() => None,
                Some(search) if search.key == key => Some(Search { paired_at: None, ..search }),
                _ => Some(self.new_search(&key).await?),
            };
            self.seat =
                Some(Seat { key, watch: self.node.hub.watch(room, side, self.peer), owes_move });
        }
        let context = self.node.context(now);
        self.node.change(code, |room| room.connect(side, &context)).await?;
        self.send_room(now).await
    }

    async fn leave(&mut self, key: &SeatKey, tag: u32, now: u64) -> Result<(), Failure> {
        self.node.leave(key, self.peer, now).await?;
        self.search.take_if(|search| search.key == *key);
        if self.seat.as_ref().is_some_and(|seat| seat.key == *key) {
            self.drop_seat(now);
        }
        self.replies.push(Reply::Left(tag));
        Ok(())
    }

    async fn act(&mut self, action: Action, now: u64) -> Result<(), Failure> {
        let seat = self.seat.as_mut().ok_or(Refusal::Rejected)?;
        let (context, metrics) = (self.node.context(now), &self.node.metrics);
        let act =
            |room: &mut Room| seat.is_held_in(room) && room.act(seat.watch.side, action, &context);
        let is_done = self.node.change(seat.watch.code, act).await?;
        match action.kind {
            _ if !is_done => self.replies.push(Reply::Refused(Refusal::Rejected)),
            ActionKind::Move { .. } => {
                seat.owes_move = false;
                metrics.moves.inc();
            }
            ActionKind::Rematch
                if seat.room().is_some_and(|room| room.game.number > action.game) =>
            {
                metrics.games.inc();
            }
            _ => {}
        }
        self.send_room(now).await
    }

    /// Tells the client of its room as it now is.
    async fn send_room(&mut self, now: u64) -> Result<(), Failure> {
        let Some(seat) = &mut self.seat else { return Ok(()) };
        let (context, side) = (self.node.context(now), seat.watch.side);
        // The seat can say "away" while this socket is in it, when the player's other tab has
        // closed on another node, or an older socket's disconnection was recorded late.
        let is_wrongly_away =
            |room: &Room| seat.is_held_in(room) && room.presence(side, &context) == Presence::Away;
        if seat.room().is_some_and(|room| is_wrongly_away(&room)) {
            let connect = |room: &mut Room| seat.is_held_in(room) && room.connect(side, &context);
            self.node.change(seat.watch.code, connect).await?;
        }
        let room = seat.watch.latest.borrow_and_update().clone();
        match (room.filter(|room| seat.is_held_in(room)), &mut self.search) {
            (Some(room), search) if !room.is_queueing() => {
                *search = None;
                self.replies.push(Reply::Room(room.snapshot(side, &context)));
            }
            (Some(room), Some(search)) => {
                let is_newly_paired = room.guest().is_some() && search.paired_at.is_none();
                search.paired_at = search.paired_at.or(is_newly_paired.then_some(now));
                let must_answer = is_newly_paired && side == Side::South;
                self.replies.push(if must_answer { Reply::Ping } else { Reply::Queued });
            }
            // The place in the queue has gone. The client's answer will look for another.
            (None, Some(search)) => {
                search.paired_at = None;
                self.replies.push(Reply::Ping);
            }
            (_, None) => {
                self.disconnect(now).await;
                return Err(Refusal::Expired.into());
            }
        }
        Ok(())
    }
}

/// The quick-match queue.
impl Session {
    async fn new_search(&self, key: &SeatKey) -> sqlx::Result<Search> {
        let known_exit = self.node.store.queue_exit(key).await?;
        Ok(Search { key: key.clone(), known_exit, paired_at: None })
    }

    async fn quick(&mut self, key: SeatKey, now: u64) -> Result<(), Failure> {
        let node = self.node.clone();
        let new_search = self.new_search(&key).await?;
        let repeated = self.search.as_mut().filter(|search| search.key == key);
        let is_repeat = repeated.is_some();
        if let Some(search) = repeated {
            search.known_exit = new_search.known_exit;
        }
        if let Some(room) = node.store.room_of(&key).await? {
            return self.take_seat(Arc::new(room), key, now).await;
        }
        if !is_repeat {
            node.count_new_room(self.peer, now)?;
            // A player who looks for a new opponent is no longer waiting for a rematch.
            if let Some(Seat { watch, .. }) = &self.seat {
                node.change(watch.code, |room| room.withdraw_offer(watch.side)).await?;
            }
            self.disconnect(now).await;
            self.search = Some(new_search);
            if self.conduct.admit_at_once(&node.rates, now) {
                return self.find_opponent(now).await;
            }
        }
        self.replies.extend([Reply::Queued, Reply::Ping]);
        Ok(())
    }

    /// The client has just shown that it is alive, which is what starts or renews a quick match.
    /// One that has silently gone never gets here, so nobody is left facing it.
    async fn continue_search(&mut self, now: u64) -> Result<(), Failure> {
        let (node, context) = (&self.node, self.node.context(now));
        match (&self.seat, self.search.as_ref().and_then(|search| search.paired_at)) {
            (None, _) if !self.conduct.may_queue(&node.rates, now) => return Ok(()),
            (Some(Seat { watch, .. }), Some(paired_at)) => {
                if watch.side == Side::South
                    && node.change(watch.code, |room| room.start(&context)).await?
                {
                    node.metrics.games.inc();
                    return self.send_room(now).await;
                }
                if now < paired_at + PAIRING_TIMEOUT {
                    return Ok(());
                }
                node.remove_from_queue(watch.code, now).await?;
            }
            _ => {}
        }
        self.find_opponent(now).await
    }

    async fn find_opponent(&mut self, now: u64) -> Result<(), Failure> {
        let Some(Search { key, known_exit, .. }) = &self.search else { return Ok(()) };
        match self.node.find_opponent(key, *known_exit, now).await {
            Ok(room) => self.take_seat(room, key.clone(), now).await,
            Err(Failure::Refused(refusal)) => {
                self.disconnect(now).await;
                Err(refusal.into())
            }
            Err(failure) => Err(failure),
        }
    }
}
