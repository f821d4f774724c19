//! A game on the board, to be stepped through while the coach prices its moves.

mod scene;

use crate::app::context::Message;
use crate::app::{Action, Activity, BoardState, Context, NewGame, Participant, Scene, Situation};
use crate::engine::Level;
use crate::game::Record;
use crate::rules::{Hole, Side};
use crate::save::{self, Rival, Route};
use crate::search::{Answer, Found, Question, ReviewReport};
use std::any::Any;

pub const NAME: &str = "review";

pub struct GameReview {
    record: Record,
    /// The reviewer's side.
    side: Side,
    /// A shared game has no known rival.
    rival: Option<Rival>,
    /// The game up to the position on the board.
    shown: Record,
    report: ReviewReport,
}

#[derive(Clone, Copy)]
enum Command {
    /// Shows the position before this move.
    Show(usize),
    /// Plays on from the position shown.
    Retry,
}

/// The review of a game that the player played as `side`, open at its end.
pub fn route_of_played(record: &Record, side: Side, rival: Rival) -> Route {
    route(record, side, Some(rival), record.moves().len())
}

/// The review of a game from a link, open before move `ply` or else at its end.
pub fn route_of_shared(record: &Record, side: Side, ply: Option<usize>) -> Route {
    route(record, side, None, ply.unwrap_or(record.moves().len()))
}

fn route(record: &Record, side: Side, rival: Option<Rival>, ply: usize) -> Route {
    let (record, rival) = (save::write_record(record), rival.map_or("-", Rival::name));
    Route::new(NAME, format!("{record} {side} {rival} {ply}"))
}

impl GameReview {
    pub fn open(state: &str) -> Option<GameReview> {
        let mut words = state.split(' ');
        let record = save::read_record(words.next()?)?;
        let side = save::read_side(words.next()?)?;
        let rival = Rival::named(words.next()?);
        let mut shown = record.clone();
        shown.truncate(words.next()?.parse().ok()?);
        Some(GameReview { record, side, rival, shown, report: ReviewReport::default() })
    }

    /// The move about to be played on the board, or the number of moves at the end.
    fn cursor(&self) -> usize {
        self.shown.moves().len()
    }

    fn show_move(&mut self, ply: usize, context: &mut Context) {
        let is_next = ply == self.cursor() + 1;
        self.shown.clone_from(&self.record);
        self.shown.truncate(ply);
        // One step forward is played out. Anything else is shown at once.
        if is_next {
            context.animator.skip(context.now);
            context.post(Message::BoardChanged);
        } else {
            context.post(Message::BoardJumped);
        }
    }

    /// The game from the position shown. Against the computer the player is always South, so the
    /// board is turned round for one who had the other side.
    fn retry(&self) -> Option<NewGame> {
        let mover = self.shown.position().to_move()?;
        let (rival, side) = match self.rival {
            Some(Rival::Online) => (Rival::Computer(Level::Hard), self.side),
            Some(rival) => (rival, Side::South),
            None => (Rival::Computer(Level::Hard), mover),
        };
        let mut record = self.shown.clone();
        if side == Side::North {
            record = Record::from_position(record.rules(), record.start().turned_round());
            self.shown.moves().iter().try_for_each(|&pit| record.play(pit)).ok()?;
        }
        let mut new_game = NewGame::new(rival, record);
        new_game.game.retried = true;
        Some(new_game)
    }
}

impl Activity for GameReview {
    fn situation<'a>(&'a self, _: &'a Context) -> Situation<'a> {
        let opponent = match self.rival {
            Some(Rival::Computer(level)) => Participant::Computer(level),
            Some(Rival::Online) => Participant::Remote,
            Some(Rival::Friend) | None => Participant::Local,
        };
        Situation {
            near: self.side,
            participants: opponent.facing(self.side),
            allows_moves: false,
            takes_taps: true,
            ..Situation::new(&self.shown)
        }
    }

    fn scene(&self, board: &BoardState, context: &Context) -> Scene {
        scene::describe(self, board, context)
    }

    fn route(&self, _: &Context) -> Route {
        route(&self.record, self.side, self.rival, self.cursor())
    }

    fn show(&mut self, context: &mut Context) {
        if !self.report.is_finished {
            context.ask(Question::Review(self.record.clone()));
        }
    }

    fn found(&mut self, found: Found, context: &mut Context) {
        let Answer::Review(report) = found.answer else { return };
        self.report = report;
        if self.report.is_finished {
            context.post(Message::Brief);
        }
    }

    fn tap(&mut self, _: Hole, context: &mut Context) {
        context.remark(context.language.reviewing_only());
    }

    fn command(&mut self, command: &dyn Any, context: &mut Context) {
        match command.downcast_ref() {
            Some(&Command::Show(ply)) => self.show_move(ply, context),
            Some(Command::Retry) => {
                if let Some(game) = self.retry() {
                    context.post(Message::Do(Action::StartGame(game)));
                }
            }
            None => {}
        }
    }
}
