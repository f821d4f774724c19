//! The offline game in progress.

use super::slot::Saved;
use crate::engine::Level;
use crate::game::Record;
use crate::rules::{Ruleset, Side};
use nanoserde::{DeJson, SerJson};

/// Who a game is against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    /// Always North.
    Computer(Level),
    Friend,
    Online,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Random, to tell apart games with the same moves.
    pub id: u32,
    pub rival: Rival,
    pub record: Record,
    pub hints: u32,
    /// Taken up from a review, and so not counted.
    pub retried: bool,
    /// Between friends: South's wins, North's wins and the draws before this game.
    pub series: [u32; 3],
}

#[derive(SerJson, DeJson)]
struct Form {
    id: u32,
    rival: String,
    record: String,
    hints: u32,
    retried: bool,
    series: Vec<u32>,
}

impl Rival {
    pub fn name(self) -> &'static str {
        match self {
            Rival::Computer(level) => level.name(),
            Rival::Friend => "friend",
            Rival::Online => "online",
        }
    }

    pub(super) fn named(name: &str) -> Option<Rival> {
        let level = name.parse().ok().map(Rival::Computer);
        level.or([Rival::Friend, Rival::Online].into_iter().find(|rival| rival.name() == name))
    }
}

impl Game {
    pub fn new(rival: Rival, record: Record) -> Game {
        Game { id: 0, rival, record, hints: 0, retried: false, series: [0; 3] }
    }

    /// Whether every move since the opening position was played in this game.
    pub fn is_from_start(&self) -> bool {
        !self.retried && !self.record.is_set_up()
    }

    pub fn counts(&self) -> bool {
        self.rival != Rival::Friend && self.is_from_start()
    }
}

impl Default for Game {
    fn default() -> Game {
        Game::new(Rival::Computer(Level::Easy), Record::new(Ruleset::STANDARD, Side::South))
    }
}

impl Saved for Game {
    const KEY: &str = "game";

    fn encode(&self) -> String {
        let &Game { id, hints, retried, .. } = self;
        let (rival, record) = (self.rival.name().into(), self.record.to_string());
        Form { id, rival, record, hints, retried, series: self.series.into() }.serialize_json()
    }

    fn decode(body: &str) -> Option<Game> {
        let Form { id, rival, record, hints, retried, series } =
            Form::deserialize_json(body).ok()?;
        let rival = Rival::named(&rival).filter(|&rival| rival != Rival::Online)?;
        let (record, series) = (record.parse().ok()?, series.try_into().ok()?);
        Some(Game { id, rival, record, hints, retried, series })
    }
}
