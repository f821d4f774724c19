//! A theme's first puzzle, which Capi plays by herself.

use super::{Exercise, Stage};
use crate::board::{BoardState, Mood, Portrait};
use crate::features::stepping;
use crate::io::{Key, Millis};
use crate::shell::Context;
use crate::ui::{Action, Button, Icon, Mark, Scene, button, hole_id, tools};
use mancala_coach::ladder::Character;
use mancala_coach::{Puzzle, Theme};
use mancala_core::rules::{Hole, Pit, Side};

/// How long the board rests: while the idea is read, and then before each step.
const PAUSES: [Millis; 2] = [5_000, 2_500];

pub struct Demonstration {
    theme: Theme,
    /// A wrong move that is still to be shown, before the right ones.
    warning: Option<Pit>,
    has_begun: bool,
    since: Millis,
}

impl Demonstration {
    /// Where the right move seems to do nothing, it is a wrong one that shows the idea.
    pub fn new(theme: Theme, puzzle: &Puzzle) -> Demonstration {
        let is_quiet = matches!(theme, Theme::Dodge | Theme::Hoard | Theme::Opening);
        Demonstration {
            theme,
            warning: puzzle.worst_move().filter(|_| is_quiet),
            has_begun: false,
            since: 0,
        }
    }
}

impl Exercise {
    fn pointed_pit(&self) -> Option<Pit> {
        self.demonstration.as_ref()?.warning.or(self.attempt.answer())
    }

    /// When the next step is due.
    pub(super) fn next_showing(&self, context: &Context) -> Option<Millis> {
        let Demonstration { has_begun, since, .. } = *self.demonstration.as_ref()?;
        let waits =
            self.is_solved() || !context.visible || context.animator.is_moving() || context.steps();
        (!waits).then(|| since.max(context.animator.still_since) + PAUSES[usize::from(has_begun)])
    }

    pub(super) fn show_next(&mut self, context: &mut Context) {
        match (&self.stage, self.pointed_pit()) {
            (Stage::Open { .. }, Some(pit)) => self.try_move(pit, context),
            _ => self.reopen(None, context),
        }
        if let Some(shown) = &mut self.demonstration {
            (shown.warning, shown.has_begun, shown.since) = (None, true, context.now);
        }
    }
}

pub fn describe(
    exercise: &Exercise,
    shown: &Demonstration,
    next: Action,
    board: &BoardState,
    context: &Context,
) -> Scene {
    let (say, game) = (board.say, exercise.puzzle.line.rules().variant());
    let is_due = exercise.is_solved() && !board.is_moving();
    let next = button("next", say.my_turn(), next);
    let again = button("restart", say.watch_me(), Action::Replace(exercise.topic.route()));
    let mut scene = Scene {
        headline: say.theme(shown.theme, game),
        detail: say.theme_idea(shown.theme, game),
        hand: is_due.then(|| next.id.clone()),
        is_paw: !exercise.is_solved(),
        tools: vec![
            tools::leave_study(say),
            again.icon(Icon::Eye).keys(&[Key::Char('u')]),
            stepping::tool(context),
            Button { icon: Some(Icon::Arrow), ..if is_due { next.primary() } else { next } },
        ],
        ..Scene::default()
    };
    let mood = match exercise.stage {
        Stage::Slipped { .. } => {
            scene.detail = say.not_like_this();
            Mood::Surprised
        }
        Stage::Solved => Mood::Happy,
        Stage::Open { .. } => {
            let hole = exercise
                .pointed_pit()
                .filter(|_| !board.is_moving())
                .map(|pit| Hole::of(Side::South, pit));
            scene.hand = hole.map(hole_id);
            scene.marks.extend(hole.map(|hole| (hole, Mark::Chosen(say.this_one()))));
            Mood::Calm
        }
    };
    Scene { speaker: Some((Portrait::Character(Character::Capybara), mood)), ..scene }
}
