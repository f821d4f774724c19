//! What the player needs to know of the connection, the opponent and the time left.

use crate::app::{Context, Millis};
use crate::online::{Connection, OnlineGame, Phase, Presence};

/// How long a quick match is sought before the computer is offered instead.
const QUEUE_PATIENCE: Millis = 15_000;

/// What is wrong with the connection, if anything. A first attempt to connect is no trouble.
pub fn connection_trouble(context: &Context) -> Option<String> {
    let (say, online) = (context.language, &context.online);
    if let Some(error) = online.error() {
        return Some(say.online_error(error));
    }
    match online.connection() {
        Connection::Idle | Connection::Connecting | Connection::Connected => None,
        Connection::Reconnecting if online.game().is_some_and(|game| game.has_unsent_move) => {
            Some(say.reconnecting_with_move())
        }
        Connection::Reconnecting => Some(say.reconnecting()),
        Connection::Unreachable => Some(say.unreachable()),
    }
}

/// The one thing that matters most now, if anything does.
pub fn sentence(context: &Context) -> Option<String> {
    connection_trouble(context).or_else(|| match context.online.connection() {
        Connection::Connecting => Some(context.language.connecting()),
        _ if context.online.phase()? == Phase::Playing => {
            during_game(context.online.game()?, context)
        }
        _ => after_game(context.online.game()?, context),
    })
}

fn during_game(game: &OnlineGame, context: &Context) -> Option<String> {
    let say = context.language;
    let is_my_turn = game.record.position().to_move() == Some(game.side);
    Some(match (countdown(context), game.opponent) {
        (Some(0), _) if is_my_turn => say.out_of_time(),
        (Some(0), _) => say.claimable(),
        (_, Presence::Left) => say.opponent_left(),
        (_, Presence::Away) if game.quick => say.opponent_away_briefly(),
        (_, Presence::Away) => say.opponent_away(),
        (_, Presence::Here | Presence::Awaited) => return None,
    })
}

fn after_game(game: &OnlineGame, context: &Context) -> Option<String> {
    let say = context.language;
    Some(match (game.opponent, game.offer) {
        (Presence::Left, _) => say.opponent_left(),
        (_, Some(side)) if side == game.side => say.rematch_sent(),
        (_, Some(_)) => say.rematch_wanted(),
        (Presence::Away, None) => say.opponent_is_away(),
        (Presence::Here | Presence::Awaited, None) => return None,
    })
}

/// Whole seconds until the player to move in a quick match can be claimed against.
pub fn countdown(context: &Context) -> Option<u64> {
    Some(context.online.game()?.claim_at?.saturating_sub(context.now).div_ceil(1000))
}

pub fn queue_is_slow(context: &Context) -> bool {
    queue_deadline(context).is_some_and(|deadline| deadline <= context.now)
}

fn queue_deadline(context: &Context) -> Option<Millis> {
    let Phase::Queueing { since } = context.online.phase()? else { return None };
    Some(since + QUEUE_PATIENCE)
}

/// When the screen next changes with nothing but the passing of time.
pub fn next_change(context: &Context) -> Option<Millis> {
    let claim_at = context.online.game().and_then(|game| game.claim_at);
    let next_second = claim_at
        .zip(countdown(context))
        .map(|(at, seconds)| at.saturating_sub(seconds.saturating_sub(1) * 1000));
    next_second.or(queue_deadline(context)).filter(|&at| at > context.now)
}
