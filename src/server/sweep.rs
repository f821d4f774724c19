//! Deleting what has expired: tournaments, rooms, profiles, and games that belong to nobody.

use super::node::Node;
use super::time::within;
use crate::room::DAY;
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
            within(STEP_TIMEOUT, self.delete_tournament(code, now)).await?;
        }
        // This takes in the results of those that nobody attends, before their rooms expire.
        for code in within(STEP_TIMEOUT, store.tournaments_in_motion()).await? {
            self.skip_unreadable(within(STEP_TIMEOUT, self.tend_tournament(code, now)).await)?;
        }
        while self.announce_removal(within(STEP_TIMEOUT, store.remove_expired(now)).await?) {}
        let kept_since = days_ago(limits.keep_days);
        while within(STEP_TIMEOUT, store.remove_games_of_nobody(kept_since)).await? {}
        let unused = store.accounts_unseen_since(days_ago(limits.keep_profile_days));
        for id in within(STEP_TIMEOUT, unused).await? {
            self.skip_unreadable(within(STEP_TIMEOUT, self.delete_profile(id, now)).await)?;
        }
        within(STEP_TIMEOUT, store.prune_and_recount(limits.max_rooms, now)).await
    }
}
