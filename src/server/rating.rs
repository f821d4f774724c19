//! Ratings. The crate `skillratings` does Glicko-2's arithmetic.

use crate::protocol::Rating;
use crate::room::DAY;
use crate::rules::{Outcome, Side};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

/// A rating is provisional while its deviation is above this.
const SETTLED_DEVIATION: f64 = 110.0;
/// Each stretch this long with no game is a rating period in which the deviation grows.
const IDLE_PERIOD: u64 = 5 * DAY;
/// After so many, any deviation is back at its greatest.
const MAX_IDLE_PERIODS: u64 = 2_000;
/// The leaderboard lists those who have played a rated game within this time.
pub const ACTIVE_PERIOD: u64 = 30 * DAY;

/// What is known of a player at one game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Skill {
    pub glicko: Glicko2Rating,
    pub games: u32,
    /// Games begun, less games in which the opponent began.
    pub first_moves: i64,
    pub played_at: u64,
}

impl Skill {
    fn at(self, now: u64) -> Glicko2Rating {
        let idle = if self.games == 0 { 0 } else { now.saturating_sub(self.played_at) };
        let periods = (idle / IDLE_PERIOD).min(MAX_IDLE_PERIODS);
        (0..periods).fold(self.glicko, |rating, _| decay_deviation(&rating))
    }

    pub fn shown(self, now: u64) -> Rating {
        let Glicko2Rating { rating, deviation, .. } = self.at(now);
        let points = rating.round().clamp(0.0, 9_999.0) as i16;
        Rating { points, is_provisional: deviation > SETTLED_DEVIATION }
    }
}

fn after_period(player: Glicko2Rating, results: &[(Glicko2Rating, Outcomes)]) -> Glicko2Rating {
    glicko2_rating_period(&player, results, &Glicko2Config::new())
}

/// Both players' skills after a game, by side. Each game is a rating period of its own, so that
/// the change can be shown at once.
pub fn after_game(before: [Skill; 2], outcome: Outcome, first: Side, now: u64) -> [Skill; 2] {
    Side::ALL.map(|side| {
        let [mine, theirs] = [side, side.other()].map(|side| before[side.index()]);
        let result = match outcome {
            Outcome::Won(winner) if winner == side => Outcomes::WIN,
            Outcome::Won(_) => Outcomes::LOSS,
            Outcome::Draw => Outcomes::DRAW,
        };
        Skill {
            glicko: after_period(mine.at(now), &[(theirs.at(now), result)]),
            games: mine.games.saturating_add(1),
            first_moves: mine.first_moves + if side == first { 1 } else { -1 },
            played_at: now,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From Mark Glickman's "Example of the Glicko-2 system", which rounds as it goes.
    #[test]
    fn reproduces_glickmans_worked_example() {
        let rated = |rating, deviation| Glicko2Rating { rating, deviation, volatility: 0.06 };
        let results = [
            (rated(1400.0, 30.0), Outcomes::WIN),
            (rated(1550.0, 100.0), Outcomes::LOSS),
            (rated(1700.0, 300.0), Outcomes::LOSS),
        ];
        let after = after_period(rated(1500.0, 200.0), &results);
        assert!((after.rating - 1464.06).abs() < 0.02, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }

    #[test]
    fn a_rating_settles_with_play_and_is_provisional_again_after_years_away() {
        let (mut skills, now) = ([Skill::default(); 2], 1_000 * DAY);
        assert_eq!(skills[0].shown(now), Rating::FIRST);
        while skills[0].shown(now).is_provisional {
            let winner = Side::ALL[skills[0].games as usize % 2];
            skills = after_game(skills, Outcome::Won(winner), Side::South, now);
        }
        assert_eq!((skills[0].games, skills[1].first_moves), (14, -14));
        assert!(skills[0].shown(now + 700 * DAY).is_provisional);
    }
}
