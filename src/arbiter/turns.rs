//! Pupils who share a device play their games one after another.

use super::state::Arbiter;
use mancala_net::protocol::{EntrantDevice, EntrantId, TournamentGame};
use mancala_net::room::Context;
use std::collections::BTreeSet;

/// After a game, its players have this long to see the result.
pub const BREATHER: u64 = 10_000;

impl Arbiter {
    /// Works out which games must wait. One that is running is never stopped for another, and the
    /// rest are called in the order of their tables.
    pub(super) fn call_games(&mut self, context: &Context) {
        let (tournament, elapsed) = (&self.tournament, self.elapsed(context));
        let is_resting = |&id: &EntrantId| !self.has_been_free(id, BREATHER, elapsed);
        let resting: BTreeSet<u16> =
            tournament.entrant_ids().filter(is_resting).flat_map(|id| self.number_of(id)).collect();
        let mut games: Vec<&TournamentGame> =
            tournament.open_games().filter(|game| game.room.is_some()).collect();
        games.sort_by_key(|game| self.waiting.contains(&game.id));
        let (mut busy, mut waiting) = (BTreeSet::new(), BTreeSet::new());
        for game in games {
            let devices = [Some(game.south), game.north].map(|id| self.number_of(id?));
            let was_waiting = self.waiting.contains(&game.id);
            let is_free = |it: u16| !(busy.contains(&it) || was_waiting && resting.contains(&it));
            // A player who is changing device has none, and their game leaves the other's free.
            if devices.into_iter().all(|device| device.is_some_and(is_free)) {
                busy.extend(devices.into_iter().flatten());
            } else {
                waiting.insert(game.id);
            }
        }
        self.waiting = waiting;
    }

    /// The number of an entrant's device.
    pub(super) fn number_of(&self, id: EntrantId) -> Option<u16> {
        match self.tournament.entrant(id).device {
            EntrantDevice::Numbered(number) => Some(number),
            _ => None,
        }
    }

    /// Whether their last game ended at least so long ago.
    pub(super) fn has_been_free(&self, id: EntrantId, time: u64, elapsed: u64) -> bool {
        self.free_since.get(&id).is_none_or(|since| elapsed >= since + time)
    }

    /// Whether the two cannot play two games at once: they are one entrant, or have one device.
    pub(super) fn are_in_each_others_way(&self, one: EntrantId, other: EntrantId) -> bool {
        let device = self.number_of(one).filter(|_| !self.tournament.settings.is_wooden);
        one == other || (device.is_some() && device == self.number_of(other))
    }
}
