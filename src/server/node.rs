//! One running server's shared state, and how it reads and changes a room.

use super::census::Census;
use super::config::Limits;
use super::followed_rooms::FollowedRooms;
use super::followed_tournaments::FollowedTournaments;
use super::locks::{KeyLocks, Reservations, lock};
use super::mailbox::News;
use super::metrics::Metrics;
use super::push::{Pusher, ServerKey};
use super::random::random;
use super::rates::{Rates, Shortage};
use super::signed_in::SignedIn;
use super::store::{BATCH, Signal, Store, is_conflict, is_disk_full, is_unreadable_row};
use futures_util::future::{join_all, try_join_all};
use mancala_core::rules::Side;
use mancala_core::rules::Variant;
use mancala_net::protocol::{Code, Lobby, Overview, PlayerId, Refusal};
use mancala_net::room::cluster::{BEAT, Cluster, NodeId};
use mancala_net::room::{Context, DAY, Room, Timeouts};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

/// How far a room's version jumps when the database has lost its last changes. Other nodes may
/// hold later lost versions than this one does, and the jump must pass those too.
const VERSION_JUMP: u64 = 1_000;

pub struct Node {
    pub id: NodeId,
    pub limits: Limits,
    pub rates: Rates,
    pub store: Store,
    pub followed_rooms: FollowedRooms,
    pub signed_in: SignedIn,
    pub followed_tournaments: FollowedTournaments,
    pub metrics: Metrics,
    pub pusher: Pusher,
    pub server_key: tokio::sync::OnceCell<ServerKey>,
    /// Two tabs that ask for a seat with one secret take turns, so that it gets one room.
    pub key_locks: KeyLocks,
    pub tournament_locks: KeyLocks,
    pub reservations: Reservations,
    /// Seats whose sockets closed while the database could not be told.
    pub pending_disconnects: Mutex<Vec<(Code, Side)>>,
    /// The service as of the last beat.
    service: Mutex<(Cluster, Census)>,
    /// The games that have a leaderboard, and until when that is taken as known.
    ranked: Mutex<(Vec<Variant>, u64)>,
    /// Whether the database has failed since then, which makes the time since an outage.
    has_failed: AtomicBool,
    /// Whether its last failure was for want of room.
    is_disk_full: AtomicBool,
    /// Keeps players from foreseeing what is dealt.
    salt: u64,
}

/// Why a request was not carried out.
#[derive(Debug)]
pub enum Failure {
    Refused(Refusal),
    /// The request is to wait and be tried again, and gets this refusal only in the end.
    HeldBack(Refusal),
    Database(sqlx::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Failure {
        Failure::Refused(refusal)
    }
}

impl From<Shortage> for Failure {
    fn from(Shortage { refusal, may_pass }: Shortage) -> Failure {
        if may_pass { Failure::HeldBack(refusal) } else { Failure::Refused(refusal) }
    }
}

impl From<sqlx::Error> for Failure {
    fn from(cause: sqlx::Error) -> Failure {
        Failure::Database(cause)
    }
}

impl Node {
    pub async fn start(database: &str, limits: Limits, now: u64) -> sqlx::Result<Arc<Node>> {
        let store = Store::open(database).await?;
        let (id, cluster) = store.register_node(now).await?;
        Ok(Arc::new(Node {
            id,
            store,
            followed_rooms: FollowedRooms::default(),
            signed_in: SignedIn::default(),
            followed_tournaments: FollowedTournaments::default(),
            metrics: Metrics::new(),
            pusher: Pusher::new(limits.mock_push_service),
            server_key: Default::default(),
            rates: Rates::new(&limits),
            limits,
            key_locks: KeyLocks::new(),
            tournament_locks: KeyLocks::new(),
            reservations: Reservations::default(),
            pending_disconnects: Mutex::default(),
            ranked: Mutex::default(),
            service: Mutex::new((cluster, Census::default())),
            has_failed: AtomicBool::new(false),
            is_disk_full: AtomicBool::new(false),
            salt: random()?,
        }))
    }

    pub fn context(&self, now: u64) -> Context {
        let timeouts =
            Timeouts { claim: self.limits.claim_seconds * 1000, keep: self.limits.keep_days * DAY };
        let cluster = lock(&self.service).0.clone();
        Context { now, node: self.id, cluster, timeouts, seed: self.salt ^ now }
    }

    pub fn lobby(&self) -> Lobby {
        lock(&self.service).1.lobby
    }

    /// Every open Online tab asks for this again and again, so the database is asked once a minute.
    pub async fn overview(&self, now: u64) -> sqlx::Result<Overview> {
        let is_stale = {
            let (_, until) = &mut *lock(&self.ranked);
            (*until <= now).then(|| *until = now + 60_000).is_some()
        };
        if is_stale {
            let mut ranked = Vec::new();
            for &game in Variant::ALL {
                ranked.extend((!self.store.leaders(game, now).await?.is_empty()).then_some(game));
            }
            lock(&self.ranked).0 = ranked;
        }
        let casual_waiting = lock(&self.service).1.casual_waiting;
        Ok(Overview { casual_waiting, ranked: lock(&self.ranked).0.clone() })
    }

    /// The database has failed a beat or a request, so players may have been kept from moving.
    pub fn note_failure(&self, cause: &sqlx::Error) {
        self.store.note_corruption(cause);
        // Players can cause a conflict at will, and must not be able to stop the clocks.
        if !is_unreadable_row(cause) && !is_conflict(cause) {
            self.has_failed.store(true, Relaxed);
            self.is_disk_full.store(is_disk_full(cause), Relaxed);
        }
    }

    /// Whether a write has found no room since the last sound beat.
    pub fn is_disk_full(&self) -> bool {
        self.has_failed.load(Relaxed) && self.is_disk_full.load(Relaxed)
    }

    /// Reads a room from the database, and tells its sockets if it has changed.
    pub async fn read(&self, code: Code) -> sqlx::Result<Option<Arc<Room>>> {
        let cached = self.followed_rooms.get(code);
        let stored = self.store.room(code).await?;
        self.publish_read(code, cached, stored).await
    }

    /// Brings these rooms' sockets up to date. A row that cannot be read is skipped.
    pub async fn reread(&self, codes: &[Code]) -> sqlx::Result<()> {
        for codes in codes.chunks(BATCH) {
            let read = |&code| async move { self.skip_unreadable(self.read(code).await) };
            try_join_all(codes.iter().map(read)).await?;
        }
        Ok(())
    }

    /// Logs an unreadable row and gives `None` for it. Other errors pass through.
    pub fn skip_unreadable<T>(&self, result: sqlx::Result<T>) -> sqlx::Result<Option<T>> {
        match result {
            Err(cause) if is_unreadable_row(&cause) => {
                if self.rates.may_warn() {
                    tracing::warn!(%cause, "skipped a room that cannot be read");
                }
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    /// Publishes a room that was just read. `cached` is this node's copy from before the read.
    ///
    /// That copy was committed, so a row that is neither the same nor newer means that the database
    /// has lost changes, as after a failover to a replica that lagged. The row is still the truth,
    /// but clients ignore a lower version, so its version is raised past the lost ones.
    async fn publish_read(
        &self,
        code: Code,
        cached: Option<Arc<Room>>,
        mut stored: Option<Room>,
    ) -> sqlx::Result<Option<Arc<Room>>> {
        if let (Some(cached), Some(room)) = (&cached, &stored)
            && room.version <= cached.version
            && *room != **cached
        {
            if self.rates.may_warn() {
                tracing::warn!("the database has lost a room's last changes");
            }
            self.store.raise_version(code, cached.version + VERSION_JUMP).await?;
            self.store.notify(self.id, Signal::Changed(code));
            stored = self.store.room(code).await?;
        }
        let stored = stored.map(Arc::new);
        // A room that was not known before the read may have been made since, and not deleted.
        if stored.is_some() || cached.is_some() {
            self.followed_rooms.publish(code, stored.clone());
        }
        Ok(stored)
    }

    /// Applies a transition and writes the room back if nobody else has, or else tries again.
    /// Gives the room if it changed.
    ///
    /// The first try starts from this node's copy, which saves a read on nearly every move. That copy
    /// may be old, so a transition that refuses it is tried again on the database's.
    pub async fn change(
        &self,
        code: Code,
        now: u64,
        transition: impl Fn(&mut Room, &Context) -> bool,
    ) -> sqlx::Result<Option<Arc<Room>>> {
        let (mut cached, context) = (self.followed_rooms.get(code), self.context(now));
        loop {
            let is_cached = cached.is_some();
            let current = if is_cached { cached.take() } else { self.read(code).await? };
            let Some(before) = current else {
                self.followed_rooms.publish(code, None);
                return Ok(None);
            };
            let mut room = Room::clone(&before);
            if transition(&mut room, &context) {
                if let Some(written) = self.write(before, room, now).await? {
                    return Ok(Some(written));
                }
            } else if !is_cached {
                return Ok(None);
            }
        }
    }

    /// Writes a room's next version unless somebody else has, and tells everyone concerned.
    pub async fn write(
        &self,
        before: Arc<Room>,
        after: Room,
        now: u64,
    ) -> sqlx::Result<Option<Arc<Room>>> {
        let Some(room) = self.store.write(before.clone(), after, now).await? else {
            return Ok(None);
        };
        self.announce(room.code, Some(room.clone()));
        if room.is_playing() && !before.is_playing() {
            self.metrics.games.inc();
        }
        if before.is_playing() && room.game.is_over() {
            self.metrics.ended(&room);
        }
        if room.has_started() && (!before.has_started() || room.players != before.players) {
            self.tell_profiles_of(&room);
        }
        if room.game.rating_changes.is_some() && before.game.rating_changes.is_none() {
            room.players.iter().flatten().for_each(|player| self.announce_profile(player.id));
        }
        Ok(Some(room))
    }

    /// Tells every node's sockets of a committed change.
    pub fn announce(&self, code: Code, room: Option<Arc<Room>>) {
        self.followed_rooms.publish(code, room);
        self.store.notify(self.id, Signal::Changed(code));
    }

    /// Has the players' other sockets follow the room too.
    pub fn tell_profiles_of(&self, room: &Room) {
        for player in room.players.iter().flatten() {
            self.signed_in.post(player.id, News::Seated(room.code));
            self.store.notify(self.id, Signal::Seated(player.id, room.code));
        }
    }

    /// Tells a profile's sockets on every node that it has changed.
    pub fn announce_profile(&self, id: PlayerId) {
        self.signed_in.post(id, News::Profile);
        self.store.notify(self.id, Signal::Profile(id));
    }

    /// Acts on what other nodes have said.
    pub async fn hear(&self, signals: Vec<(NodeId, Signal)>, now: u64) -> sqlx::Result<()> {
        let mut changed = Vec::new();
        for (node, signal) in signals {
            match signal {
                Signal::Beat => {}
                Signal::Changed(code) => {
                    changed.extend(self.followed_rooms.get(code).map(|_| code))
                }
                Signal::Spectators(code, count) => {
                    self.followed_rooms.note_spectators_elsewhere(code, node, count, now);
                }
                Signal::Reaction(code, side, it) => {
                    _ = self.followed_rooms.react(code, side, it, now)
                }
                Signal::Profile(id) => self.signed_in.post(id, News::Profile),
                Signal::Seated(id, code) => self.signed_in.post(id, News::Seated(code)),
            }
        }
        changed.sort_unstable();
        changed.dedup();
        self.reread(&changed).await
    }

    /// Tells the other nodes that this one is alive, and learns which of them are.
    pub async fn beat(&self, now: u64) -> sqlx::Result<()> {
        let has_failed = self.has_failed.load(Relaxed);
        let service =
            self.store.beat(self.id, &self.followed_rooms.census(), has_failed, now).await?;
        // A listener that hears nothing, not even this, knows that its connection is dead.
        self.store.notify(self.id, Signal::Beat);
        for (code, count) in self.followed_rooms.count_spectators(now) {
            self.store.notify(self.id, Signal::Spectators(code, count));
        }
        let (clock, live) = (service.0.clock, service.0.live.clone());
        let (before, _) = std::mem::replace(&mut *lock(&self.service), service);
        self.has_failed.fetch_and(!has_failed, Relaxed);
        let has_clock_paused = clock.at > now + BEAT && clock.at != before.clock.at;
        if has_clock_paused || live != before.live {
            tracing::info!(
                nodes = live.len(),
                "the clocks wait, as a node or the database came or went"
            );
            self.followed_rooms.wake_all();
            self.followed_tournaments.wake_all();
        }
        Ok(())
    }

    /// Lets fall the flags that are due. Every node does so, and the first write wins.
    pub async fn check_flags(&self, now: u64) -> sqlx::Result<()> {
        // The next beat will take back the time since the last.
        if self.has_failed.load(Relaxed) {
            return Ok(());
        }
        let codes = self.store.rooms_to_check(self.context(now).reading()).await?;
        let check = |code| async move {
            self.skip_unreadable(self.change(code, now, Room::check_flag).await)
        };
        join_all(codes.into_iter().map(check)).await.into_iter().try_for_each(|done| done.map(drop))
    }
}
