//! The computer's turn: asking for its move, and choosing the moment to play it.

use crate::app::{Context, Millis};
use crate::engine::Level;
use crate::rules::{Pit, Side};
use crate::save::Rival;
use crate::search::{Question, SearchId};

/// How long a tab that has taken up a game leaves the computer's move to the tab that saved it.
/// That is longer than an animation and a search take, so it runs out only if that tab stops.
const OTHER_TAB_PATIENCE: Millis = 6_000;

/// How long a board that the player has never seen is shown before the computer changes it.
const FAIR_START_PAUSE: Millis = 1_500;

#[derive(Default)]
pub enum ComputerTurn {
    /// It is a person's turn, or the game is over.
    #[default]
    Idle,
    LeftToOtherTab {
        until: Millis,
    },
    Thinking {
        search: SearchId,
        /// `None` once it has been hurried.
        hurry_at: Option<Millis>,
    },
    /// The move waits for the board to come to rest.
    Decided(Pit),
}

/// The computer's level, if it is to move.
fn level_to_move(context: &Context) -> Option<Level> {
    let game = &context.saves.game;
    let Rival::Computer(level) = game.rival else { return None };
    (game.record.position().to_move() == Some(Side::North)).then_some(level)
}

/// Has the endgame table built while the player thinks. Only the top level gains enough from that to be
/// worth the battery.
pub fn prepare(context: &mut Context) {
    let game = &context.saves.game;
    if game.rival == Rival::Computer(Level::Perfect) && game.record.position().outcome().is_none() {
        context.ask(Question::Prepare(game.record.rules()));
    }
}

impl ComputerTurn {
    /// Starts to think if the computer is to move. It does not wait for the animation.
    pub fn begin(context: &mut Context) -> ComputerTurn {
        let Some(level) = level_to_move(context) else { return ComputerTurn::Idle };
        let game = &context.saves.game;
        let (from_start, seed) = (game.is_from_start(), context.rng.u64(..));
        let game = game.record.clone();
        let search = context.ask(Question::Move { game, level, seed, from_start });
        let hurry_at = Some(context.now + Millis::from(level.thinking_millis()));
        ComputerTurn::Thinking { search, hurry_at }
    }

    pub fn leave_to_other_tab(context: &Context) -> ComputerTurn {
        // A hidden tab plays on as soon as it is shown, since the player has then left the other.
        let patience = if context.visible { OTHER_TAB_PATIENCE } else { 0 };
        match level_to_move(context) {
            Some(_) => ComputerTurn::LeftToOtherTab { until: context.now + patience },
            None => ComputerTurn::Idle,
        }
    }

    pub fn cancel(&self, context: &mut Context) {
        if let ComputerTurn::Thinking { search, .. } = *self {
            context.cancel(search);
        }
    }

    /// When [`ComputerTurn::tick`] has something to do.
    pub fn timer(&self, context: &Context) -> Option<Millis> {
        match *self {
            ComputerTurn::Idle => None,
            ComputerTurn::Thinking { hurry_at, .. } => hurry_at,
            _ if !context.visible || context.animator.is_moving() => None,
            ComputerTurn::LeftToOtherTab { until } => Some(until),
            ComputerTurn::Decided(_) => Some(context.animator.still_since + pause(context)),
        }
    }

    /// Gives the move, if the time has come to play it.
    pub fn tick(&mut self, context: &mut Context) -> Option<Pit> {
        match *self {
            ComputerTurn::Idle => {}
            ComputerTurn::LeftToOtherTab { .. } => *self = ComputerTurn::begin(context),
            ComputerTurn::Thinking { search, .. } => {
                context.hurry(search);
                *self = ComputerTurn::Thinking { search, hurry_at: None };
            }
            ComputerTurn::Decided(pit) => return Some(pit),
        }
        None
    }
}

/// How long the board rests before the computer moves.
fn pause(context: &Context) -> Millis {
    if context.saves.game.is_at_fair_start() {
        return FAIR_START_PAUSE;
    }
    if let Some(pace) = context.pace() {
        return (260.0 / pace) as Millis;
    }
    // With no animation to watch, a chain of moves or a capture needs time to be read.
    match context.animator.last_move() {
        Some(last) if last.from.side() == Side::North => 500,
        Some(last) if last.captured() > 0 => 900,
        _ => 150,
    }
}
