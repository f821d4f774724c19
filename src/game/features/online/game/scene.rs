//! What stands round the board in an online game.

use super::{clocks, entrants, pages, status, tell};
use crate::board::BoardState;
use crate::features::online::entry::{OnlineEntry, go_online};
use crate::features::{menu, new_game, review};
use crate::save::Rival;
use crate::shell::Context;
use crate::ui::{Action, Button, Card, CardBody, Icon, Scene, Tone, button, tools};
use mancala_core::rules::{Outcome, Side};
use mancala_net::online::{Connection, Held, Input, OnlineGame, Phase, Presence};

pub fn describe(board: &BoardState, context: &Context) -> Scene {
    let (say, online) = (context.language, &context.online);
    let has_begun =
        matches!(online.phase(), Some(Phase::Playing | Phase::Ending | Phase::Over { .. }));
    let mut scene = Scene {
        headline: if has_begun { board.game_headline() } else { say.online() },
        detail: status::sentence(context).unwrap_or_else(|| board.game_detail()),
        tools: if online.is_watching() {
            spectators_tools(context)
        } else {
            players_tools(context)
        },
        ..Scene::default()
    };
    let Some(game) = online.game().filter(|_| has_begun) else { return scene };
    scene.remarks = Side::ALL.map(|side| remarks(game, side, board, context));
    scene.clocks = Side::ALL.map(|side| clocks::face(game, side, context));
    scene.card = card(game, board, context);
    if game.is_paused {
        scene.headline = say.paused();
    }
    if online.phase() == Some(Phase::Ending) && !board.is_moving() {
        scene.headline = say.awaiting_result();
    }
    if !game.is_watched() {
        scene.offer = offer(game, board, context);
        // The card has the button that accepts, and that is the one to catch the eye.
        scene.offer_is_quiet = game.rematch_offer == Some(game.side.other());
        let talk = button("talk", String::new(), Action::open_page(pages::TALK));
        scene.corner = Some(talk.icon(Icon::Speech).named(say.talk()));
    }
    scene
}

fn players_tools(context: &Context) -> Vec<Button> {
    let (say, online) = (context.language, &context.online);
    let is_playing = online.phase() == Some(Phase::Playing);
    let mut leave = button("leave", say.leave(), Action::Back).icon(Icon::Previous);
    if is_playing && !online.forfeits_on_leaving() {
        let is_timed = online.game().is_some_and(|game| game.terms.clock.is_some());
        leave = leave.named(if is_timed { say.leave_timed_name() } else { say.leave_name() });
    }
    let is_paused = online.game().is_some_and(|game| game.is_paused && !game.would_abort);
    let resign = button("resign", say.resign(), Action::open_page(pages::RESIGN))
        .icon(Icon::Flag)
        .tone(Tone::Danger)
        .enabled(is_playing && !is_paused);
    vec![leave, resign, new_game::tool(say), menu::tool(say)]
}

fn spectators_tools(context: &Context) -> Vec<Button> {
    let say = context.language;
    let count = context.online.game().map_or(1, |game| game.spectators);
    let audience =
        button("audience", count.to_string(), Action::open_page(pages::WATCH)).icon(Icon::Eye);
    vec![
        button("leave", say.leave(), Action::Back).icon(Icon::Previous),
        Button { spelled_out: true, ..audience }.named(say.watching(count)),
        new_game::tool(say),
        menu::tool(say),
    ]
}

/// What follows a name on its plate, the most pressing first.
fn remarks(game: &OnlineGame, side: Side, board: &BoardState, context: &Context) -> Vec<String> {
    let say = context.language;
    let is_own = side == game.side && !game.is_watched();
    let is_connected = context.online.connection() == Connection::Connected;
    let presence = game.presence[side.index()];
    let is_gone =
        presence == Presence::Left || (presence == Presence::Away && !game.terms.is_slow());
    let countdown = status::countdown(context).filter(|_| board.situation.to_move == Some(side));
    let player = game.players[side.index()].filter(|_| game.terms.is_rated);
    let remarks = [
        (is_own && !is_connected).then(|| say.offline()),
        (!is_own && is_connected && is_gone).then(|| say.away()),
        countdown.map(|seconds| say.seconds(seconds)),
        (is_own && game.spectators > 0).then(|| say.watching(game.spectators)),
        player.map(|player| say.rating(player.rating)),
    ];
    remarks.into_iter().flatten().collect()
}

fn offer(game: &OnlineGame, board: &BoardState, context: &Context) -> Option<Button> {
    let (say, online) = (context.language, &context.online);
    let to_move = board.situation.to_move;
    if status::countdown(context) == Some(0) && to_move == Some(game.side.other()) {
        let label = if game.would_abort { say.abort_game() } else { say.claim() };
        return Some(button("claim", label, tell(Input::Claim)));
    }
    if game.draw_offer == Some(game.side.other()) {
        return Some(button("answer-draw", say.answer_draw(), Action::open_page(pages::DRAW)));
    }
    if game.rematch_offer == Some(game.side.other()) && !board.is_moving() {
        let decline = button("decline-rematch", say.decline(), tell(Input::Cancel));
        return Some(decline.named(say.decline_rematch()));
    }
    // The other game of a shared device is a classmate's, whose clock runs whoever is to move here.
    let is_turn_in_the_way = to_move == Some(game.side) && !game.terms.is_tournament();
    let is_free = !is_turn_in_the_way && !online.forfeits_on_leaving() && !board.is_moving();
    let mut others = online.held().iter().filter(|held| Some(held.id) != online.open_seat());
    let classmate =
        |held: &Held| held.game.as_ref().and_then(|it| entrants::label(it, it.side, context));
    let is_wanted = |held: &&Held| {
        held.call.is_some()
            && !held.has_news()
            && (!game.terms.is_tournament() || classmate(held).is_some())
    };
    let next = others.find(is_wanted).filter(|_| is_free)?;
    let go = go_online(OnlineEntry::Resume(next.id));
    Some(match classmate(next) {
        Some(name) => button("next-game", say.rivals_turn(&name), go),
        None => button("next-game", say.next_game(), go).named(say.next_game_name()),
    })
}

fn card(game: &OnlineGame, board: &BoardState, context: &Context) -> Option<Card> {
    let say = context.language;
    let Phase::Over { outcome, ending } = context.online.phase().filter(|_| !board.is_moving())?
    else {
        return None;
    };
    let review = match game.is_watched() {
        true => review::route_of_shared(&game.record, game.side, None),
        false => review::route_of_played(&game.record, game.side, Rival::Online),
    };
    let rematch = tell(Input::Rematch);
    let mut card = tools::end_card(board, outcome.unwrap_or(Outcome::Draw), review, rematch);
    if outcome.is_none() {
        card.title = say.aborted();
    }
    if let Some(ending) = ending {
        card.body = CardBody::Reason(say.ending(ending));
    }
    if game.is_watched() || game.terms.is_tournament() {
        card.buttons.pop();
        return Some(card);
    }
    let rating = game.players[game.side.index()].map(|player| say.rating(player.rating));
    card.remark_stands_out = game.rating_changes.is_some();
    card.remark = match rating.zip(game.rating_changes) {
        Some((rating, changes)) => {
            say.rating_now(&rating, &say.rating_change(changes[game.side.index()]))
        }
        None if game.rematch_offer == Some(game.side.other()) => say.rematch_wanted(),
        None if game.is_uncounted => say.win_not_rated(),
        None => String::new(),
    };
    let rematch = card.buttons.last_mut()?;
    rematch.enabled = game.rematch_offer != Some(game.side) && game.opponent() != Presence::Left;
    Some(card)
}
