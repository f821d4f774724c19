//! The analysis board: any position, played on by the player for both sides, in a tree of variations.

mod panel;
mod position_editor;
mod scene;
mod tree;

use super::fair_play::{Withheld, count_hint, request_help, withholds};
use super::new_game::{self, NewGame};
use crate::board::{BoardState, Situation};
use crate::progress::even_match;
use crate::save::{Rival, Route};
use crate::shell::{Context, Feature, Message, News, Screen};
use crate::ui::{Action, Confirmation, Page, Scene};
use mancala_coach::search::{AnalysisReport, Answer, Found, Question};
use mancala_core::engine::Level;
use mancala_core::record::Record;
use mancala_core::record::ogn::{self, Place, Study};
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
    study: Study,
    /// The study as text, which is kept because every frame's route and situation want it.
    text: String,
    /// Whether the player has added a variation, which leaving would lose.
    has_own_variation: bool,
    /// What is on the board, and the game that leads there.
    place: Place,
    record: Record,
    /// Where redoing leads.
    ahead: Place,
    near: Side,
    report: AnalysisReport,
    withheld: Option<Withheld>,
}

#[derive(Clone)]
enum Command {
    Show(Place),
    /// Plays one of the engine's lines.
    Play(Vec<Pit>),
    /// Takes away the move on the board, and all that follows it.
    Remove,
    TakeHelp,
}

impl Command {
    fn action(self) -> Action {
        Action::command(self, AnalysisBoard::command)
    }
}

/// The analysis of the position that `record` has reached.
pub fn route(record: &Record) -> Route {
    Route::new(NAME, record.to_string())
}

/// The same, in a study of the whole `game` or, if that came as `ogn`, of all that its text holds.
pub fn route_within(game: &Record, ogn: Option<&str>, record: &Record, near: Side) -> Route {
    write_route(record, near, false, &ogn.map_or_else(|| Study::new(game).to_text(), str::to_owned))
}

fn write_route(record: &Record, near: Side, has_own_variation: bool, text: &str) -> Route {
    Route::new(NAME, format!("{} {near} {has_own_variation} {text}", record))
}

impl AnalysisBoard {
    fn command(&mut self, command: &Command, context: &mut Context) {
        context.act(Action::CloseSheets);
        match command {
            Command::Show(place) => self.go_to(*place, context),
            Command::Play(line) => self.play_line(line, context),
            Command::Remove => {
                let Some(parent) = self.study.parent(self.place) else { return };
                self.study.remove(self.place);
                (self.text, self.ahead) = (self.study.to_text(), parent);
                self.go_to(parent, context);
            }
            Command::TakeHelp => {
                count_hint(context);
                self.analyse(context);
            }
        }
    }

    pub fn open(state: &str) -> Option<AnalysisBoard> {
        let mut words = state.splitn(4, ' ');
        let record = words.next()?.parse::<Record>().ok()?;
        let near = Side::from_letter(words.next().unwrap_or("S"))?;
        let has_own_variation = words.next() == Some("true");
        let mut study = Study::read(&record, words.next().unwrap_or_default());
        let place = study.follow(record.moves());
        Some(AnalysisBoard {
            text: study.to_text(),
            record: study.record(place),
            study,
            has_own_variation,
            place,
            ahead: place,
            near,
            report: AnalysisReport::default(),
            withheld: None,
        })
    }

    /// The move that was last undone from here or, if none was, the next of the line.
    fn redone(&self) -> Option<Place> {
        let (children, ahead) = (self.study.children(self.place), self.study.path(self.ahead));
        children.iter().find(|child| ahead.contains(child)).or(children.first()).copied()
    }

    /// One step forward is played out. Anything else is shown at once.
    fn go_to(&mut self, place: Place, context: &mut Context) {
        let record = self.study.record(place);
        let is_forward = record.moves().starts_with(self.record.moves())
            && record.moves().len() <= self.record.moves().len() + 1;
        context.animator.skip(context.now);
        context.post(if is_forward { Message::BoardChanged } else { Message::BoardJumped });
        if place != Place::default() && !self.study.path(self.ahead).contains(&place) {
            self.ahead = place;
        }
        (self.place, self.record) = (place, record);
        self.analyse(context);
    }

    fn play_line(&mut self, line: &[Pit], context: &mut Context) {
        for &pit in line {
            if self.record.position_after(pit).is_err() {
                break;
            }
            let branches = self.study.children(self.place).len();
            let Some(place) = self.study.add(self.place, pit) else {
                context.warn(context.language.study_full());
                break;
            };
            self.has_own_variation |=
                branches > 0 && self.study.children(self.place).len() > branches;
            if !self.study.path(self.ahead).contains(&place) {
                self.ahead = place;
            }
            (self.place, self.record) = (place, self.study.record(place));
        }
        self.text = self.study.to_text();
        context.post(Message::BoardChanged);
        self.analyse(context);
    }

    /// A game from here, with the side to move, against the rival who suits the player.
    fn play_on(&self, context: &Context) -> Option<(Rival, Action)> {
        let rival = even_match(&context.saves, self.record.rules().variant());
        let rival = rival.map_or(Rival::Computer(Level::Hard), Rival::Character);
        let game = NewGame::going_on(&self.record, self.record.position().to_move()?, rival)?;
        Some((rival, new_game::start(game)))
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
        let ogn = ogn::can_write(&self.record).then_some(self.text.as_str());
        Situation { near: self.near, ogn, ..Situation::new(&self.record) }
    }

    fn scene(&self, board: &BoardState, context: &Context) -> Scene {
        scene::describe(self, board, context)
    }

    fn subpage(&self, name: &str, context: &Context) -> Option<Page> {
        (name == panel::PAGE).then(|| panel::page(self, context.language))
    }

    fn route(&self, _: &Context) -> Route {
        write_route(&self.record, self.near, self.has_own_variation, &self.text)
    }

    fn cost_of_leaving(&self, context: &Context) -> Option<Confirmation> {
        let say = context.language;
        self.has_own_variation.then(|| {
            Confirmation::new(say, say.leave_study_title(), say.leave_study_text(), say.leave())
        })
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
        self.play_line(&[pit], context);
    }
}
