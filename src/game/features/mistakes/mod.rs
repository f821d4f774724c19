//! "Your mistakes": positions in which the player went wrong, asked until they are learnt.
//!
//! When none is waiting, it reviews the player's other games to find one.

mod scene;

use super::new_game::chosen_game;
use super::review::{review_key, save_review};
use crate::board::{BoardState, Participant, Situation};
use crate::io::Sound;
use crate::save::{FinishedGame, Mistake, Route};
use crate::shell::{Context, Feature, Message, Screen};
use crate::ui::{Action, Scene};
use mancala_coach::search::{Answer, Found, Question};
use mancala_core::record::Record;
use mancala_core::rules::{HOLES, Hole, Outcome, Pit, Side};

pub const NAME: &str = "mistakes";

pub const FEATURE: Feature = Feature {
    screens: &[(NAME, |route, app| Some(Box::new(Mistakes::open(&route.state, &app.context))))],
    ..Feature::EMPTY
};

pub struct Mistakes {
    /// The game up to the mistake, and then the player's answer; or the game being reviewed.
    record: Record,
    side: Side,
    stage: Stage,
}

enum Stage {
    /// With the review's progress in percent.
    Searching(u8),
    NoneLeft,
    Asking {
        mistake: Mistake,
        step: Step,
        is_first_try: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Open,
    Revealed,
    Wrong,
    Right,
}

#[derive(Clone, Copy)]
enum Command {
    TryAgain,
    Reveal,
}

impl Command {
    fn action(self) -> Action {
        Action::command(self, Mistakes::command)
    }
}

/// The next mistake, whichever that is.
pub fn route() -> Route {
    Route::new(NAME, String::new())
}

pub fn open_mistakes(context: &Context) -> impl Iterator<Item = &Mistake> {
    let today = context.today();
    context.saves.training.mistakes.iter().filter(move |mistake| mistake.is_due(today))
}

impl Mistakes {
    fn command(&mut self, command: &Command, context: &mut Context) {
        match *command {
            Command::TryAgain => self.reopen(Step::Open, context),
            Command::Reveal => self.reopen(Step::Revealed, context),
        }
    }

    /// `state` is the game of a mistake whose first try has been used, if there is one.
    pub fn open(state: &str, context: &Context) -> Mistakes {
        let tried = open_mistakes(context).filter(|mistake| mistake.game == state);
        for mistake in tried.chain(open_mistakes(context)) {
            if let Some(record) = mistake.game.parse::<Record>().ok()
                && let Some(side) = record.position().to_move()
            {
                let (mistake, is_first_try) = (mistake.clone(), mistake.game != state);
                return Mistakes {
                    record,
                    side,
                    stage: Stage::Asking { mistake, step: Step::Open, is_first_try },
                };
            }
        }
        let mut own = context.saves.history.games().filter(|it| it.is_own());
        let review = |game: &FinishedGame| {
            context.saves.training.review_of(review_key(&game.record, game.side))
        };
        match own.find(|game| review(game).is_none_or(|it| !it.measured)) {
            Some(game) => Mistakes {
                record: game.record.clone(),
                side: game.side,
                stage: Stage::Searching(0),
            },
            None => {
                let record = Record::new(chosen_game(context).standard_rules(), Side::South);
                Mistakes { record, side: Side::South, stage: Stage::NoneLeft }
            }
        }
    }

    fn step(&self) -> Option<Step> {
        if let Stage::Asking { step, .. } = self.stage { Some(step) } else { None }
    }

    /// Takes back a wrong answer, and asks again.
    fn reopen(&mut self, new_step: Step, context: &mut Context) {
        let Stage::Asking { mistake, step, is_first_try } = &mut self.stage else { return };
        match *step {
            Step::Right => return,
            Step::Wrong => {
                context.cancel_all_searches();
                self.record = mistake.game.parse::<Record>().ok().unwrap_or(self.record.clone());
            }
            Step::Open | Step::Revealed => {}
        }
        (*step, *is_first_try) = (new_step, false);
        context.post(Message::BoardJumped);
    }
}

impl Screen for Mistakes {
    fn situation<'a>(&'a self, _: &'a Context) -> Situation<'a> {
        let is_open = matches!(self.step(), Some(Step::Open | Step::Revealed));
        Situation {
            near: self.side,
            participants: Participant::Tutor.facing(self.side),
            to_move: is_open.then_some(self.side),
            allows_moves: is_open,
            outcome: (self.step() == Some(Step::Right)).then_some(Outcome::Won(self.side)),
            takes_taps: !is_open,
            arrangement: self.step().is_none().then_some([0; HOLES]),
            ..Situation::new(&self.record)
        }
    }

    fn scene(&self, board: &BoardState, context: &Context) -> Scene {
        scene::describe(self, board, context)
    }

    fn route(&self, _: &Context) -> Route {
        match &self.stage {
            Stage::Asking {
                mistake,
                is_first_try: false,
                step: Step::Open | Step::Revealed | Step::Wrong,
            } => Route::new(NAME, mistake.game.clone()),
            _ => route(),
        }
    }

    fn show(&mut self, context: &mut Context) {
        if let Stage::Searching(_) = self.stage {
            context.ask(Question::Review(self.record.clone()));
        }
    }

    fn found(&mut self, found: Found, context: &mut Context) {
        let report = match found.answer {
            Answer::Review(report) => report,
            Answer::Refutation(replies) => {
                replies.into_iter().for_each(|pit| _ = self.record.play(pit));
                return context.post(Message::BoardChanged);
            }
            _ => return,
        };
        self.stage = Stage::Searching(report.progress);
        if report.is_finished {
            save_review(&self.record, self.side, &report, context);
            *self = Mistakes::open("", context);
            context.post(Message::NewBoard);
            self.show(context);
        }
    }

    fn play(&mut self, pit: Pit, context: &mut Context) {
        let Stage::Asking { mistake, step, is_first_try } = &mut self.stage else { return };
        if self.record.play(pit).is_err() {
            return;
        }
        context.post(Message::BoardChanged);
        if mistake.keepers.contains(&pit.to_string()) {
            *step = Step::Right;
            let today = context.today();
            context.saves.change(
                |saves| &mut saves.training,
                |it| it.answer_mistake(&mistake.game, *is_first_try, today),
            );
        } else {
            (*step, *is_first_try) = (Step::Wrong, false);
            context.sound(Sound::Refused);
            context.ask(Question::Refutation(self.record.clone(), None));
        }
    }

    fn tap(&mut self, _: Hole, context: &mut Context) {
        self.reopen(Step::Open, context);
    }
}
