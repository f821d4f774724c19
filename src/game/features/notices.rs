//! A move a day: being told of one's turn with the game closed, and telling a friend of theirs.

use super::{menu, online, transfer};
use crate::App;
use crate::board::BoardState;
use crate::io::{Effect, NoticeEffect, NoticeSupport};
use crate::shell::{Context, Feature, News};
use crate::ui::{Action, Icon, Page, Row, Scene, button, choice};
use mancala_net::online::{self as client, Code, OnlineGame, Phase, PlayerId, Presence};
use mancala_net::protocol::{NoticeReply, NoticeRequest, PushSubscription, Secret, v2};
use mancala_text::Language;

/// Marks the secret of a device that the server has yet to forget.
const OFF: &str = "off ";

pub const FEATURE: Feature =
    Feature { notify, settle, add_to_scene, add_to_page, ..Feature::EMPTY };

/// What the server and the platform were last told.
#[derive(Default)]
struct Told {
    /// The subscription is renewed on every socket, since either side may have lost it.
    subscribed: Option<(PlayerId, Language)>,
    /// The game on the screen, and how far it had come.
    seen: Option<(Code, Phase, usize, bool)>,
    checking: Option<String>,
    /// The player has just turned notices on, and is waiting to hear how that went.
    is_awaited: bool,
}

/// This device's secret, while notices are on.
fn device(context: &Context) -> Option<Secret> {
    context.saves.settings.notices.parse().ok()
}

/// Its secret, if notices were turned off and the server has not heard.
fn leaving_device(context: &Context) -> Option<Secret> {
    context.saves.settings.notices.strip_prefix(OFF)?.parse().ok()
}

fn tell_server(request: NoticeRequest, context: &mut Context) {
    context.tell_online(client::Input::AboutNotices(&v2::encode_notice_request(&request)));
}

fn tell_platform(effect: NoticeEffect, context: &mut Context) {
    context.effects.push(Effect::Notices(effect));
}

fn turn_off(context: &mut Context) {
    if let Some(device) = device(context) {
        context.change_settings(|settings| settings.notices = format!("{OFF}{device}"));
    }
    *context.memo() = Told::default();
    tell_platform(NoticeEffect::Stop, context);
}

fn toggle(context: &Context) -> Action {
    match (context.boot.notices, device(context)) {
        (NoticeSupport::AfterInstall, _) => Action::Open(transfer::install_for_notices()),
        (_, Some(_)) => Action::run(|app| turn_off(&mut app.context)),
        (_, None) => Action::run(|app| tell_platform(NoticeEffect::Ask, &mut app.context)),
    }
}

fn notify(App { context, .. }: &mut App, news: &News) {
    let say = context.language;
    match news {
        News::NoticesAllowed(false) => {
            turn_off(context);
            context.warn(say.notices_blocked());
        }
        News::NoticesAllowed(true) if device(context).is_none() => {
            let mut secret = Secret([0; 16]);
            context.saves.device.random(&mut secret.0);
            // With the same secret, the new subscription takes the place of the one that was left.
            let secret = leaving_device(context).unwrap_or(secret);
            context.change_settings(|settings| settings.notices = secret.to_string());
            context.memo::<Told>().is_awaited = true;
        }
        News::Subscription(text) => match (device(context), push_subscription(text, context)) {
            (Some(device), Some(push)) => {
                tell_server(NoticeRequest::On(device, Some(push)), context)
            }
            _ => conclude(false, context),
        },
        News::Online(client::Event::AboutNotices(text)) if device(context).is_some() => {
            match v2::decode_notice_reply(text) {
                Ok(NoticeReply::Key(key)) => tell_platform(NoticeEffect::Subscribe(key), context),
                Ok(NoticeReply::Subscribed(is_taken)) => conclude(is_taken, context),
                _ => {}
            }
        }
        News::Online(client::Event::Notice(client::Notice::ProfileDeleted))
            if device(context).is_some() =>
        {
            turn_off(context)
        }
        News::Online(client::Event::Notice(client::Notice::SecretReplaced)) => {
            context.memo::<Told>().subscribed = None
        }
        _ => {}
    }
}

fn push_subscription(text: &str, context: &Context) -> Option<PushSubscription> {
    let [endpoint, public_key, auth] =
        Vec::from_iter(text.split(' ').map(str::to_owned)).try_into().ok()?;
    let (language, site) = (context.language.code().to_owned(), context.boot.site.clone()?);
    let push = PushSubscription { language, site, endpoint, public_key, auth };
    // The server would close the socket of a longer request.
    (text.len() + push.site.len() + 64 <= mancala_net::protocol::MAX_NOTICE_REQUEST).then_some(push)
}

/// A renewal that fails is tried again on the next socket, and the player is not troubled with it.
fn conclude(is_subscribed: bool, context: &mut Context) {
    match (std::mem::take(&mut context.memo::<Told>().is_awaited), is_subscribed) {
        (false, _) => {}
        (true, true) => context.remark(context.language.notices_on()),
        (true, false) => {
            turn_off(context);
            context.warn(context.language.notices_failed());
        }
    }
}

/// The game with a friend that is on the board, if one is.
fn friends_game(app: &App) -> Option<&OnlineGame> {
    let is_on_board = app.navigator.find(online::NAME) == Some(app.navigator.front_depth());
    app.context
        .online
        .game()
        .filter(|game| is_on_board && !game.is_watched() && game.terms.is_between_friends())
}

fn settle(app: &mut App) {
    let (online, is_signed_in) = (&app.context.online, app.context.online.is_signed_in_at_home());
    let game =
        friends_game(app).filter(|_| is_signed_in && app.context.visible && !app.is_at_home());
    let seen = game.zip(online.phase()).map(|(game, phase)| {
        // A clock of minutes has no notices of its turns.
        let moves = if game.terms.is_slow() { game.record.moves().len() } else { 0 };
        (game.code, phase, moves, game.rematch_offer.is_some())
    });
    let context = &mut app.context;
    if std::mem::replace(&mut context.memo::<Told>().seen, seen) != seen
        && let Some((code, ..)) = seen
    {
        tell_server(NoticeRequest::Seen(code), context);
        if device(context).is_some() {
            tell_platform(NoticeEffect::Clear(code.to_string()), context);
        }
    }
    if let Some(device) = leaving_device(context).filter(|_| is_signed_in) {
        tell_server(NoticeRequest::Off(device), context);
        context.change_settings(|settings| settings.notices.clear());
    }
    let Some(device) = device(context) else { return };
    let profile =
        context.online.profile().filter(|_| is_signed_in).map(|it| (it.id, context.language));
    if std::mem::replace(&mut context.memo::<Told>().subscribed, profile) != profile
        && profile.is_some()
    {
        // A check that came before the server knew this device has ended itself.
        context.memo::<Told>().checking = None;
        let is_pushed = context.boot.notices == NoticeSupport::Push;
        tell_server(
            if is_pushed { NoticeRequest::Key } else { NoticeRequest::On(device, None) },
            context,
        );
    }
    if context.boot.notices == NoticeSupport::Check && is_signed_in {
        check_while_a_game_waits(device, context);
    }
}

fn check_while_a_game_waits(device: Secret, context: &mut Context) {
    let mut open = context
        .online
        .held()
        .iter()
        .filter(|held| !matches!(held.phase, Phase::Over { .. } | Phase::Gone(_)));
    let is_waiting = open.any(|held| {
        held.game.as_ref().is_some_and(|game| game.terms.is_slow() && !game.is_watched())
    });
    let server = context.server().filter(|_| is_waiting);
    let check = server
        .map(|server| format!("{} {device} {}", server.socket_url(), context.language.code()));
    // The last check finds for itself that nothing waits, and so still tells how a game ended.
    if std::mem::replace(&mut context.memo::<Told>().checking, check.clone()) != check
        && let Some(check) = check
    {
        tell_platform(NoticeEffect::Check(check), context);
    }
}

fn can_be_offered(context: &Context) -> bool {
    context.boot.notices != NoticeSupport::None && context.online.has_profile()
}

/// Both are offered once the player has moved, and has nothing to do but wait.
fn add_to_scene(app: &App, board: &BoardState, scene: &mut Scene) {
    let (context, say) = (&app.context, app.context.language);
    let is_waiting = |game: &&OnlineGame| {
        game.terms.is_slow() && board.situation.to_move == Some(game.side.other())
    };
    let Some(game) =
        friends_game(app).filter(is_waiting).filter(|game| game.opponent() == Presence::Away)
    else {
        return;
    };
    if can_be_offered(context) && device(context).is_none() {
        scene.tools.insert(
            2,
            button("notify", say.notify_me(), toggle(context))
                .icon(Icon::Bell)
                .named(say.notify_switch()),
        );
    }
    let has_moved = !game.record.moves().is_empty() && !game.has_unsent_move && !board.is_moving();
    if let Some(link) = context.online.invite_link().filter(|_| has_moved && scene.offer.is_none())
    {
        let send = if context.boot.can_share { Action::Share } else { Action::Copy };
        let nudge = button("nudge", say.nudge(), send(say.nudge_message(&link)));
        scene.offer = Some(nudge.named(say.nudge_name(&online::opponents_name(game, context))));
        scene.offer_is_quiet = true;
    }
}

fn add_to_page(App { context, .. }: &App, page: &mut Page) {
    let is_on = device(context).is_some();
    if matches!(page.id, menu::SHEET | "invite" | "challenge") && (is_on || can_be_offered(context))
    {
        let switch = choice("notify", context.language.notify_switch(), is_on, toggle(context));
        page.rows.insert(page.rows.len().min(2), Row::Switch(switch));
    }
}
