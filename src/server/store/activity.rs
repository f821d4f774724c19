//! How much each game has been played lately, counted from the finished games that are kept anyway.

use super::finish;
use super::handle::Store;
use mancala_core::rules::{Ruleset, Variant};
use sqlx::{AssertSqlSafe, query_as};

pub struct Activity {
    pub game: Variant,
    pub games: i64,
    /// Only those who have a profile.
    pub players: i64,
}

impl Store {
    /// One for each game, even if nobody has played it.
    pub async fn activity_since(&self, time: u64) -> sqlx::Result<Vec<Activity>> {
        let case = |rules: Ruleset| {
            format!("WHEN play LIKE '% {}%' THEN '{}'", rules.name(), rules.variant().name())
        };
        let cases = Ruleset::named().map(case).collect::<Vec<_>>().join(" ");
        // Each game has two seats, and a seat with no profile is null.
        let select = query_as(AssertSqlSafe(format!(
            "WITH recent AS
             (SELECT CASE {cases} ELSE '' END AS game, south, north FROM games WHERE id >= $1)
             SELECT game, count(*) / 2, count(DISTINCT player) FROM
             (SELECT game, south AS player FROM recent UNION ALL SELECT game, north FROM recent) AS seats
             GROUP BY game"
        )));
        let counts: Vec<(String, i64, i64)> =
            select.bind(finish::first_id_at(time)).fetch_all(&self.readers).await?;
        let activity = |&game: &Variant| {
            let found = counts.iter().find(|(name, ..)| name == game.name());
            let (games, players) = found.map_or((0, 0), |&(_, games, players)| (games, players));
            Activity { game, games, players }
        };
        Ok(Variant::ALL.iter().map(activity).collect())
    }
}
