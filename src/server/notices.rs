//! Delivering the notices that are due: by a push, or to a device that comes for them.

use super::node::Node;
use super::push::{Delivery, ServerKey, TIMEOUT};
use super::store::{StoredNotice, problem};
use futures_util::future::join_all;
use mancala_net::protocol::{GameNotice, NoticeReply};
use mancala_net::room::{DAY, SeatKey};
use mancala_text::Language;

/// The wait doubles after each try, so the last is about eleven hours after the first.
const MAX_TRIES: u32 = 13;
/// A node that takes a notice has this long to send it, in milliseconds. If it dies, another then does.
const FIRST_WAIT: u64 = 2 * TIMEOUT.as_millis() as u64;

impl Node {
    /// It is made when it is first needed, and is then in the database, and so in every backup.
    pub async fn server_key(&self) -> sqlx::Result<&ServerKey> {
        let find = || async {
            let fresh = ServerKey::generate().ok_or(problem("the system has no randomness"))?;
            ServerKey::read(&self.store.push_key(fresh).await?)
                .ok_or(problem("its key for notices is damaged"))
        };
        self.server_key.get_or_try_init(find).await
    }

    /// Works until none is due. No request waits for this.
    pub async fn push_notices(&self, clock: impl Fn() -> u64) -> sqlx::Result<()> {
        loop {
            let due = self.store.notices_to_push(clock()).await?;
            if due.is_empty() {
                return Ok(());
            }
            join_all(due.into_iter().map(|stored| self.push(stored, clock())))
                .await
                .into_iter()
                .collect::<sqlx::Result<()>>()?;
        }
    }

    async fn push(&self, mut stored: StoredNotice, now: u64) -> sqlx::Result<()> {
        let next_try = now + (FIRST_WAIT << stored.tries.min(MAX_TRIES));
        stored.tries += 1;
        if !self.store.put_off_notice(&mut stored, next_try).await? {
            return Ok(());
        }
        let Some((notice, push)) = self.still_true(&stored).await?.zip(stored.push.as_ref()) else {
            return self.store.remove_notice(&stored).await;
        };
        let text = Language::find(&push.language).unwrap_or(Language::Portuguese).notice(notice);
        let delivery =
            self.pusher.send(push, self.server_key().await?, (notice.code, &text), now).await;
        if !matches!(delivery, Delivery::Taken | Delivery::Dead) && self.rates.may_warn() {
            tracing::warn!(?delivery, "a push service did not take a notice");
        }
        match delivery {
            Delivery::Dead => self.store.unsubscribe(&stored.device).await,
            Delivery::Later(None) if stored.tries < MAX_TRIES => Ok(()),
            Delivery::Later(Some(seconds)) if stored.tries < MAX_TRIES => self
                .store
                .put_off_notice(&mut stored, now + seconds.clamp(1, DAY / 1000) * 1000)
                .await
                .map(drop),
            _ => self.store.remove_notice(&stored).await,
        }
    }

    async fn still_true(
        &self,
        StoredNotice { notice, .. }: &StoredNotice,
    ) -> sqlx::Result<Option<GameNotice>> {
        let room = self.skip_unreadable(self.store.room(notice.code).await)?.flatten();
        Ok(room.and_then(|room| room.notice(room.side_of_player(notice.profile)?, notice.kind)))
    }

    /// A device that we do not know is told that nothing will come.
    pub async fn collect_notices(&self, device: &SeatKey, now: u64) -> sqlx::Result<NoticeReply> {
        let Some(profile) = self.store.subscriber(device).await? else {
            return Ok(NoticeReply::Collected(false, Vec::new()));
        };
        // The rooms are read first, so that a game which ends meanwhile is still waited for.
        let rooms = self.store.rooms_of_player(profile).await?;
        let is_waiting = rooms
            .iter()
            .any(|room| room.side_of_player(profile).is_some_and(|side| room.is_awaited_by(side)));
        let mut notices = Vec::new();
        for stored in self.store.notices_to_collect(device, now).await? {
            notices.extend(self.still_true(&stored).await?);
            self.store.remove_notice(&stored).await?;
        }
        Ok(NoticeReply::Collected(is_waiting, notices))
    }
}
