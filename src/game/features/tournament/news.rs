//! The ways into a tournament, and its news that matters whatever is on the board.

use super::{ENTRANT, ORGANISER};
use crate::App;
use crate::board::BoardState;
use crate::features::online::{
    OnlinePlay, notice_of_open_game, open_online_tab, show_open_seat, try_input, with_online_code,
};
use crate::io::Sound;
use crate::parts::Part;
use crate::shell::News;
use crate::ui::{Action, Button, Icon, Scene, button};
use mancala_net::online::{
    Error, Event, Input, OnlineGame, PassKind, Phase, Refusal, TournamentNews,
};

#[derive(Clone)]
pub enum Way {
    Link(String),
    /// By the id of a pass that this device holds.
    Pass(u32),
    /// The form for a new tournament.
    Organise,
}

pub fn enter(way: Way) -> Action {
    with_online_code(move |app| {
        let way = way.clone();
        app.execute(Action::run(move |app| go_in(app, &way)).leaving_board());
    })
}

fn go_in(app: &mut App, way: &Way) {
    let random = app.context.online_random();
    app.context.tell_online(Input::DismissError);
    let pass = match way {
        Way::Link(link) if !try_input(app, Input::Attend(link, random)) => return,
        Way::Link(_) => app.context.online.open_pass(),
        Way::Pass(id) => Some(*id),
        Way::Organise if !app.context.offers_online() => return open_online_tab(app),
        Way::Organise => None,
    };
    show_tournament(app, pass);
}

/// A tournament's game leads back to the tournament, and to no other game.
pub fn add_to_game(app: &App, board: &BoardState, scene: &mut Scene) {
    let (say, online) = (board.say, &app.context.online);
    let is_on_board = app.navigator.front_as::<OnlinePlay>().is_some();
    let game = online.game().filter(|game| is_on_board && game.terms.is_tournament());
    let Some((game, pass)) = game.zip(online.open_pass()) else { return };
    let way_back = button("to-tournament", say.tournament_short(), enter(Way::Pass(pass)));
    let way_back =
        Button { spelled_out: true, ..way_back }.named(say.tournament()).icon(Icon::Trophy);
    if let Some(card) = &mut scene.card
        && online.tournament().is_some_and(|it| it.tournament.game_in(game.code).is_some())
    {
        let id = "back-to-tournament".into();
        card.buttons.push(Button { id, label: say.tournament(), ..way_back.clone() }.primary());
    }
    if !online.is_watching() {
        scene.tools.retain(|tool| ["resign", "menu"].contains(&tool.id.as_str()));
        scene.tools.insert(0, way_back);
    }
}

/// The depth of the tournament's screen, whether an entrant's or the organiser's.
pub fn tournament_layer(app: &App) -> Option<usize> {
    [ENTRANT, ORGANISER].into_iter().find_map(|name| app.navigator.find(name))
}

/// Shows the tournament of a pass or, with none, the form for a new one. It stands directly on
/// the offline game, so that there is never a second beneath it.
pub fn show_tournament(app: &mut App, pass: Option<u32>) {
    let is_entrants = |id| {
        app.context.online.passes().iter().any(|it| it.id() == id && it.kind != PassKind::Organiser)
    };
    let name = if pass.is_some_and(is_entrants) { ENTRANT } else { ORGANISER };
    let route = super::route(name, pass);
    let is_open = app.navigator.route_at(1, &app.context).as_ref() == Some(&route);
    app.navigator.pop_to(usize::from(is_open), &mut app.context);
    if !is_open {
        app.reopen(&route);
    }
    app.navigator.forward.clear();
}

pub fn follow_code(app: &mut App, news: &News) {
    if let News::Online(Event::Tournament(TournamentNews::Found(link))) = news {
        app.context.act(enter(Way::Link(link.clone())));
    }
}

pub fn notify(app: &mut App, news: &News) {
    if let News::Launched | News::Downloaded(Part::Extras) = news {
        app.context.online.enable_tournaments();
        app.context.tell_online(Input::Tick);
    }
    let News::Online(Event::Tournament(news)) = news else { return };
    let say = app.context.language;
    match news {
        TournamentNews::GameReady(seat) => open_tournament_game(app, *seat),
        TournamentNews::Refused(Refusal::Rejected | Refusal::Rules) => {
            app.context.warn(say.not_now())
        }
        TournamentNews::Refused(refusal) => {
            app.context.warn(say.online_error(Error::Refused(*refusal)))
        }
        TournamentNews::TakenOff => app.context.remark(say.taken_off_device()),
        TournamentNews::Declined => app.context.remark(say.request_declined()),
        TournamentNews::TurnOffScreen if is_free_for_tournament(app) => {
            show_tournament(app, app.context.online.open_pass());
            app.context.sound(Sound::ExtraTurn);
        }
        TournamentNews::Corrected(game) => {
            let view = app.context.online.tournament();
            let result = view.and_then(|it| Some(say.game_state(it, it.tournament.game(*game)?)));
            app.context.remark(say.result_corrected(&result.unwrap_or_default()));
        }
        TournamentNews::Lost(error) => {
            if let Some(depth) = tournament_layer(app) {
                app.navigator.pop_to(depth - 1, &mut app.context);
                open_online_tab(app);
            }
            match error {
                Some(error) => app.context.warn(say.online_error(*error)),
                None => app.context.remark(say.tournament_deleted()),
            }
        }
        TournamentNews::Found(_)
        | TournamentNews::Changed
        | TournamentNews::Records
        | TournamentNews::TurnOffScreen => {}
    }
}

/// Only a game that would be lost by leaving it, or a classmate's on the same device, stays on
/// the board when the tournament calls.
fn is_free_for_tournament(app: &App) -> bool {
    let online = &app.context.online;
    let is_running =
        |game: &OnlineGame| game.terms.is_tournament() && !game.is_watched() && !game.is_paused;
    let is_in_one = online.phase() == Some(Phase::Playing) && online.game().is_some_and(is_running);
    !is_in_one && !online.forfeits_on_leaving()
}

/// A whole class waits for this game, so unlike any other it takes the board.
fn open_tournament_game(app: &mut App, seat: u32) {
    if !is_free_for_tournament(app) {
        return;
    }
    show_tournament(app, app.context.online.open_pass());
    app.context.tell_online(Input::Resume(seat));
    show_open_seat(app);
    app.context.note = None;
    app.context.sound(Sound::ExtraTurn);
    if let Some(notice) = notice_of_open_game(&app.context) {
        app.context.announce(notice);
    }
}
