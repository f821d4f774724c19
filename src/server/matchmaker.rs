//! Finds a seeker a room: someone else's, or one of their own to wait in.
//!
//! Nothing is locked across nodes. Every step is a conditional write, and one that fails starts the
//! search again. A seeker looks once more after opening a room, so two who arrive together meet.

use super::node::{Failure, Node};
use super::pairing::{Candidate, Seeker};
use super::random::random;
use super::store::is_unreadable_row;
use mancala_net::protocol::{Code, Refusal};
use mancala_net::room::{Room, Stage};
use std::sync::Arc;

/// Where a search has got to.
pub struct Place {
    pub room: Arc<Room>,
    /// The seeker is on standby, and someone suitable is waiting.
    pub has_opponent: bool,
}

impl Node {
    pub async fn find_opponent(&self, seeker: &Seeker, now: u64) -> Result<Place, Failure> {
        let key = &seeker.entrant.key;
        let _turn = self.key_locks.lock(key).await;
        loop {
            let mine = self.store.room_of(key).await?;
            if mine.as_ref().is_none_or(Room::is_queueing) {
                self.check_not_left(seeker, mine.as_ref(), now).await?;
            }
            let mine = match mine {
                Some(room) if !room.is_quick() || room.guest().is_some() => {
                    return Ok(Place { room: Arc::new(room), has_opponent: false });
                }
                Some(room) if (room.stage == Stage::Standby) != seeker.is_on_standby => {
                    let set = |room: &mut Room, _: &_| room.set_standby(seeker.is_on_standby);
                    self.change(room.code, now, set).await?;
                    continue;
                }
                mine => mine,
            };
            let ranked = seeker.rank(self.candidates(seeker, now).await?, now);
            let has_opponent = seeker.is_on_standby && !ranked.is_empty();
            if !seeker.is_on_standby && self.try_pairing(seeker, mine.as_ref(), ranked, now).await?
            {
                continue;
            }
            if let Some(room) = mine {
                return Ok(Place { room: Arc::new(room), has_opponent });
            }
            let (code, host) = (Code::from_random(random()?), seeker.entrant.clone());
            let mut room = Room::new(code, host, seeker.terms, &self.context(now));
            room.created_at = seeker.since;
            room.set_standby(seeker.is_on_standby);
            self.insert(room, now).await?;
        }
    }

    /// Ends the search if another socket has taken the key out of the queue.
    async fn check_not_left(
        &self,
        seeker: &Seeker,
        mine: Option<&Room>,
        now: u64,
    ) -> Result<(), Failure> {
        let exit = self.store.queue_exit(&seeker.entrant.key).await?;
        if exit.is_none() || exit == seeker.known_exit {
            return Ok(());
        }
        if let Some(room) = mine {
            self.remove_if(room.code, Room::is_queueing, now).await?;
        }
        Err(Refusal::Expired.into())
    }

    /// A place that cannot be read would block the whole queue, so it is deleted, and its host looks
    /// for an opponent again.
    async fn candidates(&self, seeker: &Seeker, now: u64) -> sqlx::Result<Vec<Candidate>> {
        let (game, id) = (seeker.terms.rules.variant(), seeker.entrant.player.map(|it| it.id));
        match self.store.candidates(game, id).await {
            Err(cause) if is_unreadable_row(&cause) => {
                for code in self.store.queued_codes(game).await? {
                    if self.skip_unreadable(self.store.room(code).await)?.is_none() {
                        self.announce_removal(self.store.remove_queued(code, now).await?);
                    }
                }
                self.store.candidates(game, id).await
            }
            found => found,
        }
    }

    /// Moves the seeker into the best room that can be had. Says whether it tried any.
    async fn try_pairing(
        &self,
        seeker: &Seeker,
        mine: Option<&Room>,
        ranked: Vec<Candidate>,
        now: u64,
    ) -> sqlx::Result<bool> {
        // Of two who are both waiting, only the later moves, or each could leave for the other's room.
        let arrival = |room: &Room| (room.created_at, room.code);
        let is_open = |host: &Candidate| {
            host.room.stage == Stage::Waiting
                && mine.is_none_or(|it| arrival(&host.room) < arrival(it))
        };
        let reserve = |host: Candidate| {
            let codes = mine.into_iter().chain([&host.room]).map(|room| room.code).collect();
            Some((self.reservations.take(codes)?, host))
        };
        let Some((_reservation, host)) = ranked.into_iter().filter(is_open).find_map(reserve)
        else {
            return Ok(false);
        };
        if let Some(mine) = mine
            && !self.announce_removal(self.store.remove(mine, now).await?)
        {
            return Ok(true);
        }
        let mut room = Room { terms: seeker.terms_against(&host), ..host.room.clone() };
        room.seat_guest(&seeker.entrant, &self.context(now));
        self.write(Arc::new(host.room), room, now).await?;
        Ok(true)
    }
}
