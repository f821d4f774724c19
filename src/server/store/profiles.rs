//! Profiles: reading, making, changing and deleting them.

use super::handle::Store;
use super::profile_rows::{SELECT_PROFILES, account};
use super::removal::remember_deleted;
use super::writer::Write;
use super::{columns, rows};
use crate::account::Account;
use mancala_net::protocol::{Name, Player, PlayerId};
use mancala_net::room::SeatKey;
use sqlx::{AssertSqlSafe, query, query_scalar};

/// The most profiles that expire in one sweep.
const EXPIRY_BATCH: i64 = 1_000;

impl Store {
    pub async fn account(&self, key: &SeatKey) -> sqlx::Result<Option<Account>> {
        account(&self.profiles_by_key.rows(key.0.clone()).await?)
    }

    /// The profile, if `challenger` has played it and neither has blocked the other.
    pub async fn account_to_challenge(
        &self,
        id: PlayerId,
        challenger: PlayerId,
    ) -> sqlx::Result<Option<Account>> {
        let sql = format!(
            "{SELECT_PROFILES} WHERE id = $1 AND (SELECT count(*) FROM opponents WHERE blocked = 0
             AND (opponents.profile = $1 AND opponent = $2 OR opponents.profile = $2 AND opponent = $1)) = 2"
        );
        let select = query(AssertSqlSafe(sql)).bind(id as i64).bind(challenger as i64);
        account(&select.fetch_all(&self.readers).await?)
    }

    /// Whether each of two players has blocked the other.
    pub async fn blocks(&self, players: [Option<Player>; 2]) -> sqlx::Result<[bool; 2]> {
        let [Some(one), Some(other)] = players.map(|it| it.map(|player| player.id as i64)) else {
            return Ok([false; 2]);
        };
        let select = query_scalar(
            "SELECT profile FROM opponents WHERE blocked = 1
             AND (profile = $1 AND opponent = $2 OR profile = $2 AND opponent = $1)",
        );
        let blockers: Vec<i64> = select.bind(one).bind(other).fetch_all(&self.readers).await?;
        Ok([one, other].map(|id| blockers.contains(&id)))
    }

    /// False if the two have never finished a game.
    pub async fn set_blocked(
        &self,
        id: PlayerId,
        opponent: PlayerId,
        is_blocked: bool,
    ) -> sqlx::Result<bool> {
        let update =
            query("UPDATE opponents SET blocked = $3 WHERE profile = $1 AND opponent = $2");
        let update = update.bind(id as i64).bind(opponent as i64).bind(i64::from(is_blocked));
        Ok(update.execute(&self.writers).await?.rows_affected() > 0)
    }

    /// Does nothing if its id or its key is taken.
    pub async fn insert_account(&self, account: Account) -> sqlx::Result<()> {
        self.writer.ask(Write::NewProfile(Box::new(account))).await.map(drop)
    }

    pub async fn rename(&self, id: PlayerId, name: Name) -> sqlx::Result<()> {
        let update = query("UPDATE profiles SET name = $2 WHERE id = $1").bind(id as i64);
        update.bind(columns::encode_name(name)).execute(&self.writers).await.map(drop)
    }

    /// Does nothing unless the old key holds a profile, and the new one none. A restore tells
    /// the later of two keys by `seen_at`.
    pub async fn rekey(&self, old: &SeatKey, new: &SeatKey, now: u64) -> sqlx::Result<()> {
        let update = query(
            "UPDATE profiles SET secret_hash = $2, seen_at = $3 WHERE secret_hash = $1
             AND NOT EXISTS (SELECT 1 FROM profiles WHERE secret_hash = $2)",
        );
        let mut transaction = self.writers.begin().await?;
        // Whoever had the old secret must hear no more. The owner's device subscribes again by itself.
        let delete = query(
            "DELETE FROM subscriptions WHERE profile IN (SELECT id FROM profiles WHERE secret_hash = $1)",
        );
        let update = update.bind(&old.0).bind(&new.0).bind(now as i64);
        if update.execute(&mut *transaction).await?.rows_affected() == 1 {
            delete.bind(&new.0).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    }

    pub async fn mark_seen(&self, id: PlayerId, now: u64) -> sqlx::Result<()> {
        let update = query("UPDATE profiles SET seen_at = $2 WHERE id = $1").bind(id as i64);
        update.bind(now as i64).execute(&self.writers).await.map(drop)
    }

    /// Some of the profiles that were last used before this time.
    pub async fn accounts_unseen_since(&self, time: u64) -> sqlx::Result<Vec<PlayerId>> {
        let select = query_scalar("SELECT id FROM profiles WHERE seen_at < $1 LIMIT $2");
        let ids: Vec<i64> =
            select.bind(time as i64).bind(EXPIRY_BATCH).fetch_all(&self.readers).await?;
        Ok(ids.into_iter().map(|id| id as PlayerId).collect())
    }

    /// Those of a batch of ids that no profile has.
    pub async fn missing_accounts(&self, ids: &[PlayerId]) -> sqlx::Result<Vec<PlayerId>> {
        let list = rows::placeholders(1, rows::padded(ids).count());
        let select =
            query_scalar(AssertSqlSafe(format!("SELECT id FROM profiles WHERE id IN {list}")));
        let select = rows::padded(ids).fold(select, |select, &id| select.bind(id as i64));
        let found: Vec<i64> = select.fetch_all(&self.readers).await?;
        Ok(ids.iter().copied().filter(|&id| !found.contains(&(id as i64))).collect())
    }

    /// Its games stay for its opponents, with nobody in its seat.
    pub async fn delete_account(&self, id: PlayerId, now: u64) -> sqlx::Result<()> {
        let mut transaction = self.writers.begin().await?;
        // The profile goes first, since its row is the lock that a game's ending takes.
        for sql in [
            "DELETE FROM profiles WHERE id = $1",
            "DELETE FROM notices WHERE device IN (SELECT device FROM subscriptions WHERE profile = $1)",
            "DELETE FROM subscriptions WHERE profile = $1",
            "DELETE FROM reactions WHERE profile = $1",
            "DELETE FROM ratings WHERE profile = $1",
            "DELETE FROM opponents WHERE opponent = $1
             AND profile IN (SELECT opponent FROM opponents WHERE profile = $1)",
            "DELETE FROM opponents WHERE profile = $1",
            "DELETE FROM games WHERE south = $1 AND north IS NULL",
            "DELETE FROM games WHERE north = $1 AND south IS NULL",
            "UPDATE games SET south = NULL WHERE south = $1",
            "UPDATE games SET north = NULL WHERE north = $1",
        ] {
            query(sql).bind(id as i64).execute(&mut *transaction).await?;
        }
        remember_deleted(&mut transaction, format!("profile-{id}"), now).await?;
        transaction.commit().await
    }
}
