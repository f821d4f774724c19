//! What a room's rules need to know about the world outside the room.

use super::cluster::{Cluster, NodeId};

pub const MINUTE: u64 = 60_000;
pub const HOUR: u64 = 60 * MINUTE;
pub const DAY: u64 = 24 * HOUR;

pub struct Context {
    /// Milliseconds since 1970.
    pub now: u64,
    /// The node that is handling the request.
    pub node: NodeId,
    pub cluster: Cluster,
    pub timeouts: Timeouts,
    /// Decides what is dealt, and who begins when that is left to chance.
    pub seed: u64,
}

impl Context {
    /// What the service clock reads now.
    pub fn reading(&self) -> u64 {
        self.cluster.clock.reading(self.now)
    }
}

/// The times that whoever runs the server may set, in milliseconds.
#[derive(Clone, Copy)]
pub struct Timeouts {
    /// How long a move in a quick match may take before the opponent can claim the win.
    pub claim: u64,
    /// How long an invite or a game between friends keeps after its last move.
    pub keep: u64,
}
