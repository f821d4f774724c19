//! A lesson or a puzzle on the board. The player is South, and the tutor replies.

mod scene;
mod topics;

pub use topics::{Topic, chosen_game, daily_puzzle, lessons, next_lesson, puzzles};

use crate::app::context::Message;
use crate::app::{Action, Activity, BoardState, Context, Participant, Scene, Situation, Sound};
use crate::coach::{Attempt, Puzzle, Slip, Verdict};
use crate::game::Record;
use crate::rules::{Hole, Outcome, Pit, Side};
use crate::save::Route;
use std::any::Any;

pub const NAME: &str = "exercise";

pub struct Exercise {
    topic: Topic,
    attempt: Attempt,
    /// The player's right moves so far.
    played: Vec<Pit>,
    stage: Stage,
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

impl Topic {
    /// The route that begins it.
    pub fn route(self) -> Route {
        Route::new(NAME, self.to_string())
    }
}

/// Whether a route's state opens a puzzle, and so needs the file of puzzles.
pub fn is_puzzle(state: &str) -> bool {
    let topic = state.split(' ').next().and_then(Topic::parse);
    matches!(topic, Some(Topic::Puzzle(id)) if Puzzle::variant_of(id).is_some())
}

impl Exercise {
    /// `state` is the topic and then, after a space, the right moves played so far.
    pub fn open(state: &str) -> Option<Exercise> {
        let (topic, moves) = state.split_once(' ').unwrap_or((state, ""));
        let topic = Topic::parse(topic)?;
        let attempt = match topic {
            Topic::Lesson(lesson) => Attempt::lesson(lesson, lesson.variant().standard_rules()),
            Topic::Puzzle(id) => Attempt::puzzle(&Puzzle::get(id)?),
        };
        let stage = Stage::Open { revealed: None };
        let mut exercise = Exercise { topic, attempt, played: Vec::new(), stage };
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

    fn reopen(&mut self, revealed: Option<Pit>, context: &mut Context) {
        if !matches!(self.stage, Stage::Solved) {
            self.stage = Stage::Open { revealed };
            context.post(Message::BoardChanged);
            context.post(Message::Do(Action::Skip));
        }
    }
}

impl Activity for Exercise {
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
        let moves: String = self.played.iter().map(Pit::to_string).collect();
        Route::new(NAME, format!("{} {moves}", self.topic))
    }

    fn play(&mut self, pit: Pit, context: &mut Context) {
        self.judge(pit);
        context.post(Message::BoardChanged);
        match self.stage {
            Stage::Open { .. } => {}
            Stage::Slipped { .. } => context.sound(Sound::Refused),
            Stage::Solved => self.topic.save_as_solved(context),
        }
    }

    /// After a wrong move, a tap anywhere on the board takes it back.
    fn tap(&mut self, _: Hole, context: &mut Context) {
        self.reopen(None, context);
    }

    fn command(&mut self, command: &dyn Any, context: &mut Context) {
        match command.downcast_ref() {
            Some(Command::TryAgain) => self.reopen(None, context),
            Some(Command::Reveal) => self.reopen(self.attempt.answer(), context),
            None => {}
        }
    }
}
