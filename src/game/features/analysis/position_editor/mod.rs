//! Setting up a position, seed by seed or by typing it, for the screen beneath to take over.

mod scene;

use crate::board::{BoardState, Situation};
use crate::save::Route;
use crate::shell::{Context, Message, Screen};
use crate::ui::{Action, Field, Page, Scene};
use mancala_core::record::Record;
use mancala_core::rules::{HOLES, Hole, MAX_SEEDS, NotationError, Pit, Position, Ruleset, Side};

pub const NAME: &str = "position-editor";
const TEXT_FIELD: Field = Field::line("position-text");
/// The board may hold too many seeds on the way, so that the holes can be filled in any order.
/// This is room for a whole new position beside a whole old one.
const MOST_ON_THE_WAY: u32 = 2 * MAX_SEEDS as u32;

pub struct PositionEditor {
    /// The screen that gets the position. Its routes must hold a record and nothing else.
    receiver: String,
    /// Says which game this is and under which rules. Its own counts are never shown.
    blank: Record,
    counts: [u8; HOLES],
    to_move: Side,
    chosen: Hole,
    /// What Clear took off the board, for as long as the board stays empty.
    cleared: Option<[u8; HOLES]>,
}

#[derive(Clone, Copy)]
enum Command {
    /// Adds seeds to the chosen hole, or takes them away.
    Add(i8),
    /// Clears the board, or takes that back.
    Clear,
    SwapTurn,
    EmptyCapture(bool),
    Done,
    SubmitText,
}

impl Command {
    fn action(self) -> Action {
        Action::command(self, PositionEditor::command)
    }
}

/// The editor, starting from `position`, on behalf of the screen named `receiver`.
pub fn route(rules: Ruleset, position: Position, receiver: &str) -> Route {
    write_route(receiver, rules, position.to_move().unwrap_or(Side::South), position.counts())
}

fn write_route(receiver: &str, rules: Ruleset, to_move: Side, counts: [u8; HOLES]) -> Route {
    let counts = counts.map(|count| count.to_string()).join(" ");
    Route::new(NAME, format!("{receiver} {} {to_move} {counts}", rules))
}

impl PositionEditor {
    fn command(&mut self, command: &Command, context: &mut Context) {
        let say = context.language;
        match *command {
            Command::Add(seeds) => {
                let count = &mut self.counts[self.chosen.index()];
                (*count, self.cleared) = (count.saturating_add_signed(seeds), None);
                context.announce(say.seeds(*count));
                context.post(Message::BoardChanged);
            }
            Command::Clear => {
                let new = self.cleared.take().unwrap_or_default();
                let old = std::mem::replace(&mut self.counts, new);
                self.cleared = (self.total() == 0).then_some(old);
                context.post(Message::BoardJumped);
            }
            Command::SwapTurn => {
                self.to_move = self.to_move.other();
                context.announce(say.turn_of(&say.player(self.to_move.index() + 1)));
            }
            Command::EmptyCapture(on) => {
                self.blank = Record::new(self.blank.rules().with_empty_capture(on), Side::South);
            }
            Command::Done => {
                self.finish(self.blank.start().with_counts(self.counts, self.to_move), context);
            }
            Command::SubmitText => self.submit_text(context),
        }
    }

    pub fn open(state: &str) -> Option<PositionEditor> {
        let mut words = state.split(' ');
        let receiver = words.next()?.to_owned();
        let blank = Record::new(words.next()?.parse::<Ruleset>().ok()?, Side::South);
        let to_move = Side::from_letter(words.next()?)?;
        let mut counts = [0; HOLES];
        for count in &mut counts {
            *count = words.next()?.parse().ok()?;
        }
        let chosen = Hole::of(Side::South, Pit::ALL[0]);
        let editor = PositionEditor { receiver, blank, counts, to_move, chosen, cleared: None };
        (editor.total() <= MOST_ON_THE_WAY && counts.iter().all(|&count| count <= MAX_SEEDS))
            .then_some(editor)
    }

    fn total(&self) -> u32 {
        self.counts.iter().map(|&count| u32::from(count)).sum()
    }

    fn can_add(&self) -> bool {
        self.counts[self.chosen.index()] < MAX_SEEDS && self.total() < MOST_ON_THE_WAY
    }

    /// Hands the position over and closes, unless nothing could be played in it.
    fn finish(&self, position: Result<Position, NotationError>, context: &mut Context) {
        let say = context.language;
        let position = match position {
            Ok(position) if position.to_move().is_some() => position,
            Ok(_) => return context.warn(say.impossible(&say.already_over(self.blank.rules()))),
            Err(error) => return context.warn(say.impossible(&say.notation_error(error))),
        };
        let record = Record::from_position(self.blank.rules(), position);
        let route = Route::new(&self.receiver, record.to_string());
        context.act(Action::Return(route));
    }

    fn submit_text(&self, context: &mut Context) {
        let (say, text) = (context.language, context.typed(TEXT_FIELD).to_owned());
        match self.blank.rules().parse_position(&text) {
            // The field takes any of the game's links, since a desktop has no other way to open one.
            Err(error) if text.contains('=') => {
                let warning = say.impossible(&say.notation_error(error));
                context.act(Action::run(move |app| {
                    if !app.follow_link(&text) {
                        app.context.warn(warning.clone());
                    }
                }));
            }
            position => self.finish(position, context),
        }
    }
}

impl Screen for PositionEditor {
    fn situation<'a>(&'a self, _: &'a Context) -> Situation<'a> {
        Situation {
            to_move: Some(self.to_move),
            allows_moves: false,
            takes_taps: true,
            arrangement: Some(self.counts),
            ..Situation::new(&self.blank)
        }
    }

    fn scene(&self, _: &BoardState, context: &Context) -> Scene {
        scene::describe(self, context.language)
    }

    fn subpage(&self, name: &str, context: &Context) -> Option<Page> {
        (name == scene::TYPING).then(|| scene::typing(self, context))
    }

    fn route(&self, _: &Context) -> Route {
        write_route(&self.receiver, self.blank.rules(), self.to_move, self.counts)
    }

    fn close(&mut self, context: &mut Context) {
        context.set_typed(TEXT_FIELD, String::new());
    }

    fn tap(&mut self, hole: Hole, _: &mut Context) {
        self.chosen = hole;
    }
}
