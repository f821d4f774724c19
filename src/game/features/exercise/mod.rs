//! A puzzle on the board. The player is South, and the tutor replies.

mod demonstration;
mod run;
mod scene;
mod topics;

pub use topics::Topic;

use super::{lesson, loading};
use crate::App;
use crate::board::{BoardState, Participant, Situation};
use crate::io::Sound;
use crate::parts::Part;
use crate::save::{DailyResult, Route};
use crate::shell::{Context, Feature, Message, Opened, Screen};
use crate::ui::{Action, Scene};
use demonstration::Demonstration;
use mancala_coach::search::{Answer, Found, Question};
use mancala_coach::{Attempt, Puzzle, Slip, Verdict};
use mancala_core::record::Record;
use mancala_core::rules::{Hole, Outcome, Pit, Side};
use run::rate_puzzle;

pub const NAME: &str = "exercise";

pub const FEATURE: Feature = Feature { screens: &[(NAME, open)], ..Feature::EMPTY };

pub struct Exercise {
    pub topic: Topic,
    puzzle: Puzzle,
    attempt: Attempt,
    /// The player's right moves so far.
    played: Vec<Pit>,
    stage: Stage,
    /// How each move was found, as in `DailyResult::steps`. Neither leaving nor starting again wipes it.
    steps: Vec<u8>,
    /// Whether this puzzle of a run has moved the solver's strength yet.
    is_rated: bool,
    demonstration: Option<Demonstration>,
}

enum Stage {
    /// The player is to move, and may have asked to be shown which.
    Open {
        revealed: Option<Pit>,
    },
    /// The wrong move and its refutation stay on the board until they are taken back.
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
        let puzzle = topic.puzzle()?;
        let mut exercise = Exercise {
            topic,
            attempt: Attempt::puzzle(&puzzle),
            played: Vec::new(),
            stage: Stage::Open { revealed: None },
            steps: steps.into(),
            is_rated: !rated.is_empty(),
            demonstration: topic.shown_theme().map(|theme| Demonstration::new(theme, &puzzle)),
            puzzle,
        };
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

    pub fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Solved)
    }

    pub fn has_had_slip_or_hint(&self) -> bool {
        self.steps.iter().any(|&step| step != DailyResult::AT_ONCE)
    }

    fn is_flawless(&self) -> bool {
        self.is_solved() && !self.has_had_slip_or_hint()
    }

    /// Plays a move on the board, and asks what follows it if it is wrong.
    fn try_move(&mut self, pit: Pit, context: &mut Context) {
        self.judge(pit);
        context.post(Message::BoardChanged);
        if let Stage::Slipped { shown, .. } = &self.stage {
            context.ask(Question::Refutation(shown.clone(), self.puzzle.horizon()));
        }
    }

    fn save_as_solved(&self, context: &mut Context) {
        let id = self.puzzle.id;
        if let Topic::Daily(game, day) = self.topic {
            let result =
                DailyResult { game, day, steps: String::from_utf8_lossy(&self.steps).into() };
            context.saves.change(|saves| &mut saves.daily, |daily| daily.add(&result));
        }
        context.saves.change(|saves| &mut saves.puzzles, |solved| solved.add(id));
        context.saves.change(|saves| &mut saves.training, |it| it.close_attempt(id.into()));
    }

    /// Notes how the move with this index went. A run's puzzle is rated at its first slip or hint, so
    /// that leaving it then changes nothing, or else when it is solved.
    fn mark_step(&mut self, index: usize, mark: u8, context: &mut Context) {
        self.steps.resize(self.steps.len().max(index + 1), DailyResult::AT_ONCE);
        self.steps[index] = self.steps[index].max(mark);
        self.steps = context.saves.remember_steps(self.puzzle.id, &self.steps);
        if let Topic::Run { length, .. } = self.topic
            && (mark != DailyResult::AT_ONCE || self.is_flawless())
            && !std::mem::replace(&mut self.is_rated, true)
        {
            rate_puzzle(&self.puzzle, mark == DailyResult::AT_ONCE, context);
            let length = if mark == DailyResult::AT_ONCE { length.saturating_add(1) } else { 0 };
            context
                .saves
                .change(|saves| &mut saves.training, |it| it.best_run = it.best_run.max(length));
        }
    }

    fn reopen(&mut self, revealed: Option<Pit>, context: &mut Context) {
        if !matches!(self.stage, Stage::Solved) {
            context.cancel_all_searches();
            self.stage = Stage::Open { revealed };
            context.post(Message::BoardChanged);
            context.act(Action::Skip);
        }
    }
}

impl Screen for Exercise {
    fn situation<'a>(&'a self, context: &'a Context) -> Situation<'a> {
        let record = match &self.stage {
            Stage::Slipped { shown, .. } => shown,
            _ => self.attempt.record(),
        };
        let is_solved = matches!(self.stage, Stage::Solved);
        let is_shown = self.demonstration.is_some();
        let is_open = matches!(self.stage, Stage::Open { .. }) && !is_shown;
        Situation {
            participants: Participant::Tutor.facing(Side::South),
            to_move: (!is_solved).then_some(Side::South),
            allows_moves: is_open,
            timer: self.next_showing(context),
            outcome: (is_solved && !is_shown).then_some(Outcome::Won(Side::South)),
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
        self.try_move(pit, context);
        let has_slipped = matches!(self.stage, Stage::Slipped { .. });
        self.mark_step(
            index,
            if has_slipped { DailyResult::AFTER_SLIP } else { DailyResult::AT_ONCE },
            context,
        );
        if has_slipped {
            context.sound(Sound::Refused);
        } else if let Stage::Solved = self.stage {
            self.save_as_solved(context);
        }
    }

    /// After a wrong move, a tap anywhere on the board takes it back.
    fn tap(&mut self, _: Hole, context: &mut Context) {
        match self.demonstration {
            Some(_) => self.show_next(context),
            None => self.reopen(None, context),
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.show_next(context);
    }

    fn found(&mut self, found: Found, context: &mut Context) {
        if let (Answer::Refutation(replies), Stage::Slipped { shown, .. }) =
            (found.answer, &mut self.stage)
        {
            replies.into_iter().for_each(|pit| _ = shown.play(pit));
            context.post(Message::BoardChanged);
        }
    }
}
