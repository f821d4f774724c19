//! What the player needs to know of the connection, the opponent and the time left.

use super::{clocks, entrants};
use crate::io::Millis;
use crate::shell::Context;
use crate::ui::Page;
use mancala_net::online::{Connection, OnlineGame, Phase, Presence};

/// The countdown to a first move is shown once it is this short.
const FIRST_MOVE_WARNING: Millis = 45_000;

/// What is wrong with the connection, if anything. A first attempt to connect is no trouble.
pub fn connection_trouble(context: &Context) -> Option<String> {
    let (say, online) = (context.language, &context.online);
    if let Some(error) = online.error() {
        return Some(say.online_error(error));
    }
    match online.connection() {
        Connection::Idle | Connection::Connecting | Connection::Connected => None,
        _ if context.has_no_server => Some(say.site_has_no_server()),
        _ if online.game().is_some_and(|game| game.has_unsent_move) => {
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
        _ if context.online.game().is_some_and(|game| game.is_paused) => {
            entrants::why_it_waits(context).or_else(|| why_it_is_paused(context))
        }
        _ if context.online.is_watching() => None,
        _ => match context.online.phase()? {
            Phase::Playing => during_game(context.online.game()?, context),
            Phase::Over { .. } => after_game(context.online.game()?, context),
            _ => None,
        },
    })
}

/// What neither an organiser nor a shared device has paused is held after a restore of the server.
fn why_it_is_paused(context: &Context) -> Option<String> {
    let (say, online) = (context.language, &context.online);
    let is_by_organiser = online.game()?.terms.is_tournament()
        && online.tournament().is_none_or(|it| it.tournament.is_paused);
    Some(if is_by_organiser { say.game_is_paused() } else { say.game_is_held() })
}

fn during_game(game: &OnlineGame, context: &Context) -> Option<String> {
    let say = context.language;
    let is_my_turn = game.record.position().to_move() == Some(game.side);
    let first_move = game.clocks.and_then(|clocks| clocks.first_move);
    let abort_in = first_move.map(|(_, at)| at.saturating_sub(context.now));
    if let Some(time) = abort_in.filter(|&left| left <= FIRST_MOVE_WARNING && !game.has_unsent_move)
    {
        let time = say.seconds(time.div_ceil(1000));
        return Some(match (game.terms.is_tournament(), is_my_turn) {
            (true, true) => say.first_move_or_lose(&time),
            (true, false) => say.their_first_move_or_win(&time),
            (false, true) => say.first_move_within(&time),
            (false, false) => say.their_first_move_within(&time),
        });
    }
    if game.terms.is_tournament() && game.record.moves().is_empty() {
        return entrants::notice_of_open_game(context);
    }
    Some(match (countdown(context), game.draw_offer, game.opponent()) {
        (Some(0), ..) if is_my_turn => say.out_of_time(),
        (Some(0), ..) => say.claimable(),
        (_, Some(side), _) if side == game.side => say.draw_offered(),
        (_, Some(_), _) => say.draw_wanted(),
        (.., Presence::Left) => say.opponent_left(),
        // In a slow game the friend is nearly always away, and the last move is the news.
        (.., Presence::Away) if game.terms.is_slow() => return None,
        (.., Presence::Away) if game.terms.is_quick() || game.terms.clock.is_some() => {
            say.opponent_away_briefly()
        }
        (.., Presence::Away) => say.opponent_is_away(),
        (.., Presence::Here | Presence::Awaited) => return None,
    })
}

fn after_game(game: &OnlineGame, context: &Context) -> Option<String> {
    let say = context.language;
    Some(match (game.opponent(), game.rematch_offer) {
        (Presence::Left, _) => say.opponent_left(),
        (_, Some(side)) if side == game.side => say.rematch_sent(),
        (_, Some(_)) => say.rematch_wanted(),
        (Presence::Away, None) if game.terms.is_slow() => return None,
        (Presence::Away, None) => say.opponent_is_away(),
        (Presence::Here | Presence::Awaited, None) => return None,
    })
}

/// Whole seconds until the player to move in a quick match can be claimed against.
pub fn countdown(context: &Context) -> Option<u64> {
    Some(context.online.game()?.claim_at?.saturating_sub(context.now).div_ceil(1000))
}

/// A running clock ticks on after the countdown, which is news only once.
pub fn claim_has_just_come(context: &Context) -> bool {
    let is_recent = |game: &OnlineGame| {
        game.clocks.is_none()
            || game.claim_at.is_some_and(|at| context.now < at.saturating_add(1000))
    };
    countdown(context) == Some(0) && context.online.game().is_some_and(is_recent)
}

/// When the screen next changes with nothing but the passing of time.
pub fn next_change(context: &Context) -> Option<Millis> {
    let game = context.online.game()?;
    let next_second = game
        .claim_at
        .zip(countdown(context))
        .map(|(at, seconds)| at.saturating_sub(seconds.saturating_sub(1) * 1000));
    let times =
        [next_second, clocks::next_change(game, context.now), Some(context.online.may_react_at())];
    times.into_iter().flatten().filter(|&at| at > context.now).min()
}

/// Puts any trouble with the connection in the place of a page's note.
pub fn with_trouble(page: Page, context: &Context) -> Page {
    let trouble = connection_trouble(context).map(|trouble| (trouble, true));
    Page { note: trouble.or(page.note), ..page }
}
