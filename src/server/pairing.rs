//! Whom a player in a queue should meet, and on what terms. No I/O.

use mancala_core::rules::Side;
use mancala_net::matchplay::{FirstMove, Terms};
use mancala_net::room::{Entrant, Room};
use std::cmp::Ordering;

/// Two ratings may differ by this much at once, and by so much more for each second waited.
const FIRST_WINDOW: u64 = 150;
const WINDOW_GROWTH: u64 = 25;
/// After so many seconds anyone will do.
const PATIENCE: u64 = 30;

/// Someone who is looking for an opponent.
#[derive(Clone, Debug)]
pub struct Seeker {
    pub entrant: Entrant,
    pub terms: Terms,
    /// When they began to wait.
    pub since: u64,
    pub first_moves: i64,
    pub is_on_standby: bool,
    /// When their key had last left the queue, as of their request. A later exit came from another
    /// socket, and ends the search.
    pub known_exit: Option<u64>,
}

/// Someone who is waiting.
pub struct Candidate {
    pub room: Room,
    pub first_moves: i64,
}

impl Seeker {
    /// The candidates who will do, the best first: the nearest in rating, and then the longest
    /// waiting. A rated seeker and a casual one never meet, since one would get the wrong game.
    pub fn rank(&self, mut candidates: Vec<Candidate>, now: u64) -> Vec<Candidate> {
        candidates.retain(|candidate| self.distance(&candidate.room, now).is_some());
        candidates.sort_by_key(|it| (self.distance(&it.room, now), it.room.created_at));
        candidates
    }

    fn distance(&self, room: &Room, now: u64) -> Option<u64> {
        let (mine, theirs) = (self.entrant.player, room.players[Side::South.index()]);
        let both = mine.zip(theirs);
        if room.host == self.entrant.key || both.is_some_and(|(mine, theirs)| mine.id == theirs.id)
        {
            return None;
        }
        match (self.terms.is_rated, room.terms.is_rated, both) {
            (true, true, Some((mine, theirs))) => {
                let gap = u64::from(mine.rating.points.abs_diff(theirs.rating.points));
                let waited = now.saturating_sub(self.since.min(room.created_at)) / 1000;
                (gap <= FIRST_WINDOW + WINDOW_GROWTH * waited || waited >= PATIENCE).then_some(gap)
            }
            (false, false, _) => Some(0),
            _ => None,
        }
    }

    /// In a rated game, whoever has begun less often begins.
    pub fn terms_against(&self, host: &Candidate) -> Terms {
        if !self.terms.is_rated {
            return self.terms;
        }
        let first = match host.first_moves.cmp(&self.first_moves) {
            Ordering::Less => FirstMove::Host,
            Ordering::Greater => FirstMove::Guest,
            Ordering::Equal => FirstMove::Random,
        };
        Terms { first, ..self.terms }
    }
}
