//! The analysis board: any position, played on by the player for both sides, with each pit's value.

mod position_editor;
mod scene;

use super::fair_play::{Withheld, count_hint, request_help, withholds};
use crate::board::{BoardState, Situation};
use crate::save::{self, Route};
use crate::shell::{Context, Feature, Message, News, Screen};
use crate::ui::{Action, Page, Scene};
use mancala_coach::search::{AnalysisReport, Answer, Found, Question};
use mancala_core::record::Record;
use mancala_core::rules::{Pit, Side};
use position_editor::PositionEditor;

pub const NAME: &str = "analysis";

pub const FEATURE: Feature = Feature {
    screens: &[
        (NAME, |route, _| Some(Box::new(AnalysisBoard::open(&route.state)?))),
        (position_editor::NAME, |route, _| Some(Box::new(PositionEditor::open(&route.state)?))),
    ],
    ..Feature::EMPTY
};

pub struct AnalysisBoard {
    record: Record,
    near: Side,
    report: AnalysisReport,
    withheld: Option<Withheld>,
}

#[derive(Clone, Copy)]
enum Command {
    Undo,
    TakeHelp,
}

impl Command {
    fn action(self) -> Action {
        Action::command(self, AnalysisBoard::command)
    }
}

/// The analysis of the position that `record` has reached.
pub fn route(record: &Record) -> Route {
    route_seen_from(record, Side::South)
}

pub fn route_seen_from(record: &Record, near: Side) -> Route {
    Route::new(NAME, format!("{} {near}", save::write_record(record)))
}

impl AnalysisBoard {
    fn command(&mut self, command: &Command, context: &mut Context) {
        match *command {
            Command::Undo => {
                self.record.truncate(self.record.moves().len().saturating_sub(1));
                context.post(Message::BoardJumped);
            }
            Command::TakeHelp => count_hint(context),
        }
        self.analyse(context);
    }

    pub fn open(state: &str) -> Option<AnalysisBoard> {
        let (record, near) = state.split_once(' ').unwrap_or((state, "S"));
        let (record, near) = (save::read_record(record)?, save::read_side(near)?);
        Some(AnalysisBoard { record, near, report: AnalysisReport::default(), withheld: None })
    }

    /// Forgets the values on the board, and asks for those of the position as it now is.
    fn analyse(&mut self, context: &mut Context) {
        self.report = AnalysisReport::default();
        context.cancel_all_searches();
        self.withheld = request_help(&self.record, context);
        if self.withheld.is_none() {
            context.ask(Question::Analysis(self.record.clone()));
        }
    }
}

impl Screen for AnalysisBoard {
    fn situation<'a>(&'a self, _: &'a Context) -> Situation<'a> {
        Situation { near: self.near, ..Situation::new(&self.record) }
    }

    fn scene(&self, board: &BoardState, context: &Context) -> Scene {
        scene::describe(self, board, context)
    }

    fn subpage(&self, name: &str, context: &Context) -> Option<Page> {
        (name == scene::LINES).then(|| scene::lines(self, context.language))
    }

    fn route(&self, _: &Context) -> Route {
        route_seen_from(&self.record, self.near)
    }

    fn show(&mut self, context: &mut Context) {
        if !self.report.is_finished || withholds(&self.record, context).is_some() {
            self.analyse(context);
        }
    }

    fn notify(&mut self, _: &News, context: &mut Context) {
        if withholds(&self.record, context) != self.withheld {
            self.analyse(context);
        }
    }

    fn found(&mut self, found: Found, context: &mut Context) {
        let Answer::Analysis(report) = found.answer else { return };
        self.report = report;
        if self.report.is_finished {
            context.post(Message::Brief);
        }
    }

    fn play(&mut self, pit: Pit, context: &mut Context) {
        if self.record.play(pit).is_ok() {
            context.post(Message::BoardChanged);
            self.analyse(context);
        }
    }
}
