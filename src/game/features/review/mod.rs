//! A game on the board, to be stepped through while the coach prices its moves.

mod chart;
mod keeping;
mod moment;
mod move_list;
mod panel;
mod panel_drawing;
pub mod remeasure;
mod scene;

pub use keeping::{review_key, save_review};

use super::fair_play::{Withheld, count_hint, refuses_help_with, request_help, withholds};
use super::new_game::{self, NewGame};
use crate::board::{BoardState, Participant, Situation};
use crate::save::{FinishedGame, Rival, Route};
use crate::shell::{Context, Feature, Message, News, Screen, Sheet};
use crate::ui::{Action, Scene};
use mancala_coach::search::{Answer, Found, Question, ReviewReport};
use mancala_core::engine::Level;
use mancala_core::record::Record;
use mancala_core::record::ogn::OgnGame;
use mancala_core::rules::{Hole, Side};
use moment::Showing;

pub const NAME: &str = "review";

const MOVES: &str = "moves-sheet";

pub const FEATURE: Feature = Feature {
    screens: &[
        (NAME, |route, app| Some(Box::new(GameReview::open(&route.state, &mut app.context)?))),
        (MOVES, |route, _| Sheet::open(route, move_list::page)),
        (remeasure::NAME, |_, app| remeasure::open(&app.context)),
    ],
    ..Feature::EMPTY
};

pub struct GameReview {
    record: Record,
    /// The reviewer's side.
    side: Side,
    /// A shared game has no known rival.
    rival: Option<Rival>,
    /// The move about to be played, or the number of moves at the end.
    cursor: usize,
    /// Whether that move is being explained as a moment.
    showing: Option<Showing>,
    /// The game up to the cursor, and then whatever the explanation plays out.
    shown: Record,
    report: ReviewReport,
    withheld: Option<Withheld>,
    /// If the game came as OGN, its text, which has its players and comments too.
    ogn: Option<String>,
}

#[derive(Clone, Copy)]
enum Command {
    /// Shows the position before this move.
    Show(usize),
    /// The same, and explains it if it is a moment.
    Explain(usize),
    Demonstrate(Showing),
    /// Plays on from the position at the cursor.
    Retry,
    TakeHelp,
}

impl Command {
    fn action(self) -> Action {
        Action::command(self, GameReview::command)
    }
}

fn show(ply: usize) -> Action {
    Command::Show(ply).action()
}

/// The review of a game that the player played as `side`, open at its end.
pub fn route_of_played(record: &Record, side: Side, rival: Rival) -> Route {
    route(record, side, Some(rival), record.moves().len())
}

/// The review of a game from a link, open before move `ply` or else at its end.
pub fn route_of_shared(record: &Record, side: Side, ply: Option<usize>) -> Route {
    route(record, side, None, ply.unwrap_or(record.moves().len()))
}

/// The review of a game that came as OGN, open at its end.
pub fn route_of_ogn(game: &OgnGame) -> Route {
    with_ogn(route_of_shared(&game.record, Side::South, None), Some(&game.to_text()))
}

fn with_ogn(mut route: Route, ogn: Option<&str>) -> Route {
    route.state.extend(ogn.into_iter().flat_map(|text| [" ", text]));
    route
}

fn route(record: &Record, side: Side, rival: Option<Rival>, ply: usize) -> Route {
    let (record, rival) = (record.to_string(), rival.map_or("-", Rival::name));
    Route::new(NAME, format!("{record} {side} {rival} {ply}"))
}

impl GameReview {
    fn command(&mut self, command: &Command, context: &mut Context) {
        match *command {
            Command::Show(ply) => self.show_move(ply, context),
            Command::Explain(ply) => {
                self.show_move(ply, context);
                self.showing = self.moment_at(ply).map(|_| Showing::BothMoves);
                context.post(Message::BoardJumped);
            }
            Command::Demonstrate(showing) => self.demonstrate(showing, context),
            Command::Retry => {
                if let Some(game) = self.retry() {
                    context.act(new_game::start(game));
                }
            }
            Command::TakeHelp => {
                count_hint(context);
                self.show(context);
            }
        }
    }

    pub fn open(state: &str, context: &mut Context) -> Option<GameReview> {
        let mut words = state.splitn(5, ' ');
        let record =
            words.next()?.parse::<Record>().ok().filter(|it| !refuses_help_with(it, context))?;
        let side = Side::from_letter(words.next()?)?;
        let rival = Rival::named(words.next()?);
        let shown = record.truncated(words.next()?.parse().ok()?);
        let (cursor, report) = (shown.moves().len(), ReviewReport::default());
        let ogn = words.next().map(str::to_owned);
        Some(GameReview {
            record,
            side,
            rival,
            cursor,
            showing: None,
            shown,
            report,
            withheld: None,
            ogn,
        })
    }

    fn demonstrate(&mut self, showing: Showing, context: &mut Context) {
        let Some(moment) = self.moment_at(self.cursor) else { return };
        let mut shown = self.record.truncated(self.cursor);
        // The board goes back to the moment at once, and then plays the line.
        context.animator.jump_to(&shown, context.now);
        if showing.moves(moment).iter().all(|&pit| shown.play(pit).is_ok()) {
            (self.shown, self.showing) = (shown, Some(showing));
        }
        context.post(Message::BoardChanged);
    }

    fn show_move(&mut self, ply: usize, context: &mut Context) {
        let is_next = ply == self.cursor + 1 && self.shown.moves().len() == self.cursor;
        self.shown = self.record.truncated(ply);
        (self.cursor, self.showing) = (self.shown.moves().len(), None);
        context.act(Action::CloseSheets);
        // One step forward is played out. Anything else is shown at once.
        if is_next {
            context.animator.skip(context.now);
            context.post(Message::BoardChanged);
        } else {
            context.post(Message::BoardJumped);
        }
    }

    /// The game from the cursor.
    fn retry(&self) -> Option<NewGame> {
        let game = self.record.truncated(self.cursor);
        let mover = game.position().to_move()?;
        match self.rival {
            Some(Rival::Online) => {
                NewGame::going_on(&game, self.side, Rival::Computer(Level::Hard))
            }
            Some(rival) => NewGame::going_on(&game, Side::South, rival),
            None => NewGame::going_on(&game, mover, Rival::Computer(Level::Hard)),
        }
    }
}

impl Screen for GameReview {
    fn situation<'a>(&'a self, _: &'a Context) -> Situation<'a> {
        let opponent = self.rival.map_or(Participant::Local, Participant::from);
        Situation {
            near: self.side,
            participants: opponent.facing(self.side),
            allows_moves: false,
            takes_taps: true,

            ogn: self.ogn.as_deref(),
            ..Situation::new(&self.shown)
        }
    }

    fn scene(&self, board: &BoardState, context: &Context) -> Scene {
        scene::describe(self, board, context)
    }

    fn route(&self, _: &Context) -> Route {
        with_ogn(route(&self.record, self.side, self.rival, self.cursor), self.ogn.as_deref())
    }

    fn is_hub(&self) -> bool {
        true
    }

    fn show(&mut self, context: &mut Context) {
        self.withheld = request_help(&self.record, context);
        if self.withheld.is_some() {
            self.report = ReviewReport::default();
            context.cancel_all_searches();
        } else if !self.report.is_finished {
            context.ask(Question::Review(self.record.clone()));
        }
    }

    fn notify(&mut self, _: &News, context: &mut Context) {
        if withholds(&self.record, context) != self.withheld {
            self.show(context);
        }
    }

    fn found(&mut self, found: Found, context: &mut Context) {
        let Answer::Review(report) = found.answer else { return };
        self.report = report;
        if self.report.is_finished {
            context.post(Message::Brief);
            let is_own = |game: &FinishedGame| game.record == self.record && game.is_own();
            if self.rival.is_some() && context.saves.history.games().any(is_own) {
                save_review(&self.record, self.side, &self.report, context);
                context.tell(News::Progressed);
            }
        }
    }

    fn tap(&mut self, _: Hole, context: &mut Context) {
        context.remark(context.language.reviewing_only());
    }
}
