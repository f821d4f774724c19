//! The online client's events that matter whatever is on the board: a result, a game that begins
//! or goes, and a game that waits for the player.

use super::NAME;
use super::entry::{
    LatestCall, OnlineEntry, go_online, is_online_tab_open, open_online_tab, report_online_error,
    show_open_seat,
};
use super::game::{self, clocks};
use crate::App;
use crate::board::BoardState;
use crate::features::new_game;
use crate::io::{Millis, Sound};
use crate::ui::{Button, Scene, button};
use mancala_core::rules::Outcome;
use mancala_net::online::{self, Call, Error, Event, Held, Notice, OnlineGame, Phase};

pub fn handle_online_event(app: &mut App, event: &Event) {
    match event {
        Event::Began => game_began(app),
        Event::Called(id, call) => called(app, *id, *call),
        Event::Notice(notice) => tell_notice(app, *notice),

        Event::SeatLost(error) => seat_lost(app, *error),
        Event::StatusChanged if is_online_tab_open(app) => {
            if let Some(trouble) = game::connection_trouble(&app.context) {
                app.context.announce(trouble);
            }
        }
        _ => {}
    }
}

/// The depth of the online game, and whether it is the screen on the board.
fn online_layer(app: &App) -> (Option<usize>, bool) {
    let depth = app.navigator.find(NAME);
    (depth, depth == Some(app.navigator.front_depth()))
}

/// Takes the news of the game on the board as told, once the player can see it.
pub fn note_news_seen(app: &mut App) {
    let online = &app.context.online;
    if online.has_unseen_news()
        && app.context.visible
        && !app.navigator.has_sheet()
        && online_layer(app).1
    {
        app.context.tell_online(online::Input::Seen);
    }
}

/// The player asked for this game, and its clock may be running, so it takes the board back
/// from a review. One that is only watched can wait.
fn game_began(app: &mut App) {
    app.context.drop_remark();
    if app.context.online.is_watching() {
        return;
    }
    if online_layer(app).0 != Some(app.navigator.depth()) {
        app.context.sound(Sound::ExtraTurn);
        app.context.remark(app.context.language.online_game_began());
    }
    show_open_seat(app);
}

/// The player is busy with something else, and their next tap is meant for that. So a game
/// that waits never takes the board: it is announced, with a button.
fn called(app: &mut App, id: u32, call: Call) {
    let say = app.context.language;
    if app.context.online.open_seat() == Some(id) && online_layer(app).1 {
        return;
    }
    let Some(held) = app.context.online.held().iter().find(|held| held.id == id) else {
        return;
    };
    let name = held.game.as_ref().map(|game| game::opponents_name(game, &app.context));
    let name = name.unwrap_or_default();
    let news = match call {
        Call::Joined => say.friend_joined(),
        Call::Turn => say.your_turn_against(&name),
        Call::Challenge => say.challenge_from(&name),
        Call::Rematch => say.rematch_from(&name),
        Call::Opponent => say.someone_is_waiting(),
        Call::News(online::News::RematchDeclined) => say.rematch_declined_by(&name),
        // Nothing is to be done about it, so its row is enough.
        Call::News(online::News::Gone) => return,
        Call::News(online::News::Ended) => match held.phase {
            Phase::Over { outcome: Some(Outcome::Draw), .. } => say.drew_with(&name),
            Phase::Over { outcome: Some(Outcome::Won(winner)), .. } => {
                let is_own = held.game.as_ref().is_some_and(|game| game.side == winner);
                if is_own { say.won_against(&name) } else { say.lost_against(&name) }
            }
            _ => say.aborted_against(&name),
        },
    };
    if !matches!(call, Call::News(_)) {
        app.context.memo::<LatestCall>().0 = Some(id);
        app.context.sound(Sound::ExtraTurn);
    }
    // The list shows it already, and a note would move what is under the player's finger.
    match app.navigator.has_sheet() && call != Call::Opponent {
        true => app.context.announce(news),
        false => app.context.remark(news),
    }
}

fn tell_notice(app: &mut App, notice: Notice) {
    let (say, context) = (app.context.language, &mut app.context);
    match notice {
        Notice::AlreadyBegun => context.warn(say.already_begun()),
        Notice::Failed(error) => context.warn(say.online_error(error)),
        Notice::ProfileArrived => context.remark(say.profile_arrived()),
        Notice::ProfileUnreachable => context.warn(say.profile_unreachable()),
        Notice::SecretReplaced => context.remark(say.secret_replaced()),
        Notice::OwnProfileKept => context.remark(say.own_profile_kept()),
        Notice::ProfileDeleted => context.remark(say.profile_deleted()),
        Notice::ProfileLost => context.warn(say.profile_lost()),
    }
}

fn seat_lost(app: &mut App, error: Option<Error>) {
    let (depth, was_on_board) = online_layer(app);
    if was_on_board {
        app.navigator.close_sheets(&mut app.context);
    }
    // After a failed join the seat from before it is open again, and its screen stays.
    if let Some(depth) = depth.filter(|_| app.context.online.open_seat().is_none()) {
        app.navigator.remove(depth, &mut app.context);
    }
    if let Some(error) = error {
        report_online_error(app, error);
    }
    // A tournament's own screen is the better place to come back to.
    let is_at_tournament =
        app.navigator.front().is_hub() && app.context.online.open_pass().is_some();
    if was_on_board && !is_at_tournament {
        open_online_tab(app);
    }
}

pub fn offer_waiting_game(app: &App, _: &BoardState, scene: &mut Scene) {
    if let Some((offer, is_quiet)) = offer_of_waiting_game(app)
        && (scene.offer.is_none() || !(is_quiet || scene.offer_takes_focus))
    {
        (scene.offer, scene.offer_is_quiet, scene.offer_takes_focus) =
            (Some(offer), is_quiet, false);
    }
}

/// The most pressing way to another game, and whether it is to be offered quietly. A game that
/// is being played on the board has its own way on.
fn offer_of_waiting_game(app: &App) -> Option<(Button, bool)> {
    let (say, online) = (app.context.language, &app.context.online);
    if online_layer(app).1 && !online.is_watching() {
        return None;
    }
    let open = |id| go_online(OnlineEntry::Resume(id));
    if let Some((id, game)) = game_on_the_clock(app) {
        let time = game::time_to_move(game, game.side, &app.context);
        // Its name must not tick, or it would be a new button every second.
        let back = button("open-online", say.back_to_clock(&time), open(id));
        return Some((back.named(say.back_to_clock_name()), false));
    }
    let calling = || online.held().iter().filter(|held| held.call.is_some());
    let latest = app.context.recall::<LatestCall>().and_then(|it| it.0);
    let is_latest = |held: &&Held| Some(held.id) == latest && !held.has_news();
    if let Some(held) =
        calling().find(|held| held.call == Some(Call::Opponent)).or(calling().find(is_latest))
    {
        let name = format!("{}: {}", say.play_online(), say.games_waiting(online.calls()));
        return Some((button("open-online", say.play_online(), open(held.id)).named(name), false));
    }
    let has_result = |held: &&Held| held.has_news() && matches!(held.phase, Phase::Over { .. });
    let quiet = match online.standby_seat() {
        Some(id) => button("open-queue", say.in_queue(), open(id)),
        None => button("open-result", say.see_result(), open(calling().find(has_result)?.id)),
    };
    Some((quiet, true))
}

/// A game off the board whose minutes are running, and its seat. The player's turns come first.
fn game_on_the_clock(app: &App) -> Option<(u32, &OnlineGame)> {
    let online = &app.context.online;
    let held = online.held().iter().find(|held| held.runs_minutes())?;
    Some((held.id, held.game.as_ref()?)).filter(|_| !online_layer(app).1 || online.is_watching())
}

/// When a clock next changes in the list of games, or on the button that leads back to one.
pub fn clock_timer(app: &App) -> Option<Millis> {
    let next = |game| clocks::next_change(game, app.context.now);
    let games = app.context.online.held().iter().filter_map(|held| held.game.as_ref());
    match app.navigator.sheets().next() {
        _ if !app.context.visible => None,
        Some(sheet) if sheet.name == new_game::SHEET && is_online_tab_open(app) => {
            games.filter_map(next).min()
        }
        _ => next(game_on_the_clock(app)?.1),
    }
}
