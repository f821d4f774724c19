//! What the players' clocks show.

use crate::io::Millis;
use crate::shell::Context;
use crate::ui::ClockFace;
use mancala_core::rules::Side;
use mancala_net::online::{OnlineGame, TimeControl};
use mancala_text::Language;

/// A sixth of the time is low, but in a live game never more than this.
const LOW_AT_MOST: Millis = 30_000;

pub fn is_low(game: &OnlineGame, side: Side, now: Millis) -> bool {
    let Some((clocks, control)) = game.clocks.zip(game.terms.clock) else { return false };
    let low = match control {
        TimeControl::Live { .. } => LOW_AT_MOST.min(control.initial() / 6),
        TimeControl::Days(_) => control.initial() / 6,
    };
    clocks.left(side, now) <= low
}

/// What a clock shows while there is no connection to say.
const UNKNOWN: &str = "--:--";

pub fn face(game: &OnlineGame, side: Side, context: &Context) -> Option<ClockFace> {
    let (say, now) = (context.language, context.now);
    let text = match (game.terms.clock?, game.clocks) {
        (TimeControl::Live { .. }, Some(clocks)) => say.clock_face(clocks.left(side, now)),
        _ => time_to_move(game, side, context),
    };
    Some(ClockFace { text, is_low: is_low(game, side, now) })
}

/// How long a side has before the game ends without them.
pub fn time_to_move(game: &OnlineGame, side: Side, context: &Context) -> String {
    let left = game.clocks.map(|clocks| clocks.left_to_move(side, context.now));
    // The few free seconds of an animation would round a day up to 25 hours.
    let most =
        game.terms.clock.filter(|_| game.terms.is_slow()).map_or(Millis::MAX, |it| it.initial());
    left.map_or(UNKNOWN.into(), |left| context.language.clock_face(left.min(most)))
}

/// When the running clock, or the countdown to a first move, next shows something else.
pub fn next_change(game: &OnlineGame, now: Millis) -> Option<Millis> {
    let clocks = game.clocks?;
    let (left, from) = match (clocks.running, clocks.first_move) {
        (Some((side, since)), _) => (clocks.left(side, now), since.max(now)),
        (None, first_move) => (first_move?.1.saturating_sub(now), now),
    };
    (left > 0).then(|| from.saturating_add(Language::clock_face_lasts(left)))
}
