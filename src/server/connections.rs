//! Who a connection comes from, and how many are open.

use super::locks::lock;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};

/// Who is counted by a limit: an IPv4 address, or an IPv6 /64, which is what one subscriber is given.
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

/// Counts open connections, in all and by address.
pub struct ConnectionCounter {
    total: usize,
    per_peer: usize,
    open: Mutex<(usize, HashMap<Peer, usize>)>,
}

/// Counts as one connection until it is dropped.
pub struct ConnectionPermit(Arc<ConnectionCounter>, Peer);

impl ConnectionCounter {
    pub fn new(total: usize, per_peer: usize) -> Arc<ConnectionCounter> {
        Arc::new(ConnectionCounter { total, per_peer, open: Mutex::default() })
    }

    pub fn admit(self: &Arc<ConnectionCounter>, peer: Peer) -> Option<ConnectionPermit> {
        let (total, by_peer) = &mut *lock(&self.open);
        if *total >= self.total || by_peer.get(&peer).is_some_and(|&open| open >= self.per_peer) {
            return None;
        }
        *total += 1;
        *by_peer.entry(peer).or_default() += 1;
        Some(ConnectionPermit(self.clone(), peer))
    }

    pub fn open(&self) -> usize {
        lock(&self.open).0
    }
}

impl Drop for ConnectionPermit {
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
}
