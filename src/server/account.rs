//! A profile as the server keeps it.

use super::rating::Skill;
use mancala_core::rules::Variant;
use mancala_net::protocol::{GameRating, Name, Player, PlayerId, Profile};
use mancala_net::room::{DAY, MINUTE, SeatKey};

/// So many abandoned games cost nothing, since connections do fail.
const FREE_ABANDONS: u64 = 2;
const FIRST_DELAY: u64 = MINUTE;
const LONGEST_DELAY: u64 = 15 * MINUTE;

#[derive(Clone, Debug)]
pub struct Account {
    pub id: PlayerId,
    /// The hash of its secret.
    pub key: SeatKey,
    pub name: Name,
    pub seen_at: u64,
    pub abandons: Abandons,
    pub skills: Vec<(Variant, Skill)>,
}

/// The quick matches that a player has abandoned. A day without one forgives them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abandons {
    pub count: u64,
    pub last_at: u64,
}

impl Abandons {
    #[must_use]
    pub fn with_another(self, now: u64) -> Abandons {
        let count = if now > self.last_at + DAY { 1 } else { self.count + 1 };
        Abandons { count, last_at: now }
    }

    /// For a quick match that is played to its end.
    #[must_use]
    pub fn with_one_forgiven(self) -> Abandons {
        Abandons { count: self.count.saturating_sub(1), ..self }
    }

    /// When the player may next enter a queue. The wait doubles with each game.
    pub fn may_queue_at(self) -> u64 {
        let Some(doublings) = self.count.checked_sub(FREE_ABANDONS + 1) else { return 0 };
        self.last_at + LONGEST_DELAY.min(FIRST_DELAY << doublings.min(8))
    }
}

impl Account {
    pub fn skill(&self, game: Variant) -> Skill {
        self.skills.iter().find(|it| it.0 == game).map(|it| it.1).unwrap_or_default()
    }

    /// As an opponent at this game sees it.
    pub fn player(&self, game: Variant, now: u64) -> Player {
        Player { id: self.id, name: self.name, rating: self.skill(game).shown(now) }
    }

    pub fn profile(&self, now: u64) -> Profile {
        let rating = |&game: &Variant| {
            let skill = self.skill(game);
            (skill.games > 0).then(|| GameRating {
                game,
                rating: skill.shown(now),
                games: skill.games,
            })
        };
        Profile {
            id: self.id,
            name: self.name,
            ratings: Variant::ALL.iter().filter_map(rating).collect(),
        }
    }
}
