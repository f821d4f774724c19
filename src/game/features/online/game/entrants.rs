//! Who plays the game on the board, by a tournament's names or a nickname.

use crate::shell::Context;
use mancala_core::rules::Side;
use mancala_net::online::{Name, OnlineGame, TournamentView};
use mancala_net::tournament::EntrantId;

fn entrant<'a>(
    game: &OnlineGame,
    side: Side,
    context: &'a Context,
) -> Option<(&'a TournamentView, EntrantId)> {
    let view = context.online.tournament()?;
    Some((view, view.tournament.game_in(game.code)?.entrant(side)?))
}

/// The face of a side's profile or entrant.
pub fn name(game: &OnlineGame, side: Side, context: &Context) -> Option<Name> {
    let of_entrant = || entrant(game, side, context).map(|(it, id)| it.tournament.entrant(id).name);
    game.players[side.index()].map(|player| player.name).or_else(of_entrant)
}

/// A friend's nickname, or an entrant's name. Someone alone at their device is just "you".
pub fn label(game: &OnlineGame, side: Side, context: &Context) -> Option<String> {
    if let Some(player) = game.players[side.index()].filter(|_| side != game.side) {
        return context.saves.settings.nickname(player.id).map(str::to_owned);
    }
    let (view, id) = entrant(game, side, context)?;
    (view.own() != [id]).then(|| context.language.entrant(view, id))
}

pub fn opponents_name(game: &OnlineGame, context: &Context) -> String {
    let side = game.side.other();
    label(game, side, context)
        .unwrap_or(context.language.person_or_opponent(name(game, side, context)))
}

/// Why the game on the board is paused, if the organiser has not paused them all.
pub fn why_it_waits(context: &Context) -> Option<String> {
    let view = context.online.tournament().filter(|it| !it.tournament.is_paused)?;
    let game = view.tournament.game_in(context.online.game()?.code)?;
    view.is_waiting(game).then(|| context.language.why_it_waits(view, game))
}

/// Says which round and which players, of the game on the board.
pub fn notice_of_open_game(context: &Context) -> Option<String> {
    let view = context.online.tournament()?;
    Some(context.language.game_notice(view, view.tournament.game_in(context.online.game()?.code)?))
}
