//! The latest finished games.

use super::json::{FromJson, Object};
use super::{Rival, Saved};
use mancala_core::record::Record;
use mancala_core::rules::{Outcome, Side};
use nanoserde::SerJson;

const KEPT: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedGame {
    /// The same however often the game is seen, and different for any other game.
    pub key: u32,
    pub rival: Rival,
    pub record: Record,
    /// The player's side, or South between friends.
    pub side: Side,
    /// Kept because the record of a game that ended early does not show it.
    pub score: Score,
    /// The oldest saves have neither of these, so a game may have ended early without one.
    pub early_end: Option<EarlyEnd>,
    pub retried: bool,
}

/// A result from the player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Won,
    Lost,
    Drawn,
}

/// Why a game ended before its last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlyEnd {
    Resignation,
    Time,
    Inactivity,
    Agreement,
}

/// Newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(Vec<FinishedGame>);

#[derive(SerJson)]
struct Form {
    key: u32,
    rival: String,
    record: String,
    north: bool,
    score: u32,
    /// One of [`NOTES`].
    note: Option<String>,
}

/// A retried game is offline, and only an online one ends early, so a game has one note at most.
const NOTES: [(&str, Option<EarlyEnd>, bool); 5] = [
    ("resignation", Some(EarlyEnd::Resignation), false),
    ("time", Some(EarlyEnd::Time), false),
    ("inactivity", Some(EarlyEnd::Inactivity), false),
    ("agreement", Some(EarlyEnd::Agreement), false),
    ("retried", None, true),
];

impl Score {
    pub fn of(outcome: Outcome, side: Side) -> Score {
        match outcome {
            Outcome::Won(winner) if winner == side => Score::Won,
            Outcome::Won(_) => Score::Lost,
            Outcome::Draw => Score::Drawn,
        }
    }
}

impl FinishedGame {
    /// Whether the game tells how this player plays: it is no retry, and no friend shared the
    /// device.
    pub fn is_own(&self) -> bool {
        self.rival != Rival::Friend && !self.retried
    }

    fn form(&self) -> Form {
        let note = NOTES.iter().find(|note| (note.1, note.2) == (self.early_end, self.retried));
        Form {
            key: self.key,
            rival: self.rival.name().into(),
            record: self.record.to_string(),
            north: self.side == Side::North,
            score: self.score as u32,
            note: note.map(|note| note.0.into()),
        }
    }
}

impl FromJson for FinishedGame {
    fn from_json(json: &str) -> Option<FinishedGame> {
        let form = Object::read(json)?;
        let note: Option<String> = form.get("note")?;
        let note = NOTES.iter().find(|known| Some(known.0) == note.as_deref());
        Some(FinishedGame {
            key: form.get("key")?,
            rival: Rival::named(&form.get::<String>("rival")?)?,
            record: form.get::<String>("record")?.parse::<Record>().ok()?,
            side: Side::ALL[usize::from(form.get::<bool>("north")?)],
            score: *[Score::Won, Score::Lost, Score::Drawn]
                .get(form.get::<u32>("score")? as usize)?,
            early_end: note.and_then(|note| note.1),
            retried: note.is_some_and(|note| note.2),
        })
    }
}

impl History {
    pub fn games(&self) -> impl Iterator<Item = &FinishedGame> {
        self.0.iter()
    }

    fn has(&self, key: u32) -> bool {
        self.games().any(|game| game.key == key)
    }

    /// The oldest game makes way, unless it is the one `on_board`, which the next launch would enter as new.
    pub fn add(&mut self, game: &FinishedGame, on_board: Option<u32>) {
        if !self.has(game.key) {
            self.0.insert(0, game.clone());
            if let Some(oldest) = self.0.iter().rposition(|it| Some(it.key) != on_board)
                && self.0.len() > KEPT
            {
                self.0.remove(oldest);
            }
        }
    }

    /// Games have no dates, so theirs go after ours, for as long as there is room.
    pub fn merge(&mut self, other: &History) {
        for game in other.games().take(KEPT) {
            if self.0.len() < KEPT && !self.has(game.key) {
                self.0.push(game.clone());
            }
        }
    }

    pub fn remove(&mut self, key: u32) {
        self.0.retain(|game| game.key != key);
    }
}

impl Saved for History {
    const KEY: &str = "history";

    fn encode(&self) -> String {
        self.games().map(FinishedGame::form).collect::<Vec<_>>().serialize_json()
    }

    fn decode(body: &str) -> Option<History> {
        Vec::from_json(body).map(History)
    }
}
