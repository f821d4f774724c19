//! A puzzle on the board. The player is South, and the tutor replies.

mod run;
mod scene;
mod topics;

pub use topics::Topic;

use super::lesson;
use super::loading;
use crate::App;
use crate::board::{BoardState, Participant, Situation};
use crate::io::Sound;
use crate::parts::Part;
use crate::save::{DailyResult, Route};
use crate::shell::{Context, Feature, Message, Opened, Screen};
use crate::ui::{Action, Scene};
use mancala_coach::{Attempt, Puzzle, Slip, Verdict};
use mancala_core::record::Record;
use mancala_core::rules::{Hole, Outcome, Pit, Side};
use run::rate_puzzle;

pub const NAME: &str = "exercise";

pub const FEATURE: Feature = Feature { screens: &[(NAME, open)], ..Feature::EMPTY };

pub struct Exercise {
    pub topic: Topic,
    attempt: Attempt,
    /// The player's right moves so far.
    played: Vec<Pit>,
    stage: Stage,
    /// How each move was found, as in `DailyResult::steps`. Neither leaving nor starting again wipes it.
    steps: Vec<u8>,
    /// Whether this puzzle of a run has moved the solver's strength yet.
    is_rated: bool,
}

enum Stage {
    /// The player is to move, and may have asked to be shown which.
    Open {
        revealed: Option<Pit>,
    },
    /// The wrong move stays on the board until it is taken back: seeing it is the lesson.
    Slipped {
        slip: Slip,
        shown: Record,
    },
    Solved,
}

#[derive(Clone, Copy)]
enum Command {
    /// Takes back the wrong move.
    TryAgain,
    Reveal,
}

impl Command {
    fn action(self) -> Action {
        Action::command(self, Exercise::command)
    }
}

impl Topic {
    /// The route that begins it.
    pub fn route(self) -> Route {
        Route::new(NAME, self.to_string())
    }
}

/// The route that begins a run of puzzles.
pub fn run_route() -> Route {
    Route::new(NAME, "run".into())
}

fn open(route: &Route, app: &mut App) -> Opened {
    // Tabs of saves 2 hold a lesson under this name.
    if let Some(lesson) = route.state.split(' ').next().and_then(lesson::open) {
        return Some(lesson);
    }
    if !app.context.parts.has(Part::Puzzles) {
        return Some(loading::stand_in(Part::Puzzles, route));
    }
    Some(Box::new(Exercise::open(&route.state, &mut app.context)?))
}

impl Exercise {
    fn command(&mut self, command: &Command, context: &mut Context) {
        match *command {
            Command::TryAgain => self.reopen(None, context),
            Command::Reveal => {
                self.mark_step(self.played.len(), DailyResult::WITH_HINT, context);
                self.reopen(self.attempt.answer(), context);
            }
        }
    }

    /// `state` is the topic and then, after spaces, the right moves so far, the steps, and `rated`.
    pub fn open(state: &str, context: &mut Context) -> Option<Exercise> {
        let mut words = state.split(' ');
        let [topic, moves, steps, rated] = [(); 4].map(|_| words.next().unwrap_or_default());
        let topic = Topic::parse(topic, context)?;
        let attempt = Attempt::puzzle(&Puzzle::get(topic.puzzle())?);
        let stage = Stage::Open { revealed: None };
        let (steps, is_rated) = (steps.into(), !rated.is_empty());
        let mut exercise = Exercise { topic, attempt, played: Vec::new(), stage, steps, is_rated };
        for digit in moves.chars() {
            exercise.judge(Pit::from_digit(digit)?)?;
        }
        Some(exercise)
    }

    /// Plays a move and moves to the stage that it leads to. `None` if it is illegal.
    fn judge(&mut self, pit: Pit) -> Option<()> {
        self.stage = match self.attempt.play(pit).ok()? {
            Verdict::Right(_) => Stage::Open { revealed: None },
            Verdict::Solved(_) => Stage::Solved,
            Verdict::Wrong(slip) => {
                let mut shown = self.attempt.record().clone();
                shown.play(pit).ok()?;
                Stage::Slipped { slip, shown }
            }
        };
        if !matches!(self.stage, Stage::Slipped { .. }) {
            self.played.push(pit);
        }
        Some(())
    }

    fn route_after(&self, moves: &[Pit]) -> Route {
        let moves: String = moves.iter().map(Pit::to_string).collect();
        let (steps, rated) =
            (String::from_utf8_lossy(&self.steps), if self.is_rated { "rated" } else { "" });
        Route::new(NAME, format!("{} {moves} {steps} {rated}", self.topic))
    }

    fn is_flawless(&self) -> bool {
        matches!(self.stage, Stage::Solved)
            && self.steps.iter().all(|&step| step == DailyResult::AT_ONCE)
    }

    /// Notes how the move with this index went. A run's puzzle is rated at its first slip or hint, so
    /// that leaving it then changes nothing, or else when it is solved.
    fn mark_step(&mut self, index: usize, mark: u8, context: &mut Context) {
        self.steps.resize(self.steps.len().max(index + 1), DailyResult::AT_ONCE);
        self.steps[index] = self.steps[index].max(mark);
        self.steps = context.saves.remember_steps(self.topic.puzzle(), &self.steps);
        if let Topic::Run { id, length } = self.topic
            && (mark != DailyResult::AT_ONCE || self.is_flawless())
            && !std::mem::replace(&mut self.is_rated, true)
            && let Some(puzzle) = Puzzle::get(id)
        {
            rate_puzzle(&puzzle, mark == DailyResult::AT_ONCE, context);
            let length = if mark == DailyResult::AT_ONCE { length.saturating_add(1) } else { 0 };
            context
                .saves
                .change(|saves| &mut saves.training, |it| it.best_run = it.best_run.max(length));
        }
    }

    fn reopen(&mut self, revealed: Option<Pit>, context: &mut Context) {
        if !matches!(self.stage, Stage::Solved) {
            self.stage = Stage::Open { revealed };
            context.post(Message::BoardChanged);
            context.act(Action::Skip);
        }
    }
}

impl Screen for Exercise {
    fn situation<'a>(&'a self, _: &'a Context) -> Situation<'a> {
        let record = match &self.stage {
            Stage::Slipped { shown, .. } => shown,
            _ => self.attempt.record(),
        };
        let is_solved = matches!(self.stage, Stage::Solved);
        let is_open = matches!(self.stage, Stage::Open { .. });
        Situation {
            participants: Participant::Tutor.facing(Side::South),
            to_move: (!is_solved).then_some(Side::South),
            allows_moves: is_open,
            outcome: is_solved.then_some(Outcome::Won(Side::South)),
            takes_taps: !is_open,
            ..Situation::new(record)
        }
    }

    fn scene(&self, board: &BoardState, context: &Context) -> Scene {
        scene::describe(self, board, context)
    }

    fn route(&self, _: &Context) -> Route {
        self.route_after(&self.played)
    }

    fn play(&mut self, pit: Pit, context: &mut Context) {
        let index = self.played.len();
        self.judge(pit);
        context.post(Message::BoardChanged);
        let has_slipped = matches!(self.stage, Stage::Slipped { .. });
        self.mark_step(
            index,
            if has_slipped { DailyResult::AFTER_SLIP } else { DailyResult::AT_ONCE },
            context,
        );
        if has_slipped {
            context.sound(Sound::Refused);
        } else if let Stage::Solved = self.stage {
            if let Topic::Daily(day) = self.topic {
                let steps = String::from_utf8_lossy(&self.steps).into();
                let result = DailyResult { day, steps };
                context.saves.change(|saves| &mut saves.daily, |daily| daily.add(&result));
            }
            self.topic.save_as_solved(context);
        }
    }

    /// After a wrong move, a tap anywhere on the board takes it back.
    fn tap(&mut self, _: Hole, context: &mut Context) {
        self.reopen(None, context);
    }
}
