//! All that follows from the end of a game. It is done in the transaction of the write that ends
//! it, and that write is conditional, so each game is stored and rated exactly once.

use super::{columns, profile_rows, rows};
use crate::account::Abandons;
use crate::random::random;
use crate::rating::{self, Skill};
use mancala_core::rules::{Outcome, Side};
use mancala_net::protocol::PlayerId;
use mancala_net::room::{DAY, Room};
use sqlx::{AnyConnection, query, query_scalar};

/// So many wins over one opponent count in [`REPEAT_PERIOD`], and no more.
const COUNTED_WINS: i64 = 5;
const REPEAT_PERIOD: u64 = 7 * DAY;
/// A game's id is the time at which it ended, followed by so many random bits.
const RANDOM_BITS: u32 = 20;

/// The lowest id of a game that ended at this time.
pub fn first_id_at(time: u64) -> i64 {
    (time << RANDOM_BITS) as i64
}

pub fn ended_at(id: u64) -> u64 {
    id >> RANDOM_BITS
}

/// Stores the room's game, which has just ended, and puts any new ratings in the room.
pub async fn record(database: &mut AnyConnection, room: &mut Room, now: u64) -> sqlx::Result<()> {
    let ids = lock_profiles(database, room, now).await?;
    let Some(outcome) = room.game.outcome() else { return Ok(()) };
    if let [Some(south), Some(north)] = ids {
        let is_full = room.terms.is_rated && rating::is_full(&room.game);
        count_meeting(database, [south, north], outcome, is_full, now).await?;
        if room.terms.is_rated && is_counted(database, [south, north], outcome, now).await? {
            rate(database, room, [south, north], outcome, now).await?;
        }
    }
    let [south, north] = ids.map(|id| id.map(|id| id as i64));
    query("INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6, $7, $8)")
        .bind(first_id_at(now) | (random()? % (1 << RANDOM_BITS)) as i64)
        .bind(room.code.to_string())
        .bind(columns::encode_terms(room.terms))
        .bind(columns::encode_play(&room.game))
        .bind(south)
        .bind(north)
        .bind(match outcome {
            Outcome::Won(side) => columns::side_name(side),
            Outcome::Draw => "draw",
        })
        .bind(i64::from(room.game.rating_changes.is_some()))
        .execute(database)
        .await
        .map(drop)
}

/// Notes who has abandoned a quick match, and gives the ids of the profiles that still exist. Their
/// rows stay locked, so two games that end together take turns at a rating.
async fn lock_profiles(
    database: &mut AnyConnection,
    room: &Room,
    now: u64,
) -> sqlx::Result<[Option<PlayerId>; 2]> {
    let ids = Side::ALL.map(|side| room.player_id(side));
    let mut found = [None; 2];
    if ids == found {
        return Ok(found);
    }
    let [south, north] = ids.map(|id| id.map(|id| id as i64));
    let lock = query("UPDATE profiles SET abandons = abandons WHERE id IN ($1, $2) RETURNING *");
    for row in lock.bind(south).bind(north).fetch_all(&mut *database).await? {
        let (id, before) = (rows::unsigned(&row, "id")?, profile_rows::abandons(&row)?);
        let Some(side) = room.side_of_player(id) else { continue };
        found[side.index()] = Some(id);
        let after = match room.abandoner() {
            Some(abandoner) if abandoner == side => before.with_another(now),
            None if room.is_quick() && room.game.ending.is_none() => before.with_one_forgiven(),
            _ => before,
        };
        if after != before {
            let Abandons { count, last_at } = after;
            let update =
                query("UPDATE profiles SET abandons = $2, abandoned_at = $3 WHERE id = $1");
            let update = update.bind(id as i64).bind(count as i64).bind(last_at as i64);
            update.execute(&mut *database).await?;
        }
    }
    Ok(found)
}

async fn count_meeting(
    database: &mut AnyConnection,
    [south, north]: [PlayerId; 2],
    outcome: Outcome,
    is_full: bool,
    now: u64,
) -> sqlx::Result<()> {
    let upsert = query(
        "INSERT INTO opponents (profile, opponent, wins, losses, draws, played_at, full_games)
         VALUES ($1, $2, $3, $4, $5, $6, $7), ($2, $1, $4, $3, $5, $6, $7)
         ON CONFLICT (profile, opponent) DO UPDATE SET wins = opponents.wins + excluded.wins,
         losses = opponents.losses + excluded.losses, draws = opponents.draws + excluded.draws,
         played_at = excluded.played_at, full_games = opponents.full_games + excluded.full_games",
    );
    let results = [Outcome::Won(Side::South), Outcome::Won(Side::North), Outcome::Draw];
    let upsert = upsert.bind(south as i64).bind(north as i64);
    let upsert = results.iter().fold(upsert, |upsert, &it| upsert.bind(i64::from(it == outcome)));
    upsert.bind(now as i64).bind(i64::from(is_full)).execute(database).await.map(drop)
}

/// False for one win too many over the same opponent.
async fn is_counted(
    database: &mut AnyConnection,
    ids: [PlayerId; 2],
    outcome: Outcome,
    now: u64,
) -> sqlx::Result<bool> {
    let Outcome::Won(winner) = outcome else { return Ok(true) };
    let select = query_scalar(
        "SELECT (SELECT count(*) FROM games
                 WHERE south = $1 AND id >= $3 AND north = $2 AND winner = 'S' AND counted = 1)
              + (SELECT count(*) FROM games
                 WHERE north = $1 AND id >= $3 AND south = $2 AND winner = 'N' AND counted = 1)",
    );
    let select = select.bind(ids[winner.index()] as i64).bind(ids[winner.other().index()] as i64);
    let since = first_id_at(now.saturating_sub(REPEAT_PERIOD));
    let wins: i64 = select.bind(since).fetch_one(database).await?;
    Ok(wins < COUNTED_WINS)
}

async fn rate(
    database: &mut AnyConnection,
    room: &mut Room,
    ids: [PlayerId; 2],
    outcome: Outcome,
    now: u64,
) -> sqlx::Result<()> {
    let game = room.terms.rules.variant().name();
    let select = query("SELECT * FROM ratings WHERE game = $1 AND profile IN ($2, $3)").bind(game);
    let mut before = [Skill::default(); 2];
    for row in select.bind(ids[0] as i64).bind(ids[1] as i64).fetch_all(&mut *database).await? {
        before[usize::from(rows::unsigned(&row, "profile")? == ids[1])] =
            profile_rows::skill(&row)?;
    }
    let first = room.game.record.start().to_move().unwrap_or(Side::South);
    let after = rating::after_game(before, outcome, first, rating::is_full(&room.game), now);

    let mut upsert = query(
        "INSERT INTO ratings VALUES ($3, $1, $4, $5, $6, $7, $8, $2, $9, $10, $11, $12),
         ($13, $1, $14, $15, $16, $17, $18, $2, $19, $20, $21, $22)
         ON CONFLICT (profile, game) DO UPDATE SET rating = excluded.rating,
         deviation = excluded.deviation, volatility = excluded.volatility, games = excluded.games,
         first_moves = excluded.first_moves, played_at = excluded.played_at, listed = excluded.listed,
         days = excluded.days, full_at = excluded.full_at, proved_at = excluded.proved_at",
    );
    upsert = upsert.bind(game).bind(now as i64);
    for (id, skill) in ids.into_iter().zip(after) {
        let is_listed = skill.may_be_listed(now) && has_met_enough(database, id, game).await?;
        let Skill { glicko, games, first_moves, days, full_at, proved_at, .. } = skill;
        upsert = upsert.bind(id as i64).bind(glicko.rating).bind(glicko.deviation);
        upsert = upsert.bind(glicko.volatility).bind(i64::from(games)).bind(first_moves);
        upsert = upsert.bind(i64::from(is_listed)).bind(i64::from(days));
        upsert = upsert.bind(full_at as i64).bind(proved_at as i64);
    }
    upsert.execute(&mut *database).await?;

    let change = |side: usize| after[side].shown(now).points - before[side].shown(now).points;
    room.game.rating_changes = Some([0, 1].map(change));
    for (player, skill) in room.players.iter_mut().flatten().zip(after) {
        player.rating = skill.shown(now);
    }
    let update = query("UPDATE rooms SET play = $2, players = $3 WHERE code = $1");
    let update = update.bind(room.code.to_string()).bind(columns::encode_play(&room.game));
    update.bind(columns::encode_players(room.players)).execute(database).await.map(drop)
}

/// Whether the player has played full rated games with enough of the game's regulars to be listed.
async fn has_met_enough(
    database: &mut AnyConnection,
    id: PlayerId,
    game: &'static str,
) -> sqlx::Result<bool> {
    let select = query_scalar(
        "SELECT count(*) FROM (SELECT 1 FROM opponents JOIN ratings ON ratings.profile = opponent
         WHERE opponents.profile = $1 AND full_games > 0 AND game = $2 AND days >= $3 LIMIT $4) AS met",
    );
    let select = select.bind(id as i64).bind(game).bind(i64::from(rating::REGULARS_DAYS));
    let met: i64 = select.bind(rating::REGULARS_TO_MEET).fetch_one(database).await?;
    Ok(met == rating::REGULARS_TO_MEET)
}
