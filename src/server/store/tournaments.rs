//! The table of tournaments. Each is one row, which is read and written whole.

use super::handle::Store;
use super::removal::{DUE_AT, remember_deleted};
use super::{rows, tournament_text};
use crate::random::random;
use mancala_arbiter::Arbiter;
use mancala_net::protocol::{Code, TypedText};
use mancala_net::room::SeatKey;
use sqlx::{AssertSqlSafe, Row, query, query_scalar};
use std::collections::HashSet;
use std::sync::Arc;

#[derive(Clone)]
pub struct StoredTournament {
    /// Random, and new at each write. A count could come round again after a failover.
    pub version: i64,
    /// Whether the sweep is to tend it.
    pub is_in_motion: bool,
    pub arbiter: Arc<Arbiter>,
}

pub(super) fn new_version() -> sqlx::Result<i64> {
    Ok((random()? >> 1) as i64)
}

/// Whether any typed text is in the one and not in the other.
fn drops_a_name(before: &Arbiter, after: &Arbiter) -> bool {
    fn names(arbiter: &Arbiter) -> HashSet<&str> {
        let entrants = arbiter.tournament.entrants.iter().map(|it| &it.typed_name);
        let knocks = arbiter.door.knocks.iter().map(|(_, knock)| &knock.typed_name);
        let all = entrants.chain(knocks).flatten().chain([&arbiter.tournament.settings.title]);
        all.map(TypedText::as_str).collect()
    }
    !names(before).is_subset(&names(after))
}

impl Store {
    /// The body is not fetched if `known` is still the latest.
    pub async fn tournament(
        &self,
        code: Code,
        known: Option<StoredTournament>,
    ) -> sqlx::Result<Option<StoredTournament>> {
        let select = query(
            "SELECT version, organiser, in_motion, CASE WHEN version = $2 THEN '' ELSE body END AS body
             FROM events WHERE code = $1",
        );
        let select = select.bind(code.to_string()).bind(known.as_ref().map_or(-1, |it| it.version));
        let Some(row) = select.fetch_optional(&self.readers).await? else { return Ok(None) };
        let version = row.try_get("version")?;
        if known.as_ref().is_some_and(|it| it.version == version) {
            return Ok(known);
        }
        let organiser = SeatKey(row.try_get("organiser")?);
        let arbiter =
            rows::decoded(&row, "body", |body| tournament_text::decode(code, organiser, body))?;
        let is_in_motion = rows::unsigned(&row, "in_motion")? != 0;
        Ok(Some(StoredTournament { version, is_in_motion, arbiter: Arc::new(arbiter) }))
    }

    pub async fn has_tournament(&self, code: Code) -> sqlx::Result<bool> {
        let select = query("SELECT code FROM events WHERE code = $1").bind(code.to_string());
        Ok(select.fetch_optional(&self.readers).await?.is_some())
    }

    pub async fn tournament_of(&self, organiser: &SeatKey) -> sqlx::Result<Option<Code>> {
        let select =
            query("SELECT code FROM events WHERE organiser = $1").bind(organiser.0.clone());
        select.fetch_optional(&self.readers).await?.as_ref().map(rows::code).transpose()
    }

    pub async fn count_tournaments(&self) -> sqlx::Result<u64> {
        let count: i64 =
            query_scalar("SELECT count(*) FROM events").fetch_one(&self.readers).await?;
        Ok(count as u64)
    }

    /// Does nothing if the organiser has one, or its code is or lately was in use. Rooms and
    /// tournaments share their codes, since both are typed into one field.
    pub async fn insert_tournament(&self, arbiter: &Arbiter, expires_at: u64) -> sqlx::Result<()> {
        let insert = query(
            "INSERT INTO events (code, version, organiser, body, in_motion, expires_at)
             SELECT $1, $2, $3, $4, 0, $5
             WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE code = $1)
             AND NOT EXISTS (SELECT 1 FROM expired WHERE code = $1) ON CONFLICT DO NOTHING",
        );
        let insert = insert.bind(arbiter.code.to_string()).bind(new_version()?);
        let insert =
            insert.bind(arbiter.organiser.0.clone()).bind(tournament_text::encode(arbiter));
        insert.bind(expires_at as i64).execute(&self.writers).await.map(drop)
    }

    /// Durably replaces `before`, if it is still there.
    pub async fn write_tournament(
        &self,
        before: &StoredTournament,
        after: Arbiter,
        is_in_motion: bool,
        expires_at: u64,
    ) -> sqlx::Result<Option<StoredTournament>> {
        let update = query(
            "UPDATE events SET version = $3, body = $4, in_motion = $5, expires_at = $6,
             idle_until = NULL WHERE code = $1 AND version = $2",
        );
        let version = new_version()?;
        let update = update.bind(after.code.to_string()).bind(before.version).bind(version);
        let update = update.bind(tournament_text::encode(&after)).bind(i64::from(is_in_motion));
        let written = update.bind(expires_at as i64).execute(&self.writers).await?.rows_affected();
        if drops_a_name(&before.arbiter, &after) {
            self.note_deleted_name();
        }
        Ok((written == 1).then(|| StoredTournament {
            version,
            is_in_motion,
            arbiter: Arc::new(after),
        }))
    }

    /// Every typed name is in this row, and goes with it.
    pub async fn delete_tournament(&self, code: Code, now: u64) -> sqlx::Result<()> {
        let mut transaction = self.writers.begin().await?;
        let delete = query("DELETE FROM events WHERE code = $1").bind(code.to_string());
        delete.execute(&mut *transaction).await?;
        for name in [code.to_string(), format!("event-{code}")] {
            remember_deleted(&mut transaction, name, now).await?;
        }
        transaction.commit().await?;
        self.note_deleted_name();
        Ok(())
    }

    pub async fn expired_tournaments(&self, now: u64) -> sqlx::Result<Vec<Code>> {
        let select = query(AssertSqlSafe(format!("SELECT code FROM events WHERE {DUE_AT} <= $1")));
        select.bind(now as i64).fetch_all(&self.readers).await.map(rows::codes)
    }

    /// Keeps a tournament for so long past its expiry. False if that time is up too.
    pub async fn keep_tournament(&self, code: Code, extra: u64, now: u64) -> sqlx::Result<bool> {
        let update = query(
            "UPDATE events SET idle_until = expires_at + $2 WHERE code = $1 AND expires_at + $2 > $3",
        );
        let update = update.bind(code.to_string()).bind(extra as i64).bind(now as i64);
        Ok(update.execute(&self.writers).await?.rows_affected() == 1)
    }

    pub async fn tournaments_in_motion(&self) -> sqlx::Result<Vec<Code>> {
        query("SELECT code FROM events WHERE in_motion = 1")
            .fetch_all(&self.readers)
            .await
            .map(rows::codes)
    }
}
