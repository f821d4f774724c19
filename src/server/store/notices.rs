//! What waits for a player who is not looking: notices, and a friend's reaction.

use super::handle::Store;
use super::new_notices::NewNotice;
use super::rows::{self, BATCH};
use super::subscriptions::decode_push;
use mancala_net::protocol::{Code, NoticeKind, PlayerId, PushSubscription, Reaction};
use mancala_net::room::SeatKey;
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row, query};

/// A notice for one device.
pub struct StoredNotice {
    pub notice: NewNotice,
    pub device: String,
    pub push: Option<PushSubscription>,
    pub tries: u32,
}

const SELECT: &str = "SELECT code, device, kind, due_at, tries, profile, push FROM notices JOIN subscriptions USING (device)";
/// Later news of the game has another time, and so is not touched.
const THIS_NOTICE: &str = "code = $1 AND device = $2 AND kind = $3 AND due_at = $4";

fn stored(row: &AnyRow) -> sqlx::Result<StoredNotice> {
    let notice = NewNotice {
        code: rows::code(row)?,
        profile: rows::unsigned(row, "profile")?,
        kind: rows::decoded(row, "kind", NoticeKind::from_word)?,
        due_at: rows::unsigned(row, "due_at")?,
    };
    let push = decode_push(&row.try_get::<String, _>("push")?);
    Ok(StoredNotice {
        notice,
        device: row.try_get("device")?,
        push,
        tries: rows::unsigned(row, "tries")? as u32,
    })
}

fn about(sql: String, StoredNotice { notice, device, .. }: &StoredNotice) -> rows::Query {
    let query = query(AssertSqlSafe(sql)).bind(notice.code.to_string()).bind(device.clone());
    query.bind(notice.kind.word()).bind(notice.due_at as i64)
}

impl Store {
    /// A batch of those that are due, the oldest first.
    pub async fn notices_to_push(&self, now: u64) -> sqlx::Result<Vec<StoredNotice>> {
        let sql =
            format!("{SELECT} WHERE is_pushed = 1 AND due_at <= $1 ORDER BY due_at LIMIT {BATCH}");
        let found = query(AssertSqlSafe(sql)).bind(now as i64).fetch_all(&self.readers).await?;
        Ok(found.iter().flat_map(stored).collect())
    }

    pub async fn notices_to_collect(
        &self,
        device: &SeatKey,
        now: u64,
    ) -> sqlx::Result<Vec<StoredNotice>> {
        let sql = format!("{SELECT} WHERE device = $1 AND due_at <= $2 ORDER BY due_at");
        let select = query(AssertSqlSafe(sql)).bind(&device.0).bind(now as i64);
        Ok(select.fetch_all(&self.readers).await?.iter().flat_map(stored).collect())
    }

    /// Sets the time of the next try, unless the notice has changed since it was read. Of several nodes that
    /// read it, one is told true.
    pub async fn put_off_notice(
        &self,
        stored: &mut StoredNotice,
        until: u64,
    ) -> sqlx::Result<bool> {
        let update = about(
            format!("UPDATE notices SET due_at = $5, tries = $6 WHERE {THIS_NOTICE}"),
            stored,
        );
        let done =
            update.bind(until as i64).bind(i64::from(stored.tries)).execute(&self.writers).await?;
        stored.notice.due_at = until;
        Ok(done.rows_affected() > 0)
    }

    pub async fn remove_notice(&self, stored: &StoredNotice) -> sqlx::Result<()> {
        about(format!("DELETE FROM notices WHERE {THIS_NOTICE}"), stored)
            .execute(&self.writers)
            .await
            .map(drop)
    }

    /// The profile has the room on a screen. Gives the reaction that has waited there, if one has.
    pub async fn mark_room_seen(
        &self,
        code: Code,
        profile: PlayerId,
    ) -> sqlx::Result<Option<Reaction>> {
        const NEWS: &str = "FROM notices WHERE code = $1 AND is_warning = 0
                            AND device IN (SELECT device FROM subscriptions WHERE profile = $2)";
        const REACTION: &str = "FROM reactions WHERE code = $1 AND profile = $2";
        let ask =
            |sql: String| query(AssertSqlSafe(sql)).bind(code.to_string()).bind(profile as i64);
        // Nearly always nothing waits, and a read does not queue with the moves.
        let waiting = ask(format!("SELECT code {NEWS} UNION ALL SELECT code {REACTION}"));
        if waiting.fetch_all(&self.readers).await?.is_empty() {
            return Ok(None);
        }
        ask(format!("DELETE {NEWS}")).execute(&self.writers).await?;
        let taken =
            ask(format!("DELETE {REACTION} RETURNING reaction")).fetch_all(&self.writers).await?;
        let place = taken.first().map(|row| rows::unsigned(row, "reaction")).transpose()?;
        Ok(place.and_then(|place| Reaction::ALL.get(place as usize).copied()))
    }

    pub async fn keep_reaction(
        &self,
        code: Code,
        profile: PlayerId,
        reaction: Reaction,
    ) -> sqlx::Result<()> {
        let insert = query(
            "INSERT INTO reactions VALUES ($1, $2, $3) ON CONFLICT (code, profile) DO UPDATE SET reaction = $3",
        );
        let insert = insert.bind(code.to_string()).bind(profile as i64).bind(reaction as i64);
        insert.execute(&self.writers).await.map(drop)
    }

    /// Deletes what waits for a device or in a room that has gone.
    pub async fn prune_notices(&self) -> sqlx::Result<()> {
        for sql in [
            "DELETE FROM notices WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE rooms.code = notices.code)
             OR NOT EXISTS (SELECT 1 FROM subscriptions WHERE subscriptions.device = notices.device)",
            "DELETE FROM reactions WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE rooms.code = reactions.code)",
        ] {
            query(sql).execute(&self.writers).await?;
        }
        Ok(())
    }
}
