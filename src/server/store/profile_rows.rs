//! A profile and its ratings as rows.

use super::{columns, rows};
use crate::account::{Abandons, Account};
use crate::rating::Skill;
use mancala_core::rules::Variant;
use mancala_net::room::SeatKey;
use skillratings::glicko2::Glicko2Rating;
use sqlx::Row;
use sqlx::any::AnyRow;

/// It gives a row for each of a profile's ratings.
pub const SELECT_PROFILES: &str = "SELECT * FROM profiles LEFT JOIN ratings ON profile = id";

pub fn abandons(row: &AnyRow) -> sqlx::Result<Abandons> {
    let number = |column| row.try_get::<i64, _>(column).map(|number| number.max(0) as u64);
    Ok(Abandons { count: number("abandons")?, last_at: number("abandoned_at")? })
}

pub fn skill(row: &AnyRow) -> sqlx::Result<Skill> {
    Ok(Skill {
        glicko: Glicko2Rating {
            rating: row.try_get("rating")?,
            deviation: row.try_get("deviation")?,
            volatility: row.try_get("volatility")?,
        },
        games: rows::unsigned(row, "games")? as u32,
        first_moves: row.try_get("first_moves")?,
        played_at: rows::unsigned(row, "played_at")?,
        days: rows::unsigned(row, "days")? as u32,
        full_at: rows::unsigned(row, "full_at")?,
        proved_at: rows::unsigned(row, "proved_at")?,
    })
}

/// From the rows that [`SELECT_PROFILES`] gives for one profile.
pub fn account(found: &[AnyRow]) -> sqlx::Result<Option<Account>> {
    let Some(row) = found.first() else { return Ok(None) };
    let mut skills = Vec::new();
    for row in found {
        let game: Option<String> = row.try_get("game")?;
        if let Some(game) = game.as_deref().and_then(Variant::named) {
            skills.push((game, skill(row)?));
        }
    }
    Ok(Some(Account {
        id: rows::unsigned(row, "id")?,
        key: SeatKey(row.try_get("secret_hash")?),
        name: rows::decoded(row, "name", columns::decode_name)?,
        seen_at: rows::unsigned(row, "seen_at")?,
        abandons: abandons(row)?,
        skills,
    }))
}
