//! The games that the player's rating rests on: those played against the computer with no help.

use super::{OfflineGame, Rival, Score};
use mancala_core::rules::Variant;
use nanoserde::SerJson;

/// For each game. By then the first ones have long ceased to weigh on the rating.
const KEPT: usize = 250;

/// Oldest first, each as `GAME:ID:RIVAL:SCORE:DAY`.
#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson)]
#[nserde(transparent)]
pub struct RatedGames(pub(super) Vec<String>);

fn field(entry: &str, index: usize) -> &str {
    entry.split(':').nth(index).unwrap_or_default()
}

impl RatedGames {
    /// Only a game's first result counts, though it be taken back and finished another way.
    pub fn add(&mut self, game: &OfflineGame, score: Score, day: u32) {
        let (name, rival) = (game.record.rules().variant().name(), game.rival.name());
        self.insert(format!("{name}:{}:{rival}:{}:{day}", game.id, score as u32));
    }

    fn insert(&mut self, entry: String) {
        let is_alike = |known: &String| field(known, 0) == field(&entry, 0);
        if self.0.iter().any(|known| is_alike(known) && field(known, 1) == field(&entry, 1)) {
            return;
        }
        if self.0.iter().filter(|known| is_alike(known)).count() >= KEPT {
            self.0.remove(self.0.iter().position(is_alike).unwrap_or(0));
        }
        self.0.push(entry);
    }

    /// Each game's id, rival and score.
    pub fn of(&self, variant: Variant) -> impl Iterator<Item = (u32, Rival, Score)> {
        self.0.iter().filter(move |entry| field(entry, 0) == variant.name()).filter_map(|entry| {
            let score =
                [Score::Won, Score::Lost, Score::Drawn].get(field(entry, 3).parse::<usize>().ok()?);
            Some((field(entry, 1).parse().ok()?, Rival::named(field(entry, 2))?, *score?))
        })
    }

    /// The games of both devices, by date.
    pub fn merge(&mut self, other: &RatedGames) {
        let most = KEPT * Variant::ALL.len();
        let mut all = std::mem::take(&mut self.0);
        all.extend(other.0.iter().rev().take(most).rev().cloned());
        all.sort_by_key(|entry| field(entry, 4).parse::<u32>().ok());
        all.into_iter().for_each(|entry| self.insert(entry));
    }
}
