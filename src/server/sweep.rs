//! Deleting what has expired: tournaments, rooms, profiles, and games that belong to nobody.
//! What people have played is first set aside as idle, and keeps for longer.

use super::node::Node;
use super::store::BATCH;
use super::time::within;
use futures_util::future::try_join_all;
use mancala_core::rules::Side;
use mancala_net::protocol::Code;
use mancala_net::room::{DAY, Room, SeatStatus};
use std::time::Duration;

/// The last step counts every room, which can take longer than a request may.
const STEP_TIMEOUT: Duration = Duration::from_secs(20);

impl Node {
    /// It goes a batch at a time, so that moves are written in between.
    pub async fn sweep(&self, now: u64) -> sqlx::Result<()> {
        let (store, limits) = (&self.store, &self.limits);
        let days_ago = |days: u64| now.saturating_sub(days * DAY);
        self.rates.forget_idle();
        for code in within(STEP_TIMEOUT, store.expired_tournaments(now)).await? {
            within(STEP_TIMEOUT, self.expire_tournament(code, now)).await?;
        }
        // This takes in the results of those that nobody attends, before their rooms expire.
        for code in within(STEP_TIMEOUT, store.tournaments_in_motion()).await? {
            self.skip_unreadable(within(STEP_TIMEOUT, self.tend_tournament(code, now)).await)?;
        }
        for codes in within(STEP_TIMEOUT, store.expiring_games(now)).await?.chunks(8 * BATCH) {
            within(STEP_TIMEOUT, self.keep_played(codes, now)).await?;
        }
        while self.announce_removal(within(STEP_TIMEOUT, store.remove_expired(now)).await?) {}
        let kept_since = days_ago(limits.keep_days);
        while within(STEP_TIMEOUT, store.remove_games_of_nobody(kept_since)).await? {}
        let unused = store.accounts_unseen_since(days_ago(limits.keep_profile_days));
        for id in within(STEP_TIMEOUT, unused).await? {
            self.skip_unreadable(within(STEP_TIMEOUT, self.delete_profile(id, now)).await)?;
        }
        within(STEP_TIMEOUT, store.prune_notices()).await?;
        within(STEP_TIMEOUT, store.prune_and_recount(limits.max_rooms, now)).await
    }

    async fn expire_tournament(&self, code: Code, now: u64) -> sqlx::Result<()> {
        let stored = self.skip_unreadable(self.store.tournament(code, None).await)?.flatten();
        let counted = self.limits.keep_event_days(true);
        let days = stored.map_or(counted, |stored| self.days_to_keep(&stored.arbiter, now));
        if !self.store.keep_tournament(code, (days - counted) * DAY, now).await? {
            self.delete_tournament(code, now).await?;
        }
        Ok(())
    }

    async fn keep_played(&self, codes: &[Code], now: u64) -> sqlx::Result<()> {
        let read = |&code| async move { self.skip_unreadable(self.store.room(code).await) };
        let rooms = try_join_all(codes.iter().map(read)).await?.into_iter().flatten().flatten();
        let kept = rooms.filter_map(|room| {
            self.kept_until(&room, now).filter(|&until| until > now).map(|until| (room, until))
        });
        self.store.keep_idle(&kept.collect::<Vec<_>>()).await
    }

    /// When to look again at a room whose time is up, if it holds something that its players would miss.
    fn kept_until(&self, room: &Room, now: u64) -> Option<u64> {
        let (days, has_moves) =
            (self.limits.keep_profile_days, !room.game.record.moves().is_empty());
        let as_a_profile = room.expires_at + days.saturating_sub(self.limits.keep_days) * DAY;
        // A profile finds its results in the table of games, and a pupil in the tournament.
        let has_only_the_room = |side: Side| {
            room.player_id(side).is_none()
                && room.seats[side.index()] != SeatStatus::Left
                && !room.terms.is_tournament()
        };
        if !room.is_playing() {
            (has_moves && Side::ALL.into_iter().any(has_only_the_room)).then_some(as_a_profile)
        } else if !has_moves && !room.terms.is_tournament() {
            None
        } else if room.players == [None; 2] {
            Some(as_a_profile)
        } else {
            // The game ends when a profile in it is deleted.
            Some(now + days * DAY)
        }
    }
}
