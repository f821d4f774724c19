//! Ratings, and who may be on the leaderboard. The crate `skillratings` does Glicko-2's arithmetic.
//!
//! A profile costs nothing, and a script plays a game in a moment, so a game *proves* a rating only
//! if it is played in full against a *regular*, which it takes days to become.

use mancala_core::rules::{Outcome, Side};
use mancala_net::matchplay::{Ending, GameState};
use mancala_net::protocol::Rating;
use mancala_net::room::DAY;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

/// A rating is provisional while its deviation is above this.
const SETTLED_DEVIATION: f64 = 110.0;
/// Each stretch this long with no game is a rating period in which the deviation grows.
const IDLE_PERIOD: u64 = 5 * DAY;
/// After so many, any deviation is back at its greatest.
const MAX_IDLE_PERIODS: u64 = 2_000;
/// The leaderboard lists those whose ratings have been proved within this time.
pub const ACTIVE_PERIOD: u64 = 30 * DAY;
/// A game that is given up counts as full after so many moves.
const FULL_MOVES: usize = 20;
/// A regular has played full rated games on so many days.
pub const REGULARS_DAYS: u32 = 3;
/// To be listed, a player must have played full rated games with so many regulars.
pub const REGULARS_TO_MEET: i64 = 4;
/// Games that prove nothing lift a rating no higher than this, and leave it this unsure.
const UNPROVED_CEILING: f64 = 1_700.0;
const UNPROVED_DEVIATION: f64 = 150.0;

/// What is known of a player at one game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Skill {
    pub glicko: Glicko2Rating,
    pub games: u32,
    /// Games begun, less games in which the opponent began.
    pub first_moves: i64,
    pub played_at: u64,
    /// The days with a full game, and when the last such game ended.
    pub days: u32,
    pub full_at: u64,
    /// When the last game that proved the rating ended.
    pub proved_at: u64,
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

    fn is_regular(self) -> bool {
        self.days >= REGULARS_DAYS
    }

    /// Whether the player belongs on the leaderboard, once they have met enough regulars.
    pub fn may_be_listed(self, now: u64) -> bool {
        self.is_regular() && now < self.proved_at + ACTIVE_PERIOD && !self.shown(now).is_provisional
    }

    fn with_full_game(self, now: u64) -> Skill {
        let is_new_day = now / DAY > self.full_at / DAY;
        Skill { days: self.days.saturating_add(is_new_day.into()), full_at: now, ..self }
    }
}

/// Whether a finished game was fought out.
pub fn is_full(game: &GameState) -> bool {
    match game.ending {
        None => true,
        Some(Ending::Forfeit(..)) => game.record.moves().len() >= FULL_MOVES,
        Some(_) => false,
    }
}

/// Points that were lost stay lost, so that leaving early is no escape.
fn without_proof(before: Glicko2Rating, after: Glicko2Rating) -> Glicko2Rating {
    Glicko2Rating {
        rating: after.rating.min(before.rating.max(UNPROVED_CEILING)),
        deviation: after.deviation.max(before.deviation.min(UNPROVED_DEVIATION)),
        ..after
    }
}

fn after_period(player: Glicko2Rating, results: &[(Glicko2Rating, Outcomes)]) -> Glicko2Rating {
    glicko2_rating_period(&player, results, &Glicko2Config::new())
}

/// Both players' skills after a game, by side. Each game is a rating period of its own, so that
/// the change can be shown at once.
pub fn after_game(
    before: [Skill; 2],
    outcome: Outcome,
    first: Side,
    is_full: bool,
    now: u64,
) -> [Skill; 2] {
    let before = before.map(|skill| if is_full { skill.with_full_game(now) } else { skill });
    Side::ALL.map(|side| {
        let [mine, theirs] = [side, side.other()].map(|side| before[side.index()]);
        let result = match outcome {
            Outcome::Won(winner) if winner == side => Outcomes::WIN,
            Outcome::Won(_) => Outcomes::LOSS,
            Outcome::Draw => Outcomes::DRAW,
        };
        let (old, is_proof) = (mine.at(now), is_full && theirs.is_regular());
        let new = after_period(old, &[(theirs.at(now), result)]);
        Skill {
            glicko: if is_proof { new } else { without_proof(old, new) },
            proved_at: if is_proof { now } else { mine.proved_at },
            games: mine.games.saturating_add(1),
            first_moves: mine.first_moves + if side == first { 1 } else { -1 },
            played_at: now,
            ..mine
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
        let (mut skills, now) =
            ([Skill { days: REGULARS_DAYS, ..Skill::default() }; 2], 1_000 * DAY);
        assert_eq!(skills[0].shown(now), Rating::FIRST);
        while skills[0].shown(now).is_provisional {
            let winner = Side::ALL[skills[0].games as usize % 2];
            skills = after_game(skills, Outcome::Won(winner), Side::South, true, now);
        }
        assert_eq!((skills[0].games, skills[1].first_moves), (14, -14));
        assert!(skills[0].shown(now + 700 * DAY).is_provisional);
    }
}
