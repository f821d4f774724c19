//! Wins, losses and draws, kept so that each game counts exactly once.

use super::json::{FromJson, Object};
use super::{FinishedGame, Rival, Saved};
use mancala_coach::ladder::Character;
use mancala_core::rules::{Ruleset, Variant};
use nanoserde::SerJson;

/// Counted games remembered in each row. Only one that is still on some screen can come up again.
const REMEMBERED: usize = 20;

/// The devices whose share of a row is remembered. The results of any more are not imported.
const MOST_DEVICES: usize = 16;

/// Counts in the order of `Score`.
pub type Tally = [u32; 3];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    rows: Vec<Row>,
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
    /// The parts of `tally` that came from other devices: for each, its id and then its counts.
    imported: Option<Vec<Vec<u32>>>,
}

impl Row {
    /// Each device's part of the tally, if the row belongs to the device `own`.
    fn shares(&self, own: u32) -> Vec<[u32; 4]> {
        let others = self.imported.iter().flatten().filter_map(|share| share[..].try_into().ok());
        let mut shares: Vec<[u32; 4]> = others.take(MOST_DEVICES).collect();
        let rest = |column: usize| {
            shares.iter().fold(self.tally[column], |rest, it| rest.saturating_sub(it[column + 1]))
        };
        shares.push([own, rest(0), rest(1), rest(2)]);
        shares
    }

    /// Adds what a device has played since its share was last imported.
    fn add_share(&mut self, own: u32, [device, counts @ ..]: [u32; 4]) {
        let mut shares = self.shares(own);
        if shares.len() <= MOST_DEVICES && shares.iter().all(|share| share[0] != device) {
            shares.push([device, 0, 0, 0]);
        }
        let Some(share) = shares.iter_mut().find(|share| share[0] == device) else { return };
        for (column, count) in counts.into_iter().enumerate() {
            let more = count.saturating_sub(share[column + 1]);
            share[column + 1] += more;
            self.tally[column] = self.tally[column].saturating_add(more);
        }
        shares.retain(|share| share[0] != own && share[1..] != [0; 3]);
        self.imported = (!shares.is_empty()).then(|| shares.into_iter().map(Vec::from).collect());
    }
}

impl FromJson for Row {
    fn from_json(json: &str) -> Option<Row> {
        let form = Object::read(json)?;
        Some(Row {
            rival: form.get("rival")?,
            rules: form.get("rules")?,
            tally: form.get("tally").filter(|tally: &Vec<u32>| tally.len() == 3)?,
            counted: form.get("counted")?,
            cleared: form.get("cleared")?,
            imported: form.get("imported")?,
        })
    }
}

fn keep_latest(keys: &mut Vec<u32>) {
    keys.drain(..keys.len().saturating_sub(REMEMBERED));
}

impl Results {
    fn find(&self, rival: Rival, rules: Ruleset) -> Option<usize> {
        let rules = rules.to_string();
        self.rows.iter().position(|row| row.rival == rival.name() && row.rules == rules)
    }

    fn row_of(&mut self, rival: Rival, rules: Ruleset) -> &mut Row {
        let index = self.find(rival, rules).unwrap_or_else(|| {
            let (rival, rules) = (rival.name().into(), rules.to_string());
            let row = Row { rival, rules, tally: vec![0; 3], ..Row::default() };
            self.rows.push(row);
            self.rows.len() - 1
        });
        &mut self.rows[index]
    }

    pub fn tally(&self, rival: Rival, rules: Ruleset) -> Tally {
        let row = self.find(rival, rules).map(|index| &self.rows[index]);
        row.and_then(|row| row.tally[..].try_into().ok()).unwrap_or_default()
    }

    /// Counts the game, unless it has been.
    pub fn count(&mut self, game: &FinishedGame) {
        let (row, column) = (self.row_of(game.rival, game.record.rules()), game.score as usize);
        if !row.counted.contains(&game.key) && !row.cleared.contains(&game.key) {
            row.tally[column] = row.tally[column].saturating_add(1);
            row.counted.push(game.key);
            keep_latest(&mut row.counted);
        }
    }

    pub fn take_back(&mut self, game: &FinishedGame) {
        let (row, column) = (self.row_of(game.rival, game.record.rules()), game.score as usize);
        if row.counted.contains(&game.key) {
            row.tally[column] = row.tally[column].saturating_sub(1);
        }
        for keys in [&mut row.counted, &mut row.cleared] {
            keys.retain(|&other| other != game.key);
        }
    }

    /// The wins at this game, over every rival and under any house rules.
    pub fn wins(&self, variant: Variant) -> u32 {
        let rows = self.known_rows().filter(|(_, rules, _)| rules.variant() == variant);
        rows.fold(0, |wins, (.., row)| wins.saturating_add(row.tally[0]))
    }

    fn known_rows(&self) -> impl Iterator<Item = (Rival, Ruleset, &Row)> {
        self.rows.iter().filter_map(|row| {
            Some((Rival::named(&row.rival)?, row.rules.parse::<Ruleset>().ok()?, row))
        })
    }

    /// Adds the results of the device `theirs` to those of the device `own`. Each game counts once,
    /// however often and by whatever way round it is imported.
    pub fn merge(&mut self, own: u32, other: &Results, theirs: u32) {
        for (rival, rules, row) in other.known_rows() {
            let ours = self.row_of(rival, rules);
            row.shares(theirs).into_iter().for_each(|share| ours.add_share(own, share));
            // The server lists a profile's latest games again, to whichever device has it next.
            if rival == Rival::Online && ours.counted.is_empty() {
                ours.counted.clone_from(&row.counted);
            }
        }
    }

    /// Takes the online results out of `other`, a device with the same profile. Both count the games
    /// that the server lists, so these are raised to the larger count, and not added.
    pub fn catch_up_online(&mut self, other: &mut Results) {
        for (rival, rules, theirs) in other.known_rows().filter(|row| row.0 == Rival::Online) {
            let ours = &mut self.row_of(rival, rules).tally;
            ours.iter_mut()
                .zip(&theirs.tally)
                .for_each(|(ours, &theirs)| *ours = theirs.max(*ours));
        }
        other.rows.retain(|row| row.rival != Rival::Online.name());
    }

    /// The record against a rival of the ladder is part of the ladder, and stays.
    pub fn reset(&mut self) {
        for row in self.rows.iter_mut().filter(|row| Character::from_id(&row.rival).is_none()) {
            row.tally.fill(0);
            row.imported = None;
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
        Vec::from_json(body).map(|rows| Results { rows })
    }
}
