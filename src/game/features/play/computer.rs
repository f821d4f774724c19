//! The computer's turn: asking for its move, and choosing the moment to play it.

use crate::io::Millis;
use crate::save::Rival;
use crate::shell::Context;
use mancala_coach::search::{Question, SearchId};
use mancala_core::rules::{Pit, Side};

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
        /// `None` once it has been hurried, and for a rival whose depth is fixed.
        hurry_at: Option<Millis>,
    },
    /// The move waits for the board to come to rest.
    Decided(Pit),
}

fn is_computers_turn(context: &Context) -> bool {
    let game = &context.saves.game;
    game.rival != Rival::Friend && game.record.position().to_move() == Some(Side::North)
}

/// Has the endgame table built while the player thinks. Only the strongest gain enough from that to be
/// worth the battery.
pub fn prepare(context: &mut Context) {
    let game = &context.saves.game;
    if game.rival.uses_tables(game.record.rules().variant())
        && game.record.position().outcome().is_none()
    {
        context.ask(Question::Prepare(game.record.rules()));
    }
}

impl ComputerTurn {
    /// Starts to think if the computer is to move. It does not wait for the animation.
    pub fn begin(context: &mut Context) -> ComputerTurn {
        if !is_computers_turn(context) {
            return ComputerTurn::Idle;
        }
        let (game, seed) = (&context.saves.game, context.rng.u64(..));
        let (rival, from_start, game) = (game.rival, game.is_from_start(), game.record.clone());
        let (question, time) = match (rival.level(), rival) {
            (Some(level), _) => {
                (Question::Move { game, level, seed, from_start }, Some(level.thinking_millis()))
            }
            (None, Rival::Character(rival)) => (Question::RivalMove { game, rival, seed }, None),
            (None, _) => return ComputerTurn::Idle,
        };
        let hurry_at = time.map(|time| context.now + Millis::from(time));
        ComputerTurn::Thinking { search: context.ask(question), hurry_at }
    }

    pub fn leave_to_other_tab(context: &Context) -> ComputerTurn {
        // A hidden tab plays on as soon as it is shown, since the player has then left the other.
        let patience = if context.visible { OTHER_TAB_PATIENCE } else { 0 };
        match is_computers_turn(context) {
            true => ComputerTurn::LeftToOtherTab { until: context.now + patience },
            false => ComputerTurn::Idle,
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
    // With no animation to watch, what a move did needs time to be read.
    match context.animator.last_move() {
        Some(last) if last.from.side() == Side::North => 500,
        Some(last) if last.is_grand_slam => 2_000,
        Some(last) if last.captured() > 0 => 900,
        _ => 150,
    }
}
