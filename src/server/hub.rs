//! The rooms that this node's sockets are watching, each as last read or written.

use super::connections::Peer;
use crate::protocol::Code;
use crate::room::Room;
use crate::rules::Side;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::sync::watch;

/// `None` once the room is deleted. A slow socket skips versions, so nothing queues up behind it.
type Latest = Option<Arc<Room>>;

#[derive(Clone, Default)]
pub struct Hub(Arc<Mutex<HashMap<Code, Entry>>>);

struct Entry {
    latest: watch::Sender<Latest>,
    /// The address of each socket in the room, by side.
    sockets: [Vec<Peer>; 2],
}

/// One socket's view of a room.
pub struct Watch {
    pub code: Code,
    pub side: Side,
    pub latest: watch::Receiver<Latest>,
    peer: Peer,
    hub: Hub,
}

impl Hub {
    fn entries(&self) -> MutexGuard<'_, HashMap<Code, Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A change made just before this is not seen, so the caller must read or write the room next.
    pub fn watch(&self, room: Arc<Room>, side: Side, peer: Peer) -> Watch {
        let code = room.code;
        let mut entries = self.entries();
        let new = || Entry { latest: watch::Sender::new(Some(room)), sockets: Default::default() };
        let entry = entries.entry(code).or_insert_with(new);
        entry.sockets[side.index()].push(peer);
        Watch { code, side, latest: entry.latest.subscribe(), peer, hub: self.clone() }
    }

    pub fn get(&self, code: Code) -> Latest {
        self.entries().get(&code)?.latest.borrow().clone()
    }

    pub fn has_socket(&self, code: Code, side: Side) -> bool {
        self.entries().get(&code).is_some_and(|entry| !entry.sockets[side.index()].is_empty())
    }

    pub fn has_socket_from(&self, code: Code, side: Side, peer: Peer) -> bool {
        self.entries().get(&code).is_some_and(|entry| entry.sockets[side.index()].contains(&peer))
    }

    pub fn codes(&self) -> Vec<Code> {
        self.entries().keys().copied().collect()
    }

    /// Wakes the room's sockets, unless they have this version or a later one.
    pub fn publish(&self, code: Code, room: Latest) {
        let Some(latest) = self.entries().get(&code).map(|entry| entry.latest.clone()) else {
            return;
        };
        latest.send_if_modified(|latest| {
            let is_newer = match (&*latest, &room) {
                (Some(old), Some(new)) => new.version > old.version,
                (old, _) => old.is_some(),
            };
            if is_newer {
                *latest = room;
            }
            is_newer
        });
    }

    /// Wakes every socket. Presence and countdowns depend on the live nodes as well as on the room.
    pub fn wake_all(&self) {
        self.entries().values().for_each(|entry| entry.latest.send_modify(|_| {}));
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let mut entries = self.hub.entries();
        let Some(entry) = entries.get_mut(&self.code) else { return };
        let sockets = &mut entry.sockets[self.side.index()];
        if let Some(index) = sockets.iter().position(|&peer| peer == self.peer) {
            sockets.swap_remove(index);
        }
        if entry.sockets.iter().all(Vec::is_empty) {
            entries.remove(&self.code);
        }
    }
}
