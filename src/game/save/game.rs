//! The offline game in progress.

use super::json::Object;
use super::{FinishedGame, Rival, Saved, Score, checksum};
use mancala_coach::ladder::Character;
use mancala_core::record::Record;
use mancala_core::rules::{Outcome, Position, Ruleset, Side};
use nanoserde::SerJson;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OfflineGame {
    /// Random, to tell apart games with the same moves.
    pub id: u32,
    pub rival: Rival,
    pub record: Record,
    pub hints: u32,
    /// Whether a move has been taken back. It is not kept between friends.
    pub has_undone: bool,
    /// Taken up from a review, and so not counted.
    pub retried: bool,
    /// The friends' running score before this game: South's wins, North's wins and the draws.
    pub series: [u32; 3],
    /// The second game from one fair start, with the seats swapped.
    pub is_return_game: bool,
    /// How many moves had been played when "Finish now" played the rest.
    pub played_out_from: Option<u32>,
}

#[derive(SerJson)]
struct Form {
    id: u32,
    rival: String,
    record: String,
    hints: u32,
    retried: bool,
    series: Vec<u32>,
    /// These two are left out unless they are true.
    return_game: Option<bool>,
    undone: Option<bool>,
    played_out_from: Option<u32>,
}

impl OfflineGame {
    pub fn new(rival: Rival, record: Record) -> OfflineGame {
        OfflineGame {
            id: 0,
            rival,
            record,
            hints: 0,
            has_undone: false,
            retried: false,
            series: [0; 3],
            is_return_game: false,
            played_out_from: None,
        }
    }

    /// Whether every move since the opening position, or a fair start, was played in this game.
    pub fn is_from_start(&self) -> bool {
        !self.retried && (!self.record.is_set_up() || self.record.has_fair_start())
    }

    /// Whether the board shows a fair start on which nobody has moved.
    pub fn is_at_fair_start(&self) -> bool {
        self.record.moves().is_empty() && self.record.has_fair_start()
    }

    /// Whether its result goes into the statistics.
    pub fn counts(&self) -> bool {
        self.rival != Rival::Friend && self.is_from_start()
    }

    pub fn is_unaided(&self) -> bool {
        self.hints == 0 && !self.has_undone
    }

    fn is_for_person(&self, position: Position) -> bool {
        position.to_move().is_some_and(|side| side == Side::South || self.rival == Rival::Friend)
    }

    pub fn is_persons_turn(&self) -> bool {
        self.is_for_person(self.record.position())
    }

    /// The index of the last move that a person made, or of the turn at which they finished early.
    pub fn undo_point(&self) -> Option<usize> {
        let turns = self.played_out_from.map_or(usize::MAX, |ply| (ply as usize).saturating_add(1));
        self.record.earlier_positions().iter().take(turns).rposition(|&it| self.is_for_person(it))
    }

    /// Whether a person has moved in it, and it is not over.
    pub fn is_under_way(&self) -> bool {
        self.undo_point().is_some() && self.record.position().outcome().is_none()
    }

    /// Whether it is not over, and is more than the board that a first visit shows.
    pub fn can_be_resumed(&self) -> bool {
        let first = OfflineGame::default();
        self.record.position().outcome().is_none()
            && (self.rival, &self.record) != (first.rival, &first.record)
    }

    /// The friends' running score, with this game in it if it is theirs and is over.
    pub fn series_with_result(&self) -> [u32; 3] {
        let mut series = self.series;
        if let Some(outcome) = self.record.position().outcome()
            && self.rival == Rival::Friend
            && !self.retried
        {
            let column = match outcome {
                Outcome::Won(side) => side.index(),
                Outcome::Draw => 2,
            };
            series[column] = series[column].saturating_add(1);
        }
        series
    }

    /// The game as the history and the statistics know it, once it is over.
    pub fn finished(&self) -> Option<FinishedGame> {
        let score = Score::of(self.record.position().outcome()?, Side::South);
        // With the moves in the key, a game that is undone and finished another way is a new one.
        let key = checksum(format!("{}.{}", self.id, self.record).as_bytes());
        let (rival, record, retried) = (self.rival, self.record.clone(), self.retried);
        Some(FinishedGame {
            key,
            rival,
            record,
            side: Side::South,
            score,
            early_end: None,
            retried,
        })
    }
}

impl Default for OfflineGame {
    fn default() -> OfflineGame {
        OfflineGame::new(
            Rival::Character(Character::Capybara),
            Record::new(Ruleset::default(), Side::South),
        )
    }
}

impl Saved for OfflineGame {
    const KEY: &str = "game";

    fn encode(&self) -> String {
        let &OfflineGame { id, hints, retried, played_out_from, .. } = self;
        let (rival, record) = (self.rival.name().into(), self.record.to_string());
        let (series, return_game) = (self.series.into(), self.is_return_game.then_some(true));
        let undone = self.has_undone.then_some(true);
        Form { id, rival, record, hints, retried, series, return_game, undone, played_out_from }
            .serialize_json()
    }

    fn decode(body: &str) -> Option<OfflineGame> {
        let form = Object::read(body)?;
        Some(OfflineGame {
            id: form.get("id")?,
            rival: Rival::named(&form.get::<String>("rival")?).filter(|&it| it != Rival::Online)?,
            record: form.get::<String>("record")?.parse::<Record>().ok()?,
            hints: form.get("hints")?,
            has_undone: form.get("undone") == Some(true),
            retried: form.get("retried")?,
            series: form.get::<Vec<u32>>("series")?.try_into().ok()?,
            is_return_game: form.get("return_game") == Some(true),
            played_out_from: form.get("played_out_from"),
        })
    }
}
