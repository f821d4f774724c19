//! What keeps one node's own requests out of each other's way. Between nodes, conditional writes do.

use mancala_net::protocol::Code;
use std::collections::HashSet;
use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::{Mutex, MutexGuard, PoisonError};

const STRIPES: usize = 4096;

/// Nothing that the server locks is left half changed by a panic.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes requests with the same key take turns. Different keys may share a lock, so a task must
/// hold only one at a time.
pub struct KeyLocks {
    stripes: Vec<tokio::sync::Mutex<()>>,
    hasher: RandomState,
}

impl KeyLocks {
    pub fn new() -> KeyLocks {
        let stripes = std::iter::repeat_with(Default::default).take(STRIPES).collect();
        KeyLocks { stripes, hasher: RandomState::new() }
    }

    pub async fn lock(&self, key: &impl Hash) -> tokio::sync::MutexGuard<'_, ()> {
        self.stripes[self.hasher.hash_one(key) as usize % STRIPES].lock().await
    }
}

/// The places in the queue that are being paired just now. A rush of arrivals then spreads over the
/// queue, and does not fight for its first place.
#[derive(Default)]
pub struct Reservations(Mutex<HashSet<Code>>);

/// Ends when it is dropped.
pub struct Reservation<'a>(&'a Reservations, Vec<Code>);

impl Reservations {
    /// All of them, or none.
    pub fn take(&self, codes: Vec<Code>) -> Option<Reservation<'_>> {
        let mut taken = lock(&self.0);
        if codes.iter().any(|code| taken.contains(code)) {
            return None;
        }
        taken.extend(&codes);
        Some(Reservation(self, codes))
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        let mut taken = lock(&self.0.0);
        self.1.iter().for_each(|code| _ = taken.remove(code));
    }
}
