//! The lists that players read: the leaders, their own games and their opponents. Each reads only a
//! page of an index or one player's rows, so its cost does not grow with the database. A bad row is
//! left out.

use super::handle::Store;
use super::{columns, finish, profile_rows, rows};
use mancala_core::rules::{Side, Variant};
use mancala_net::protocol::{EndedGame, Opponent, PAGE_LENGTH, PastGame, Player, PlayerId};
use mancala_net::room::{DAY, MINUTE};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row, query};

/// So many recent opponents are listed, and up to so many blocked ones beside them.
const OPPONENTS: i64 = 30;
const BLOCKED: i64 = 200;

impl Store {
    pub async fn leaders(&self, game: Variant, now: u64) -> sqlx::Result<Vec<Player>> {
        let select = query(
            "SELECT * FROM (SELECT * FROM ratings WHERE game = $1 AND listed = 1
             ORDER BY rating DESC LIMIT $2) AS best JOIN profiles ON id = profile ORDER BY rating DESC",
        );
        let select = select.bind(game.name()).bind(PAGE_LENGTH as i64);
        let leader = |row: &AnyRow| -> sqlx::Result<Player> {
            let skill = profile_rows::skill(row)?;
            Ok(Player {
                id: rows::unsigned(row, "id")?,
                name: rows::decoded(row, "name", columns::decode_name)?,
                rating: skill.shown(now),
            })
        };
        let found = select.fetch_all(&self.readers).await?;
        Ok(found.iter().flat_map(leader).filter(|it| !it.rating.is_provisional).collect())
    }

    pub async fn past_games(
        &self,
        id: PlayerId,
        before: Option<u64>,
        now: u64,
    ) -> sqlx::Result<Vec<PastGame>> {
        let select = query(
            "SELECT mine.id, play, south, name FROM (
             SELECT * FROM (SELECT id, play, south, north AS other FROM games
                 WHERE south = $1 AND id < $2 ORDER BY id DESC LIMIT $3) AS as_south
             UNION ALL SELECT * FROM (SELECT id, play, south, south AS other FROM games
                 WHERE north = $1 AND id < $2 ORDER BY id DESC LIMIT $3) AS as_north
             ) AS mine LEFT JOIN profiles ON profiles.id = other ORDER BY mine.id DESC LIMIT $3",
        );
        let before = before.and_then(|id| i64::try_from(id).ok()).unwrap_or(i64::MAX);
        let select = select.bind(id as i64).bind(before).bind(PAGE_LENGTH as i64);
        let past_game = |row: &AnyRow| -> sqlx::Result<PastGame> {
            let game = rows::decoded(row, "play", columns::decode_play)?;
            let side = side_of(id, row)?;
            let (id, name) =
                (rows::unsigned(row, "id")?, row.try_get::<Option<String>, _>("name")?);
            Ok(PastGame {
                id,
                days_ago: (now.saturating_sub(finish::ended_at(id)) / DAY) as u32,
                side,
                opponent: name.as_deref().and_then(columns::decode_name),
                record: game.record,
                ending: game.ending,
                rating_change: game.rating_changes.map(|changes| changes[side.index()]),
            })
        };
        Ok(select.fetch_all(&self.readers).await?.iter().flat_map(past_game).collect())
    }

    /// A page of the profile's games after a mark or, with none, its latest; and the next mark.
    pub async fn results(
        &self,
        id: PlayerId,
        mark: Option<u64>,
        now: u64,
    ) -> sqlx::Result<(u64, Vec<EndedGame>)> {
        let order =
            if mark.is_some() { "ORDER BY id LIMIT $3" } else { "ORDER BY id DESC LIMIT $3" };
        let sql = format!(
            "SELECT * FROM (SELECT * FROM (
             SELECT * FROM (SELECT * FROM games WHERE south = $1 AND id > $2 {order}) AS as_south
             UNION ALL SELECT * FROM (SELECT * FROM games WHERE north = $1 AND id > $2 {order}) AS as_north
             ) AS mine {order}) AS page ORDER BY id"
        );
        let after = mark.map_or(0, |mark| i64::try_from(mark).unwrap_or(i64::MAX));
        let select = query(AssertSqlSafe(sql)).bind(id as i64).bind(after).bind(PAGE_LENGTH as i64);
        let page = select.fetch_all(&self.readers).await?;
        let ended_game = |row: &AnyRow| -> sqlx::Result<EndedGame> {
            let game = rows::decoded(row, "play", columns::decode_play)?;
            Ok(EndedGame {
                code: rows::decoded(row, "code", |code| code.parse().ok())?,
                number: game.number,
                side: side_of(id, row)?,
                record: game.record,
                ending: game.ending,
                rating_changes: game.rating_changes,
            })
        };
        // A game takes its id a moment before it is committed, so the last minute is listed again.
        let next = match (mark, page.get(PAGE_LENGTH - 1)) {
            (None, _) => finish::first_id_at(now),
            (Some(_), Some(last)) => last.try_get("id")?,
            (Some(_), None) => finish::first_id_at(now.saturating_sub(MINUTE)).max(after),
        };
        Ok((next as u64, page.iter().flat_map(ended_game).collect()))
    }

    pub async fn opponents(&self, id: PlayerId) -> sqlx::Result<Vec<Opponent>> {
        let select = query(
            "SELECT * FROM (
             SELECT * FROM (SELECT * FROM opponents WHERE profile = $1 AND blocked = 0
                 ORDER BY played_at DESC LIMIT $2) AS recent
             UNION ALL SELECT * FROM (SELECT * FROM opponents WHERE profile = $1 AND blocked = 1
                 ORDER BY played_at DESC LIMIT $3) AS barred
             ) AS met JOIN profiles ON id = opponent ORDER BY blocked, played_at DESC",
        );
        let opponent = |row: &AnyRow| -> sqlx::Result<Opponent> {
            let count = |column| rows::unsigned(row, column).map(|count| count as u32);
            Ok(Opponent {
                id: rows::unsigned(row, "id")?,
                name: rows::decoded(row, "name", columns::decode_name)?,
                wins: count("wins")?,
                losses: count("losses")?,
                draws: count("draws")?,
                is_blocked: count("blocked")? != 0,
            })
        };
        let select = select.bind(id as i64).bind(OPPONENTS).bind(BLOCKED);
        Ok(select.fetch_all(&self.readers).await?.iter().flat_map(opponent).collect())
    }
}

/// The profile's side in one of its finished games.
fn side_of(id: PlayerId, game: &AnyRow) -> sqlx::Result<Side> {
    let is_south = game.try_get::<Option<i64>, _>("south")? == Some(id as i64);
    Ok(if is_south { Side::South } else { Side::North })
}
