//! A client's search for a quick match.

use super::state::{Credential, Search, Session};
use crate::node::Failure;
use crate::pairing::Seeker;
use mancala_core::rules::Side;
use mancala_net::protocol::{Queue, QueueStatus, Refusal, Reply, Subject};
use mancala_net::room::{Context, Room};
use std::sync::Arc;

/// How long a paired quick match waits for its host's sign of life.
const PAIRING_TIMEOUT: u64 = 5_000;

impl Session {
    pub(super) async fn queue(
        &mut self,
        credential: Credential,
        queue: Queue,
        is_on_standby: bool,
        now: u64,
    ) -> Result<(), Failure> {
        let node = self.node.clone();
        let held = node.store.room_of(&credential.key).await?.map(Arc::new);
        if let Some(room) = held.clone().filter(|room| !room.is_queueing()) {
            return self.take_seat(room, Some(credential), now).await;
        }
        let is_repeat = self.is_searching_with(&credential.key);
        if !is_repeat {
            self.check_may_play(queue.terms())?;
            if held.is_none() {
                node.count_new_room(self.asker(now), None)?;
            }
            // Or one socket could take everyone's opponents, and leave them all waiting for a move.
            self.note_walkouts(
                |seat| seat.subscription.room().is_some_and(|it| it.is_playing()),
                now,
            );
            self.begin_search(&credential, queue, now).await?;
        }
        let known_exit = node.store.queue_exit(&credential.key).await?;
        if let Some(search) = &mut self.search {
            (search.seeker.known_exit, search.seeker.is_on_standby) = (known_exit, is_on_standby);
        }
        // The player has turned to something else before they heard of this pairing.
        if let Some(paired) = held.as_ref().filter(|room| is_on_standby && room.guest().is_some()) {
            node.remove_if(paired.code, Room::is_queueing, now).await?;
        }
        match held {
            Some(_) => self.find_opponent(now).await,
            None if !is_repeat
                && self.delay(now) == 0
                && self.conduct.admit_at_once(&node.rates, now) =>
            {
                self.find_opponent(now).await
            }
            None => {
                self.report_queue(now);
                self.replies.push(Reply::Ping);
                Ok(())
            }
        }
    }

    /// Takes the place of any other search, since a socket waits in one queue at a time.
    pub(super) async fn begin_search(
        &mut self,
        Credential { key, tag }: &Credential,
        queue: Queue,
        now: u64,
    ) -> Result<(), Failure> {
        self.end_search(now).await;
        // The game that has just ended may have changed the rating, or have been abandoned.
        self.reload_profile(now).await?;
        let (terms, game) = (queue.terms(), queue.terms().rules.variant());
        if terms.is_rated && self.profile.is_none() {
            return Err(Refusal::NoProfile.into());
        }
        let seeker = Seeker {
            entrant: self.entrant(key, game, now),
            terms,
            since: now,
            first_moves: self.account().map_or(0, |account| account.skill(game).first_moves),
            is_on_standby: false,
            known_exit: self.node.store.queue_exit(key).await?,
        };
        self.search =
            Some(Box::new(Search { seeker, tag: *tag, paired_at: None, has_opponent: false }));
        Ok(())
    }

    /// Forgets the search, and notes how long the player waited.
    pub(super) fn stop_searching(&mut self, is_paired: bool, now: u64) -> Option<Box<Search>> {
        let search = self.search.take()?;
        let Seeker { terms, since, .. } = search.seeker;
        self.node.metrics.waited(terms.rules.variant(), now.saturating_sub(since), is_paired);
        Some(search)
    }

    async fn end_search(&mut self, now: u64) {
        if let Some(search) = self.stop_searching(false, now) {
            self.release_seats(|seat| seat.has_key(&search.seeker.entrant.key), now).await;
        }
    }

    /// Milliseconds for which the player must still wait, for abandoning games.
    fn delay(&self, now: u64) -> u64 {
        self.account().map_or(0, |account| account.abandons.may_queue_at().saturating_sub(now))
    }

    fn report_queue(&mut self, now: u64) {
        let Some(Search { tag, has_opponent, .. }) = self.search.as_deref() else { return };
        let delay = self.delay(now).div_ceil(1000) as u32;
        self.replies.push(Reply::Queued(QueueStatus {
            tag: *tag,
            delay,
            has_opponent: *has_opponent,
        }));
    }

    /// Tells the client of its place in the queue, or that the place has gone.
    pub(super) fn report_search(&mut self, place: Option<Arc<Room>>, side: Side, now: u64) {
        let Some(search) = &mut self.search else { return };
        let is_paired = place.as_ref().is_some_and(|room| room.guest().is_some());
        let is_newly_paired = is_paired && search.paired_at.is_none();
        search.paired_at = search.paired_at.or(Some(now)).filter(|_| is_paired);
        // The client's answer starts the game, or looks for another place.
        if place.is_none() || (is_newly_paired && side == Side::South) {
            self.replies.push(Reply::Ping);
        } else {
            self.report_queue(now);
        }
    }

    /// The client has just shown that it is alive, which is what starts or renews a quick match.
    /// One that has silently gone never gets here, so nobody is left facing it.
    pub(super) async fn continue_search(&mut self, now: u64) -> Result<(), Failure> {
        let Some(search) = &self.search else { return Ok(()) };
        let (node, key) = (self.node.clone(), &search.seeker.entrant.key);
        let place = self.seats.iter().find(|seat| seat.has_key(key)).map(|it| (it.code(), it.side));
        match (place, search.paired_at) {
            (None, _) if self.delay(now) > 0 => {
                self.report_queue(now);
                return Ok(());
            }
            (None, _) if !self.conduct.may_queue(&node.rates, search.seeker.since, now) => {
                return Ok(());
            }
            (Some((code, side)), Some(paired_at)) => {
                let start = |room: &mut Room, context: &Context| room.start(context);
                if side == Side::South && node.change(code, now, start).await?.is_some() {
                    return self.send_room(code, now).await;
                }
                if now < paired_at + PAIRING_TIMEOUT {
                    return Ok(());
                }
                node.remove_if(code, Room::is_queueing, now).await?;
            }
            _ => {}
        }
        self.find_opponent(now).await
    }

    async fn find_opponent(&mut self, now: u64) -> Result<(), Failure> {
        let Some(search) = &mut self.search else { return Ok(()) };
        // The player's name or rating may have changed while they waited.
        if let Some(profile) = &self.profile {
            let game = search.seeker.terms.rules.variant();
            search.seeker.entrant.player = Some(profile.account.player(game, now));
        }
        let credential = Credential { key: search.seeker.entrant.key.clone(), tag: search.tag };
        match self.node.find_opponent(&search.seeker, now).await {
            Ok(place) => {
                search.has_opponent = place.has_opponent;
                self.take_seat(place.room, Some(credential), now).await
            }
            // This may answer a pong, so it must name the seat for itself.
            Err(Failure::Refused(refusal)) => {
                self.end_search(now).await;
                self.replies.push(Reply::Refused(refusal, Subject::Seat(credential.tag)));
                Ok(())
            }
            Err(failure) => Err(failure),
        }
    }
}
