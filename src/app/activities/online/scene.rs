//! What stands round the board in an online game.

use super::{Command, pages, status};
use crate::app::activities::{review, tools};
use crate::app::{Action, BoardState, Card, CardBody, Context, Icon, Scene, Sheet, button};
use crate::online::{Connection, Forfeit, OnlineGame, Phase, Presence};
use crate::save::Rival;

pub(super) fn describe(board: &BoardState, context: &Context) -> Scene {
    let (say, online) = (context.language, &context.online);
    let is_playing = online.phase() == Some(Phase::Playing);
    let has_begun = is_playing || board.situation.outcome.is_some();
    let sheet = |name: &str| Action::OpenSheet(Sheet::OfActivity(name.into()));
    let mut leave = button("leave", say.leave(), Action::Back).icon(Icon::Previous);
    if is_playing && !board.situation.forfeits_on_leaving {
        leave = leave.named(say.leave_name());
    }
    let mut scene = Scene {
        headline: if has_begun { board.game_headline() } else { say.online() },
        detail: status::sentence(context).unwrap_or_else(|| board.game_detail()),
        tools: vec![
            leave,
            button("resign", say.resign(), sheet(pages::RESIGN))
                .icon(Icon::Flag)
                .enabled(is_playing),
            tools::new_game(say),
            button("carry", say.carry(), sheet(pages::SEAT))
                .icon(Icon::Share)
                .named(say.carry_name()),
            tools::menu(say),
        ],
        ..Scene::default()
    };
    let Some(game) = online.game() else { return scene };
    if online.connection() != Connection::Connected {
        scene.remarks[game.side.index()].push(say.offline());
    } else if matches!(game.opponent, Presence::Away | Presence::Left) {
        scene.remarks[game.side.other().index()].push(say.away());
    }
    if let (Some(seconds), Some(mover)) = (status::countdown(context), board.situation.to_move) {
        scene.remarks[mover.index()].push(say.seconds(seconds));
        if seconds == 0 && mover != game.side {
            scene.offer = Some(button("claim", say.claim(), Action::command(Command::Claim)));
        }
    }
    scene.card = card(game, board, context);
    scene
}

fn card(game: &OnlineGame, board: &BoardState, context: &Context) -> Option<Card> {
    let (say, outcome) = (context.language, board.outcome()?);
    let Phase::Over { forfeit, .. } = context.online.phase()? else { return None };
    let review = review::route_of_played(&game.record, game.side, Rival::Online);
    let mut card = tools::end_card(board, outcome, review, Action::command(Command::Rematch));
    match forfeit {
        Some(Forfeit::Resigned) => card.body = CardBody::Reason(say.by_resignation()),
        Some(Forfeit::Idle) => card.body = CardBody::Reason(say.on_time()),
        None => {}
    }
    if game.offer == Some(game.side.other()) {
        card.remark = say.rematch_wanted();
    }
    let rematch = card.buttons.last_mut()?;
    rematch.enabled = game.offer != Some(game.side) && game.opponent != Presence::Left;
    Some(card)
}
