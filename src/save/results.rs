//! Wins, losses and draws, kept so that each game counts exactly once.

use super::json::{self, FromJson, Object};
use super::unknown_fields::UnknownFields;
use super::{FinishedGame, Rival, Saved, write_rules};
use crate::rules::Ruleset;
use nanoserde::SerJson;

/// Counted games remembered in each row. Only one that is still on some screen can come up again.
const REMEMBERED: usize = 20;

/// Counts in the order of `Score`.
pub type Tally = [u32; 3];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    rows: Vec<(Row, UnknownFields)>,
    /// Rows of a shape that this version does not know, as they were stored.
    unknown_rows: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson)]
struct Row {
    rival: String,
    rules: String,
    tally: Vec<u32>,
    /// The keys of the latest games in `tally`.
    counted: Vec<u32>,
    /// The keys of games counted before a reset: neither to count again nor to take back.
    cleared: Vec<u32>,
}

impl FromJson for Row {
    fn from_json(json: &str) -> Option<Row> {
        let form = Object::read(json)?;
        Some(Row {
            rival: form.get("rival")?,
            rules: form.get("rules")?,
            tally: form.get("tally")?,
            counted: form.get("counted")?,
            cleared: form.get("cleared")?,
        })
    }
}

fn keep_latest(keys: &mut Vec<u32>) {
    keys.drain(..keys.len().saturating_sub(REMEMBERED));
}

impl Results {
    fn find(&self, rival: Rival, rules: Ruleset) -> Option<usize> {
        let rules = write_rules(rules);
        self.rows.iter().position(|(row, _)| row.rival == rival.name() && row.rules == rules)
    }

    fn row_of(&mut self, game: &FinishedGame) -> &mut Row {
        let index = self.find(game.rival, game.record.rules()).unwrap_or_else(|| {
            let (rival, rules) = (game.rival.name().into(), write_rules(game.record.rules()));
            let row = Row { rival, rules, tally: vec![0; 3], ..Row::default() };
            self.rows.push((row, UnknownFields::default()));
            self.rows.len() - 1
        });
        &mut self.rows[index].0
    }

    pub fn tally(&self, rival: Rival, rules: Ruleset) -> Tally {
        let row = self.find(rival, rules).map(|index| &self.rows[index].0);
        row.and_then(|row| row.tally[..].try_into().ok()).unwrap_or_default()
    }

    /// Counts the game, unless it has been.
    pub fn count(&mut self, game: &FinishedGame) {
        let (row, column) = (self.row_of(game), game.score as usize);
        if !row.counted.contains(&game.key) && !row.cleared.contains(&game.key) {
            row.tally[column] = row.tally[column].saturating_add(1);
            row.counted.push(game.key);
            keep_latest(&mut row.counted);
        }
    }

    pub fn take_back(&mut self, game: &FinishedGame) {
        let (row, column) = (self.row_of(game), game.score as usize);
        if row.counted.contains(&game.key) {
            row.tally[column] = row.tally[column].saturating_sub(1);
        }
        for keys in [&mut row.counted, &mut row.cleared] {
            keys.retain(|&other| other != game.key);
        }
    }

    pub fn reset(&mut self) {
        for (row, _) in &mut self.rows {
            row.tally.fill(0);
            row.cleared.append(&mut row.counted);
            keep_latest(&mut row.cleared);
        }
    }
}

impl Saved for Results {
    const KEY: &str = "results";

    fn encode(&self) -> String {
        let known = self.rows.iter().map(|(row, unknown)| unknown.restore(row.serialize_json()));
        let rows: Vec<String> = known.chain(self.unknown_rows.iter().cloned()).collect();
        format!("[{}]", rows.join(","))
    }

    fn decode(body: &str) -> Option<Results> {
        let mut results = Results::default();
        for stored in json::elements(body)? {
            match Row::from_json(stored) {
                Some(row) if row.tally.len() == 3 => {
                    let unknown = UnknownFields::between(stored, &row.serialize_json());
                    results.rows.push((row, unknown));
                }
                _ => results.unknown_rows.push(stored.into()),
            }
        }
        Some(results)
    }
}
