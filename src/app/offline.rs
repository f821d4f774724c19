//! The game on this device, against the computer or a friend.

use super::{Activity, App, Millis, Setup, Sheet};
use crate::engine::{Level, Task};
use crate::game::Record;
use crate::rules::{Outcome, Pit, Position, Side};
use crate::save::{Game, Played, Rival, Score};

/// The computer's move, being sought or waiting for the board to come to rest.
pub(super) struct Thought {
    position: Position,
    hurry_at: Millis,
    pit: Option<Pit>,
}

/// The game as the history and the statistics know it, once it is over.
fn played(game: &Game) -> Option<Played> {
    let score = Score::of(game.record.position().outcome()?, Side::South);
    // With the moves in the key, two tabs that take one game different ways both count.
    let key = crc32fast::hash(format!("{}.{}", game.id, game.record).as_bytes());
    Some(Played { key, rival: game.rival, record: game.record.clone(), side: Side::South, score })
}

impl App {
    pub fn game(&self) -> &Game {
        &self.saves.game
    }

    /// Between friends: South's wins, North's wins and the draws, this game included.
    pub fn series(&self) -> [u32; 3] {
        let mut series = self.game().series;
        let column = self.game().record.position().outcome().filter(|_| !self.game().retried).map(
            |outcome| match outcome {
                Outcome::Won(side) => side.index(),
                Outcome::Draw => 2,
            },
        );
        column.into_iter().for_each(|column| series[column] = series[column].saturating_add(1));
        series
    }

    /// The last move that a person made.
    pub fn undo_point(&self) -> Option<usize> {
        let Game { record, rival, .. } = self.game();
        let by_person =
            |at: &Position| *rival == Rival::Friend || at.to_move() == Some(Side::South);
        record.positions()[..record.moves().len()].iter().rposition(by_person)
    }

    /// The game is saved before its result, so a kill between the two is mended at launch.
    pub(super) fn commit(&mut self, game: &Game) {
        self.save(|saves| &mut saves.game, |saved| saved.clone_from(game));
        self.enter_offline_result();
    }

    pub(super) fn enter_offline_result(&mut self) {
        if let Some(played) = played(self.game()) {
            self.enter_result(&played, self.game().counts());
        }
    }

    pub(super) fn play_offline(&mut self, pit: Pit) {
        let mut game = self.game().clone();
        if game.record.moves().is_empty() {
            game.id = self.rng.u32(..);
        }
        if game.record.play(pit).is_ok() {
            self.commit(&game);
        }
    }

    pub(super) fn undo_offline(&mut self) {
        let Some(plies) = self.undo_point() else { return };
        let mut game = self.game().clone();
        // The result goes first, for the same reason that it is entered last.
        if let Some(Played { key, rival, score, .. }) = played(&game) {
            let rules = game.record.rules();
            self.save(|saves| &mut saves.results, |all| all.take_back(rival, rules, key, score));
            self.save(|saves| &mut saves.history, |history| history.remove(key));
        }
        game.record.truncate(plies);
        self.commit(&game);
        self.announce(self.language.undone());
    }

    pub(super) fn start(&mut self, game: Game) {
        if self.undo_point().is_some() && self.game().record.position().outcome().is_none() {
            self.sheets.push(Sheet::Discard(game));
        } else {
            self.replace(&game);
        }
    }

    pub(super) fn replace(&mut self, game: &Game) {
        self.leave_online();
        self.setup = Setup::like(game);
        self.commit(game);
        self.switch_to(Activity::Offline);
    }

    pub(super) fn rematch_offline(&mut self) {
        let mut game = Setup::like(self.game()).game();
        if game.rival == Rival::Friend {
            let first = self.game().record.start().to_move().unwrap_or(Side::South);
            game.record = Record::new(game.record.rules(), first.other());
            game.series = self.series();
        }
        self.start(game);
    }

    /// The computer's level, if it is to move on the screen.
    fn computer_to_move(&self) -> Option<Level> {
        let Rival::Computer(level) = self.game().rival else { return None };
        let to_move = self.game().record.position().to_move();
        (matches!(self.activity, Activity::Offline) && to_move == Some(Side::North))
            .then_some(level)
    }

    /// Plays the computer's move when it is due, and drops or begins its thinking as the game asks.
    pub(super) fn steer_computer(&mut self) {
        let position = self.game().record.position();
        if self.computer_to_move().is_none()
            || self.thought.as_ref().is_some_and(|t| t.position != position)
        {
            self.thought = None;
        }
        if self.computer_due().is_some_and(|due| due <= self.now)
            && let Some(pit) = self.thought.take().and_then(|thought| thought.pit)
        {
            self.play_offline(pit);
        }
        if let (Some(level), None) = (self.computer_to_move(), &self.thought) {
            let (record, from_start) = (&self.saves.game.record, self.game().is_from_start());
            let position = record.position();
            let task = Task::Choose { level, seed: self.rng.u64(..), from_start };
            self.engine.start(record.rules(), position, task);
            let hurry_at = self.now + Millis::from(level.thinking_millis());
            self.thought = Some(Thought { position, hurry_at, pit: None });
        }
    }

    pub(super) fn computer_due(&self) -> Option<Millis> {
        self.thought.as_ref()?.pit.and(self.reply_due())
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.thought.as_ref().is_some_and(|thought| thought.pit.is_none())
    }

    pub(super) fn think(&mut self, nodes: u32) {
        let Some(thought) = &mut self.thought else { return };
        if self.now >= thought.hurry_at {
            self.engine.hurry();
        }
        thought.pit = self.engine.step(nodes).and_then(|report| report.pit);
    }
}
