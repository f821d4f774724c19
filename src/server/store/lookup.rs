//! Reads by key, many to a statement.

use super::batch::Batcher;
use super::failure::is_unreadable_row;
use super::rows::{self, BATCH};
use crate::time::{DATABASE_TIMEOUT, within};
use sqlx::any::AnyRow;
use sqlx::{Any, AnyPool, AssertSqlSafe, Decode, Encode, Row, Type, query};
use std::time::Duration;

pub trait Key:
    Clone + PartialEq + Send + Sync + Type<Any> + for<'a> Encode<'a, Any> + for<'a> Decode<'a, Any>
{
}
impl Key for String {}
impl Key for i64 {}

/// Finds the rows that have a key in any of some columns.
pub struct Lookup<K>(Batcher<K, Vec<AnyRow>>);

impl<K: Key + 'static> Lookup<K> {
    /// `select` is a statement up to its `WHERE`.
    pub fn start(pool: &AnyPool, select: &'static str, columns: &'static [&str]) -> Lookup<K> {
        let pool = pool.clone();
        Lookup(Batcher::start(BATCH, Duration::ZERO, move |keys: Vec<K>| {
            let pool = pool.clone();
            within(DATABASE_TIMEOUT, async move {
                match fetch(&pool, select, columns, &keys).await {
                    // The driver stops at some kinds of bad row, so each key gets a read of its own.
                    Err(cause) if is_unreadable_row(&cause) => {
                        let mut answers = Vec::new();
                        for key in keys {
                            answers.push(fetch(&pool, select, columns, &[key]).await);
                        }
                        Ok(answers)
                    }
                    found => Ok(share_out(&found?, columns, &keys)),
                }
            })
        }))
    }

    pub async fn rows(&self, key: K) -> sqlx::Result<Vec<AnyRow>> {
        self.0.ask(key).await
    }
}

async fn fetch<K: Key>(
    pool: &AnyPool,
    select: &str,
    columns: &[&str],
    keys: &[K],
) -> sqlx::Result<Vec<AnyRow>> {
    let list = rows::placeholders(1, rows::padded(keys).count());
    let conditions: Vec<_> = columns.iter().map(|column| format!("{column} IN {list}")).collect();
    let sql = format!("{select} WHERE {}", conditions.join(" OR "));
    match keys {
        [] => Ok(Vec::new()),
        _ => {
            rows::padded(keys)
                .cloned()
                .fold(query(AssertSqlSafe(sql)), rows::Query::bind)
                .fetch_all(pool)
                .await
        }
    }
}

/// Each key's rows.
fn share_out<K: Key>(
    found: &[AnyRow],
    columns: &[&str],
    keys: &[K],
) -> Vec<sqlx::Result<Vec<AnyRow>>> {
    let keys_in = |row: &AnyRow| -> Vec<K> {
        columns.iter().filter_map(|&column| row.try_get(column).ok()).collect()
    };
    let keyed: Vec<_> = found.iter().map(|row| (keys_in(row), row)).collect();
    let rows_of = |key| keyed.iter().filter(move |(keys, _)| keys.contains(key));
    keys.iter().map(|key| Ok(rows_of(key).map(|&(_, row)| row.clone()).collect())).collect()
}
