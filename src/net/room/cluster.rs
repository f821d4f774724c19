//! What the nodes agree on through their heartbeats: who is alive, and the service clock.

/// Nodes are numbered from 1 in the order that they start.
pub type NodeId = i64;

/// Milliseconds between a node's heartbeats.
pub const BEAT: u64 = 2_000;
/// A node that has not beaten for this long is dead.
pub const STALE: u64 = 6_000;
/// A gap this long between any two beats is an outage.
const LATE: u64 = 2 * BEAT;
/// How long the clock waits after an outage: the time taken to notice it, and to reconnect.
pub const HOLD: u64 = 10_000;

/// The service clock, by which players' times are measured. It runs only while the service does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// Its reading in milliseconds.
    pub ticks: u64,
    /// When it had that reading or, while it waits, when it goes on. 0 before the first beat.
    pub at: u64,
}

impl Clock {
    /// The clock after an ordinary heartbeat.
    #[must_use]
    pub fn beaten(self, now: u64) -> Clock {
        let gap = now.saturating_sub(self.at);
        if self.at == 0 || gap > LATE {
            self.interrupted(now, now)
        } else {
            // The bound undoes a system clock that was set far ahead and then corrected.
            Clock { ticks: self.ticks + gap, at: self.at.clamp(now, now + 2 * HOLD) }
        }
    }

    /// The clock after a heartbeat that has found an outage. All was last known to be well at
    /// `since`, so the time that has been counted from then on is taken back.
    #[must_use]
    pub fn interrupted(self, since: u64, now: u64) -> Clock {
        if self.at == 0 {
            return Clock { at: now, ..self };
        }
        let is_running = self.at <= now;
        let unfair = if is_running { self.at.saturating_sub(since).min(STALE + BEAT) } else { 0 };
        Clock { ticks: self.ticks.saturating_sub(unfair), at: now + HOLD }
    }

    pub fn reading(self, now: u64) -> u64 {
        self.beaten(now).ticks
    }

    /// Real milliseconds until the clock is running and reads at least `ticks`.
    pub fn until(self, ticks: u64, now: u64) -> u64 {
        let clock = self.beaten(now);
        ticks.saturating_sub(clock.ticks) + (clock.at - now)
    }
}

/// The service as of this node's last heartbeat.
#[derive(Clone, Debug, Default)]
pub struct Cluster {
    pub clock: Clock,
    pub live: Vec<NodeId>,
    pub newest: NodeId,
    pub beaten_at: u64,
}

impl Cluster {
    /// A node that has started since the heartbeat counts as alive.
    pub fn is_alive(&self, node: NodeId) -> bool {
        node > self.newest || self.live.contains(&node)
    }
}
