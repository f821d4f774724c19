//! Keeps one client from taking everyone's opponents in the quick-match queue.
//!
//! Nobody is refused, because a whole school may share the offender's address. A player from an
//! address with a bad record only waits longer before being paired.

use super::connections::Peer;
use super::rates::Rates;
use std::time::Duration;

/// Milliseconds for which a socket stays out of the queue after it walks out of a quick match.
const WALKOUT_WAIT: u64 = 10_000;

/// How one socket has behaved in the queue.
pub struct Conduct {
    peer: Peer,
    /// It was let into the queue at once, and has shown no sign of life since.
    is_unanswered: bool,
    may_queue_at: u64,
}

impl Conduct {
    pub fn new(peer: Peer) -> Conduct {
        Conduct { peer, is_unanswered: false, may_queue_at: 0 }
    }

    /// Whether a client that has just answered a ping may enter the queue, which it has asked for
    /// `since` then. It waits for one walkout of its address to be forgotten, and not for the next.
    pub fn may_queue(&self, rates: &Rates, since: u64, now: u64) -> bool {
        let has_waited = Duration::from_millis(now.saturating_sub(since))
            >= Duration::from(rates.walkouts.interval);
        now >= self.may_queue_at && (has_waited || rates.walkouts.has_spare(self.peer))
    }

    /// Whether the client may enter the queue before it has answered a ping. That saves a round
    /// trip, but such a player may be gone already, so each address is trusted with only a few.
    pub fn admit_at_once(&mut self, rates: &Rates, now: u64) -> bool {
        let is_admitted = !self.is_unanswered
            && self.may_queue(rates, now, now)
            && rates.unanswered.take(self.peer);
        self.is_unanswered |= is_admitted;
        is_admitted
    }

    /// The client has answered a ping or acted in a game.
    pub fn answered(&mut self, rates: &Rates) {
        if std::mem::take(&mut self.is_unanswered) {
            rates.unanswered.give_back(self.peer);
        }
    }

    /// The client has gone from a quick match without making a move. That counts against its
    /// address only if the opponent came from another, so that classmates do not hold each other up.
    pub fn walked_out(&mut self, rates: &Rates, is_opponent_at_same_address: bool, now: u64) {
        self.may_queue_at = now + WALKOUT_WAIT;
        if !is_opponent_at_same_address {
            rates.walkouts.take(self.peer);
        }
    }
}
