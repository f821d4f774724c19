//! A lesson on the board. Capi shows its idea, and the player then tries it on other boards.
//!
//! It can be followed without reading: a hand points, marks show the goal, and seeds are counted.

mod scene;

use crate::board::BoardState;
use crate::board::{Participant, Situation};
use crate::io::{Millis, Sound};
use crate::save::Route;
use crate::shell::{Context, Feature, Message, Opened, Screen};
use crate::ui::{Action, Scene};
use mancala_coach::ladder::Character;
use mancala_coach::{Attempt, Lesson, Slip, Verdict};
use mancala_core::record::Record;
use mancala_core::rules::{Hole, Outcome, Pit, Ruleset, Side};

const NAME: &str = "lesson";
pub const FEATURE: Feature =
    Feature { screens: &[(NAME, |route, _| open(&route.state))], ..Feature::EMPTY };
const TEACHER: Character = Character::Capybara;

/// How long the board rests before the hand plays, at first and between moves.
const BEFORE_SHOWING: [Millis; 2] = [3_000, 1_500];
/// How long the player is left to think before the hand helps, at first and after a wrong try.
const BEFORE_HELPING: [Millis; 2] = [7_000, 2_500];
/// How long a wrong try stays on the board.
const BEFORE_TAKING_BACK: Millis = 3_000;

/// While this holds, the hand gives no answer unless it is asked for.
#[derive(Default)]
pub struct Unprompted(pub bool);

pub struct LessonPlay {
    pub lesson: Lesson,
    /// The first is the one that is shown.
    board: usize,
    attempt: Attempt,
    /// What is on the board in place of the attempt: a wrong try, or an extra turn that was taken.
    played_on: Option<Record>,
    stage: Stage,
    since: Millis,
    has_slipped: bool,
}

enum Stage {
    Open {
        is_helped: bool,
    },
    Slipped(Slip),
    /// An extra turn was earned, and is now taken, since only that shows what it is.
    Again,
    Solved,
}

pub fn route(lesson: Lesson, board: usize) -> Route {
    Route::new(NAME, format!("{} {board}", lesson.id()))
}

pub fn open(state: &str) -> Opened {
    let (id, board) = state.split_once(' ').unwrap_or((state, ""));
    let (lesson, board) =
        (Lesson::from_id(id)?, board.parse().unwrap_or(0).min(Lesson::BOARDS - 1));
    let attempt = Attempt::lesson(lesson, board);
    let stage = Stage::Open { is_helped: false };
    Some(Box::new(LessonPlay {
        lesson,
        board,
        attempt,
        played_on: None,
        stage,
        since: 0,
        has_slipped: false,
    }))
}

/// A game's lessons in the order taught, each with whether it has been passed.
pub fn lessons(rules: Ruleset, context: &Context) -> Vec<(Lesson, bool)> {
    let passed = &context.saves.lessons;
    Lesson::of(rules).into_iter().map(|lesson| (lesson, passed.has(lesson.id()))).collect()
}

/// Opens the first lesson that is not passed or, if all are, the first of all.
pub fn go_on(rules: Ruleset, context: &Context) -> Option<Action> {
    let (lesson, _) =
        lessons(rules, context).into_iter().min_by_key(|&(_, is_passed)| is_passed)?;
    Some(Action::Open(route(lesson, 0)))
}

fn is_unprompted(context: &Context) -> bool {
    context.recall::<Unprompted>().is_some_and(|it| it.0)
}

impl LessonPlay {
    fn is_shown(&self) -> bool {
        self.board == 0
    }

    /// Whether the player has gone wrong on this board, or is being shown the answer.
    pub fn has_had_slip_or_hint(&self) -> bool {
        !self.is_shown()
            && (self.has_slipped || matches!(self.stage, Stage::Open { is_helped: true }))
    }

    pub fn is_passed(&self) -> bool {
        matches!(self.stage, Stage::Solved) && self.board + 1 == Lesson::BOARDS
    }

    fn record(&self) -> &Record {
        self.played_on.as_ref().unwrap_or(self.attempt.record())
    }

    /// The move that the hand is for. Where a danger is the idea, it first shows the danger.
    fn pointed_pit(&self) -> Option<Pit> {
        if matches!(self.stage, Stage::Again) {
            return self.record().position().legal_moves().next();
        }
        let warns = matches!(
            self.lesson,
            Lesson::Chain | Lesson::Defence | Lesson::Guard | Lesson::GrandSlam
        );
        let answer = self.attempt.answer()?;
        let shows_danger = |&pit: &Pit| {
            matches!(
                self.attempt.clone().play(pit),
                Ok(Verdict::Wrong(Slip::Spoiled(_) | Slip::Exposed(_) | Slip::GrandSlam))
            )
        };
        let wrong = Pit::ALL.into_iter().find(shows_danger);
        wrong.filter(|_| warns && self.is_shown() && !self.has_slipped).or(Some(answer))
    }

    fn enter(&mut self, stage: Stage, context: &mut Context) {
        if matches!(stage, Stage::Open { .. }) {
            self.played_on = None;
        }
        (self.stage, self.since) = (stage, context.now);
        if self.is_passed() {
            context.saves.change(|saves| &mut saves.lessons, |passed| passed.add(self.lesson.id()));
        }
        context.post(Message::BoardChanged);
    }

    fn help(&mut self, _: &(), context: &mut Context) {
        if !matches!(self.stage, Stage::Again | Stage::Solved) {
            self.enter(Stage::Open { is_helped: true }, context);
            context.act(Action::Skip);
        }
    }

    /// Does what would otherwise happen after a pause.
    fn move_on(&mut self, context: &mut Context) {
        match (&self.stage, self.pointed_pit()) {
            (Stage::Slipped(_), _) => self.enter(Stage::Open { is_helped: false }, context),
            (Stage::Open { .. } | Stage::Again, Some(pit)) if self.is_shown() => {
                self.play(pit, context)
            }
            _ => self.help(&(), context),
        }
    }

    fn pause(&self, context: &Context) -> Option<Millis> {
        let has_begun = self.has_slipped || !self.attempt.record().moves().is_empty();
        match self.stage {
            // A teacher who steps through a move also chooses when the next begins.
            _ if !context.visible || context.animator.is_moving() || context.steps() => None,
            Stage::Open { .. } | Stage::Again if self.is_shown() => {
                Some(BEFORE_SHOWING[usize::from(has_begun)])
            }
            Stage::Open { .. } if !self.has_slipped && is_unprompted(context) => None,
            Stage::Open { is_helped: false } => Some(BEFORE_HELPING[usize::from(self.has_slipped)]),
            Stage::Slipped(_) => Some(BEFORE_TAKING_BACK),
            Stage::Open { .. } | Stage::Again | Stage::Solved => None,
        }
    }
}

impl Screen for LessonPlay {
    fn situation<'a>(&'a self, context: &'a Context) -> Situation<'a> {
        let is_solved = matches!(self.stage, Stage::Solved);
        let is_open = matches!(self.stage, Stage::Open { .. } | Stage::Again) && !self.is_shown();
        Situation {
            participants: Participant::Character(TEACHER).facing(Side::South),
            to_move: (!is_solved).then_some(Side::South),
            allows_moves: is_open,
            takes_taps: true,
            outcome: (is_solved && !self.is_shown()).then_some(Outcome::Won(Side::South)),
            counts_seeds: true,
            timer: self
                .pause(context)
                .map(|pause| self.since.max(context.animator.still_since) + pause),
            ..Situation::new(self.record())
        }
    }

    fn scene(&self, board: &BoardState, context: &Context) -> Scene {
        scene::describe(self, board, context)
    }

    fn route(&self, _: &Context) -> Route {
        route(self.lesson, self.board)
    }

    fn play(&mut self, pit: Pit, context: &mut Context) {
        if matches!(self.stage, Stage::Again) {
            let record = self.played_on.get_or_insert_with(|| self.attempt.record().clone());
            if record.play(pit).is_ok() {
                let is_again = record.position().to_move() == Some(Side::South);
                self.enter(if is_again { Stage::Again } else { Stage::Solved }, context);
            }
            return;
        }
        let earns_a_turn = matches!(self.lesson, Lesson::ExtraTurn | Lesson::ExtraTurnByPickUp);
        let stage = match self.attempt.play(pit) {
            Err(_) => return,
            Ok(Verdict::Right(_)) => Stage::Open { is_helped: false },
            Ok(Verdict::Solved(_)) if earns_a_turn => Stage::Again,
            Ok(Verdict::Solved(_)) => Stage::Solved,
            Ok(Verdict::Wrong(slip)) => {
                // The move that punishes it, or that it spoils, is played too, since seeing that is the lesson.
                let reply = match slip {
                    Slip::Exposed(threat) => threat.from.pit(),
                    Slip::Spoiled(pit) => Some(pit),
                    _ => None,
                };
                let mut shown = self.attempt.record().clone();
                [pit].into_iter().chain(reply).for_each(|pit| _ = shown.play(pit));
                (self.played_on, self.has_slipped) = (Some(shown), true);
                context.sound(Sound::Refused);
                Stage::Slipped(slip)
            }
        };
        self.enter(stage, context);
    }

    /// A tap on what cannot be played asks for the hand.
    fn tap(&mut self, hole: Hole, context: &mut Context) {
        let is_own = hole.side() == Side::South && self.situation(context).allows_moves;
        match hole.pit().filter(|&pit| is_own && self.record().position_after(pit).is_ok()) {
            Some(pit) => self.play(pit, context),
            None if self.situation(context).allows_moves && is_unprompted(context) => {}
            None => self.move_on(context),
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.move_on(context);
    }
}
