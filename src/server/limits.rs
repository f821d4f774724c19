//! Counting what one socket or one address uses.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whom a limit counts: an IPv4 address, or an IPv6 /64, which is what one subscriber is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Peer(pub IpAddr);

impl From<IpAddr> for Peer {
    fn from(address: IpAddr) -> Peer {
        Peer(match address.to_canonical() {
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

/// So many in a period of milliseconds, with several periods' worth allowed at once.
#[derive(Clone, Copy)]
pub struct Rate {
    pub count: u64,
    pub period: u64,
    pub burst: u64,
}

/// A leaky bucket, in which one use weighs a period and `count` drains each millisecond.
#[derive(Default)]
pub struct Bucket {
    level: u64,
    at: u64,
}

impl Bucket {
    fn drain(&mut self, rate: Rate, now: u64) {
        let drained = now.saturating_sub(self.at).saturating_mul(rate.count);
        (self.level, self.at) = (self.level.saturating_sub(drained), now);
    }

    /// Counts one use, unless it is one too many.
    pub fn take(&mut self, rate: Rate, now: u64) -> bool {
        self.drain(rate, now);
        let fits = self.level < rate.count * rate.burst * rate.period - (rate.period - 1);
        self.level += if fits { rate.period } else { 0 };
        fits
    }
}

/// A bucket for each address.
pub struct Allowance {
    rate: Rate,
    buckets: Mutex<HashMap<Peer, Bucket>>,
}

impl Allowance {
    pub fn per_minute(count: u64) -> Allowance {
        Allowance { rate: Rate { count, period: 60_000, burst: 5 }, buckets: Mutex::default() }
    }

    pub fn take(&self, peer: Peer, now: u64) -> bool {
        lock(&self.buckets).entry(peer).or_default().take(self.rate, now)
    }

    /// A guess is counted before its answer is known, and given back if it was right.
    pub fn give_back(&self, peer: Peer) {
        if let Some(bucket) = lock(&self.buckets).get_mut(&peer) {
            bucket.level = bucket.level.saturating_sub(self.rate.period);
        }
    }

    pub fn forget_idle(&self, now: u64) {
        lock(&self.buckets).retain(|_, bucket| {
            bucket.drain(self.rate, now);
            bucket.level > 0
        });
    }
}

/// Counts open connections, in all and by address.
pub struct Gate {
    total: usize,
    per_peer: usize,
    open: Mutex<(usize, HashMap<Peer, usize>)>,
}

/// Counts as one connection until it is dropped.
pub struct Pass(Arc<Gate>, Peer);

impl Gate {
    pub fn new(total: usize, per_peer: usize) -> Arc<Gate> {
        Arc::new(Gate { total, per_peer, open: Mutex::default() })
    }

    pub fn admit(self: &Arc<Gate>, peer: Peer) -> Option<Pass> {
        let (total, by_peer) = &mut *lock(&self.open);
        if *total >= self.total || by_peer.get(&peer).is_some_and(|&open| open >= self.per_peer) {
            return None;
        }
        *total += 1;
        *by_peer.entry(peer).or_default() += 1;
        Some(Pass(self.clone(), peer))
    }

    pub fn open(&self) -> usize {
        lock(&self.open).0
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let (total, by_peer) = &mut *lock(&self.0.open);
        *total -= 1;
        match by_peer.get_mut(&self.1) {
            Some(open @ 2..) => *open -= 1,
            _ => _ = by_peer.remove(&self.1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peer(address: &str) -> Peer {
        address.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn ipv6_counts_by_its_first_half_and_mapped_ipv4_as_itself() {
        assert_eq!(peer("2001:db8:0:1::1"), peer("2001:db8:0:1:ffff::2"));
        assert_ne!(peer("2001:db8:0:1::1"), peer("2001:db8:0:2::1"));
        assert_eq!(peer("::ffff:192.0.2.1"), peer("192.0.2.1"));
        assert_ne!(peer("::ffff:192.0.2.1"), peer("::ffff:192.0.2.2"));
    }

    #[test]
    fn an_allowance_gives_its_burst_and_then_its_rate() {
        let (allowance, peer) = (Allowance::per_minute(2), peer("192.0.2.1"));
        let taken = |now| (0..100).filter(|_| allowance.take(peer, now)).count();
        assert_eq!([1, 30_000, 30_001, 90_001].map(taken), [10, 0, 1, 2]);
        allowance.give_back(peer);
        allowance.forget_idle(90_001);
        assert_eq!(taken(90_001), 1);
        allowance.forget_idle(1_000_000);
        assert!(lock(&allowance.buckets).is_empty());
    }
}
