//! The rooms that this node's sockets follow, each as last read or written, and who follows them.

use super::census::Census;
use super::connections::Peer;
use super::locks::lock;
use super::mailbox::{Mailbox, News};
use mancala_core::rules::Side;
use mancala_net::protocol::{Code, REACTION_INTERVAL, Reaction, Viewer};
use mancala_net::room::Room;
use mancala_net::room::cluster::{NodeId, STALE};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

/// `None` once the room is deleted.
type Latest = Option<Arc<Room>>;

#[derive(Clone, Default)]
pub struct FollowedRooms(Arc<Shared>);

#[derive(Default)]
struct Shared {
    entries: Mutex<HashMap<Code, Entry>>,
    /// The rooms whose spectators have yet to be woken.
    for_spectators: Mutex<Vec<Code>>,
    spectators_have_news: tokio::sync::Notify,
}

#[derive(Default)]
struct Entry {
    latest: Latest,
    players: Vec<(Side, Peer, Arc<Mailbox>)>,
    spectators: Vec<Arc<Mailbox>>,
    /// The spectators on each other node, and when it said so.
    elsewhere: Vec<(NodeId, u32, u64)>,
    /// All the spectators, as of the last beat. Counting each arrival at once would send a crowd's
    /// every member a message for every other.
    audience: u32,
    /// By side.
    may_react_at: [u64; 2],
}

/// One socket's place among a room's followers, until it is dropped.
pub struct Subscription {
    pub code: Code,
    /// `None` for a spectator.
    side: Option<Side>,
    mailbox: Arc<Mailbox>,
    followed_rooms: FollowedRooms,
}

impl FollowedRooms {
    fn with_entry<T>(&self, code: Code, work: impl FnOnce(&mut Entry) -> T) -> Option<T> {
        lock(&self.0.entries).get_mut(&code).map(work)
    }

    /// A change made just before this is not seen, so the caller must read or write the room next.
    pub fn subscribe(
        &self,
        room: Arc<Room>,
        viewer: Viewer,
        peer: Peer,
        mailbox: &Arc<Mailbox>,
    ) -> Subscription {
        let (code, side) = (room.code, (viewer != Viewer::Spectator).then(|| viewer.side()));
        let mut entries = lock(&self.0.entries);
        let entry = entries.entry(code).or_insert(Entry { latest: Some(room), ..Entry::default() });
        match side {
            Some(side) => entry.players.push((side, peer, mailbox.clone())),
            None => entry.spectators.push(mailbox.clone()),
        }
        Subscription { code, side, mailbox: mailbox.clone(), followed_rooms: self.clone() }
    }

    pub fn get(&self, code: Code) -> Latest {
        self.with_entry(code, |entry| entry.latest.clone())?
    }

    pub fn has_socket(&self, code: Code, side: Side) -> bool {
        self.with_entry(code, |entry| entry.has_socket(side)) == Some(true)
    }

    pub fn has_socket_from(&self, code: Code, side: Side, peer: Peer) -> bool {
        let has = |entry: &mut Entry| entry.players.iter().any(|it| (it.0, it.1) == (side, peer));
        self.with_entry(code, has) == Some(true)
    }

    pub fn codes(&self) -> Vec<Code> {
        lock(&self.0.entries).keys().copied().collect()
    }

    /// Wakes the room's sockets, unless they have this version or a later one.
    pub fn publish(&self, code: Code, room: Latest) {
        self.with_entry(code, |entry| {
            let is_newer = match (&entry.latest, &room) {
                (Some(old), Some(new)) => new.version > old.version,
                (old, _) => old.is_some(),
            };
            if is_newer {
                entry.latest = room;
                self.wake(code, entry);
            }
        });
    }

    fn wake(&self, code: Code, entry: &Entry) {
        entry.players.iter().for_each(|(.., mailbox)| mailbox.post(News::Room(code)));
        if !entry.spectators.is_empty() {
            lock(&self.0.for_spectators).push(code);
            self.0.spectators_have_news.notify_one();
        }
    }

    /// Wakes every socket. Presence and countdowns depend on the live nodes as well as on the room.
    pub fn wake_all(&self) {
        lock(&self.0.entries).iter().for_each(|(&code, entry)| self.wake(code, entry));
    }

    /// Passes a reaction to the opponent's sockets, unless it comes too soon after the last.
    pub fn react(&self, code: Code, side: Side, reaction: Reaction, now: u64) -> bool {
        let react = |entry: &mut Entry| {
            if now < entry.may_react_at[side.index()] {
                return false;
            }
            // A little less than the client waits, since the network bunches messages.
            entry.may_react_at[side.index()] = now + REACTION_INTERVAL * 3 / 4;
            for (.., mailbox) in entry.players.iter().filter(|it| it.0 != side) {
                mailbox.post(News::Reaction(code, reaction));
            }
            true
        };
        self.with_entry(code, react) == Some(true)
    }

    pub fn census(&self) -> Census {
        let entries = lock(&self.0.entries);
        Census::of(entries.values().filter_map(|entry| {
            Some((entry.latest.as_deref()?, Side::ALL.map(|side| entry.has_socket(side))))
        }))
    }
}

/// Spectators. They are woken apart from the players and a few at a time, so that no crowd stands
/// between a move and the opponent.
impl FollowedRooms {
    pub async fn spectators_have_news(&self) {
        self.0.spectators_have_news.notified().await;
    }

    /// What to post, and to whom.
    pub fn take_spectators_news(&self) -> Vec<(Arc<Mailbox>, News)> {
        let mut codes = std::mem::take(&mut *lock(&self.0.for_spectators));
        codes.sort_unstable();
        codes.dedup();
        let for_room = |code| {
            let spectators = self.with_entry(code, |entry| entry.spectators.clone());
            spectators.into_iter().flatten().map(move |mailbox| (mailbox, News::Watched(code)))
        };
        codes.into_iter().flat_map(for_room).collect()
    }

    pub fn note_spectators_elsewhere(&self, code: Code, node: NodeId, count: u32, now: u64) {
        self.with_entry(code, |entry| {
            entry.elsewhere.retain(|it| it.0 != node);
            entry.elsewhere.push((node, count, now));
        });
    }

    /// Brings each room's count up to date, and gives this node's own share of those that have any.
    pub fn count_spectators(&self, now: u64) -> Vec<(Code, u32)> {
        let mut shares = Vec::new();
        for (&code, entry) in lock(&self.0.entries).iter_mut() {
            entry.elsewhere.retain(|&(.., told_at)| now < told_at + STALE);
            let here = entry.spectators.len() as u32;
            let audience = entry.elsewhere.iter().map(|it| it.1).fold(here, u32::saturating_add);
            if std::mem::replace(&mut entry.audience, audience) != audience {
                self.wake(code, entry);
            }
            shares.extend((here > 0).then_some((code, here)));
        }
        shares
    }
}

impl Entry {
    fn has_socket(&self, side: Side) -> bool {
        self.players.iter().any(|it| it.0 == side)
    }
}

impl Subscription {
    pub fn room(&self) -> Latest {
        self.followed_rooms.get(self.code)
    }

    /// The room and the number of its spectators, which are then no longer news.
    pub fn read(&self) -> Option<(Arc<Room>, u32)> {
        let news = if self.side.is_some() { News::Room } else { News::Watched };
        self.followed_rooms.with_entry(self.code, |entry| {
            self.mailbox.forget(news(self.code));
            // A spectator who has come since the last beat still counts themselves.
            let audience = entry.audience.max(self.side.is_none().into());
            Some((entry.latest.clone()?, audience))
        })?
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut entries = lock(&self.followed_rooms.0.entries);
        let Some(entry) = entries.get_mut(&self.code) else { return };
        let is_mine = |mailbox: &Arc<Mailbox>| Arc::ptr_eq(mailbox, &self.mailbox);
        match self.side {
            Some(side) => entry.players.retain(|it| it.0 != side || !is_mine(&it.2)),
            None => entry.spectators.retain(|mailbox| !is_mine(mailbox)),
        }
        if entry.players.is_empty() && entry.spectators.is_empty() {
            entries.remove(&self.code);
        }
    }
}
