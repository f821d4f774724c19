//! The latest finished games.

use super::{Rival, Score, slot::Saved};
use crate::game::Record;
use crate::rules::Side;
use nanoserde::{DeJson, SerJson};

const KEPT: usize = 50;

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// The same however often the game is seen, and different for any other game.
    pub key: u32,
    pub rival: Rival,
    pub record: Record,
    /// The player's side, or South between friends.
    pub side: Side,
    /// Kept because a game given up online does not show it.
    pub score: Score,
}

/// Newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(pub Vec<Played>);

#[derive(SerJson, DeJson)]
struct Form {
    key: u32,
    rival: String,
    record: String,
    north: bool,
    score: u32,
}

impl History {
    pub fn add(&mut self, played: &Played) {
        if self.0.iter().all(|other| other.key != played.key) {
            self.0.insert(0, played.clone());
            self.0.truncate(KEPT);
        }
    }

    pub fn remove(&mut self, key: u32) {
        self.0.retain(|played| played.key != key);
    }
}

impl Saved for History {
    const KEY: &str = "history";

    fn encode(&self) -> String {
        let form = |played: &Played| Form {
            key: played.key,
            rival: played.rival.name().into(),
            record: played.record.to_string(),
            north: played.side == Side::North,
            score: played.score as u32,
        };
        self.0.iter().map(form).collect::<Vec<Form>>().serialize_json()
    }

    fn decode(body: &str) -> Option<History> {
        let mut games = Vec::new();
        for form in Vec::<Form>::deserialize_json(body).ok()? {
            games.push(Played {
                key: form.key,
                rival: Rival::named(&form.rival)?,
                record: form.record.parse().ok()?,
                side: Side::ALL[usize::from(form.north)],
                score: *[Score::Won, Score::Lost, Score::Drawn].get(form.score as usize)?,
            });
        }
        Some(History(games))
    }
}
