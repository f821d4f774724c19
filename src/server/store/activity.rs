//! How much a game has been played lately, counted from the finished games that are kept anyway.

use super::handle::Store;
use super::{columns, finish};
use crate::rules::Variant;
use sqlx::query_as;

#[derive(Clone, Copy)]
pub struct Activity {
    pub games: i64,
    /// Only those who have a profile.
    pub players: i64,
}

impl Store {
    pub async fn activity_since(&self, time: u64, game: Variant) -> sqlx::Result<Activity> {
        let select = query_as(
            "WITH recent AS (SELECT south, north FROM games WHERE id >= $1 AND play LIKE $2)
             SELECT (SELECT count(*) FROM recent), count(player)
             FROM (SELECT south AS player FROM recent UNION SELECT north FROM recent) AS players",
        );
        let pattern = format!("% {}%", columns::game_name(game));
        let select = select.bind(finish::first_id_at(time)).bind(pattern);
        let (games, players) = select.fetch_one(&self.readers).await?;
        Ok(Activity { games, players })
    }
}
