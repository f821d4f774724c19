//! Wins, losses and draws, kept so that each game counts exactly once.

use super::{Rival, slot::Saved};
use crate::rules::{Outcome, Ruleset, Side};
use nanoserde::{DeJson, SerJson};

/// Counted games remembered in each row. Only one that is still on some screen can come up again.
const REMEMBERED: usize = 20;

/// A result from the player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Won,
    Lost,
    Drawn,
}

/// Counts in the order of [`Score`].
pub type Tally = [u32; 3];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    rows: Vec<Row>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson, DeJson)]
struct Row {
    rival: String,
    rules: String,
    tally: Vec<u32>,
    /// The keys of the latest games in `tally`.
    counted: Vec<u32>,
    /// The keys of games counted before a reset: neither to count again nor to take back.
    cleared: Vec<u32>,
}

impl Score {
    pub fn of(outcome: Outcome, side: Side) -> Score {
        match outcome {
            Outcome::Won(winner) if winner == side => Score::Won,
            Outcome::Won(_) => Score::Lost,
            Outcome::Draw => Score::Drawn,
        }
    }
}

impl Row {
    fn knows(&self, key: u32) -> bool {
        self.counted.contains(&key) || self.cleared.contains(&key)
    }
}

fn keep_latest(keys: &mut Vec<u32>) {
    keys.drain(..keys.len().saturating_sub(REMEMBERED));
}

impl Results {
    fn find(&self, rival: Rival, rules: Ruleset) -> Option<usize> {
        self.rows.iter().position(|row| row.rival == rival.name() && row.rules.parse() == Ok(rules))
    }

    fn row(&mut self, rival: Rival, rules: Ruleset) -> &mut Row {
        let index = self.find(rival, rules).unwrap_or_else(|| {
            let (rival, rules) = (rival.name().into(), rules.to_string());
            self.rows.push(Row { rival, rules, tally: vec![0; 3], ..Row::default() });
            self.rows.len() - 1
        });
        &mut self.rows[index]
    }

    pub fn tally(&self, rival: Rival, rules: Ruleset) -> Tally {
        let tally =
            self.find(rival, rules).and_then(|row| self.rows[row].tally[..].try_into().ok());
        tally.unwrap_or_default()
    }

    /// Counts the game with this key, unless it has been.
    pub fn count(&mut self, rival: Rival, rules: Ruleset, key: u32, score: Score) {
        let row = self.row(rival, rules);
        if !row.knows(key) {
            row.tally[score as usize] = row.tally[score as usize].saturating_add(1);
            row.counted.push(key);
            keep_latest(&mut row.counted);
        }
    }

    pub fn take_back(&mut self, rival: Rival, rules: Ruleset, key: u32, score: Score) {
        let row = self.row(rival, rules);
        if row.counted.contains(&key) {
            row.tally[score as usize] = row.tally[score as usize].saturating_sub(1);
        }
        for keys in [&mut row.counted, &mut row.cleared] {
            keys.retain(|&other| other != key);
        }
    }

    pub fn reset(&mut self) {
        for row in &mut self.rows {
            row.tally.fill(0);
            row.cleared.append(&mut row.counted);
            keep_latest(&mut row.cleared);
        }
    }
}

impl Saved for Results {
    const KEY: &str = "results";

    fn encode(&self) -> String {
        self.rows.serialize_json()
    }

    fn decode(body: &str) -> Option<Results> {
        let rows = Vec::<Row>::deserialize_json(body).ok()?;
        rows.iter().all(|row| row.tally.len() == 3).then_some(Results { rows })
    }
}
