//! An entrant's screen of a tournament: entering it, and all that there is to do between games.

mod entering;
mod lists;
mod overview;

pub use lists::{GAMES, STANDINGS, games_page, standings_page};

use super::ENTRANT;
use crate::board::{BoardState, Participant, Situation};
use crate::features::online::{OnlineEntry, go_online, with_trouble};
use crate::features::review;
use crate::features::tournament::give_order;
use crate::io::Millis;
use crate::save::Route;
use crate::shell::{Context, News, Screen};
use crate::ui::{Action, Page, Row, Scene};
use mancala_core::record::Record;
use mancala_core::rules::{HOLES, Ruleset, Side};
use mancala_net::online::{Connection, Event, Input, TournamentNews, TournamentView};
use mancala_net::tournament::{Format, GameId, Order, TournamentGame};

pub struct TournamentHall {
    visit: Visit,
}

/// Where the player is in the list of games, on an entrant's screen or the organiser's.
#[derive(Default)]
pub struct Reading {
    /// With none, it is the latest.
    pub page: Option<usize>,
    /// The game whose moves have been asked for, to review it.
    pub awaited_review: Option<GameId>,
}

fn give(order: Order) -> Action {
    Action::run(move |app| give_order(&order, &mut app.context))
}

/// What an entrant's screen and the organiser's have in common.
pub struct Visit {
    /// `None` while the organiser has yet to make the tournament.
    pub pass: Option<u32>,
    /// Only gives the empty board its shape, and the name of its game.
    empty_board: Record,
}

impl Visit {
    pub fn open(pass: Option<u32>, context: &mut Context) -> Option<Visit> {
        if let Some(id) = pass {
            context.tell_online(Input::Reattend(id));
            context.online.open_pass().filter(|&open| open == id)?;
        }
        let empty_board = Record::new(Ruleset::STANDARD, Side::South);
        *context.memo() = Reading::default();
        Some(Visit { pass, empty_board })
    }

    pub fn view<'a>(&self, context: &'a Context) -> Option<&'a TournamentView> {
        context.online.tournament().filter(|_| context.online.open_pass() == self.pass)
    }

    pub fn situation(&self, context: &Context) -> Situation<'_> {
        Situation {
            participants: Participant::Remote.facing(Side::South),
            to_move: None,
            allows_moves: false,
            takes_taps: true,
            arrangement: Some([0; HOLES]),
            timer: self.view(context).and_then(|it| next_second(it, context.now)),
            ..Situation::new(&self.empty_board)
        }
    }

    pub fn close(&self, context: &mut Context) {
        if let Some(id) = self.pass {
            context.tell_online(Input::HideTournament(id));
        }
    }

    pub fn notify(&mut self, news: &News, context: &mut Context) {
        if let Some(view) = self.view(context) {
            self.empty_board = Record::new(view.tournament.settings.game.rules, Side::South);
        }
        if let News::Online(Event::Tournament(TournamentNews::Records)) = news
            && let Some((game, view)) =
                context.memo::<Reading>().awaited_review.take().zip(self.view(context))
            && let Some(found) = view.records.iter().find(|it| it.game == game)
        {
            let played = view.tournament.game(game);
            let own_side = view.own().into_iter().find_map(|id| played?.side_of(id));
            let route =
                review::route_of_shared(&found.record, own_side.unwrap_or(Side::South), None);
            context.act(Action::Open(route));
        }
    }
}

pub fn ask_for_records(game: Option<GameId>, context: &mut Context) {
    match context.online.connection() {
        Connection::Connected => context.tell_online(Input::AskForRecords(game)),
        _ => context.warn(context.language.reconnecting()),
    }
}

/// When an arena's countdown next changes.
fn next_second(view: &TournamentView, now: Millis) -> Option<Millis> {
    let tournament = &view.tournament;
    let is_running = tournament.settings.format == Format::Arena
        && tournament.round() > 0
        && !tournament.is_paused;
    let left = tournament.time_left(view.elapsed(now));
    (is_running && left > 0).then(|| now + (left - 1) % 1000 + 1)
}

/// What a tap on a game does: review it, watch it, or return to it.
pub fn look_at(game: &TournamentGame) -> Option<Action> {
    match game.live_room() {
        Some(room) => Some(go_online(OnlineEntry::Watch(room.to_string()))),
        None => game.has_record.then(|| review_game(game.id)),
    }
}

fn review_game(game: GameId) -> Action {
    Action::run(move |app| {
        app.context.memo::<Reading>().awaited_review = Some(game);
        ask_for_records(Some(game), &mut app.context);
    })
}

/// Stands over a screen whose tournament the server has yet to send.
pub fn waiting_page(context: &Context) -> Page {
    let say = context.language;
    let rows = vec![Row::Paragraph(say.connecting())];
    with_trouble(Page::new("tournament-loading", say.tournament(), rows), context)
}

impl TournamentHall {
    pub fn open(state: &str, context: &mut Context) -> Option<TournamentHall> {
        Some(TournamentHall { visit: Visit::open(Some(state.parse().ok()?), context)? })
    }
}

impl Screen for TournamentHall {
    fn situation<'a>(&'a self, context: &'a Context) -> Situation<'a> {
        self.visit.situation(context)
    }

    fn scene(&self, _: &BoardState, context: &Context) -> Scene {
        let page = match self.visit.view(context) {
            None => waiting_page(context),
            Some(view) if view.pupils_here() == 0 => entering::page(view, context),
            Some(view) if view.own().is_empty() => entering::knocking(view, context),
            Some(view) => overview::page(view, context),
        };
        let cover = Some(with_trouble(page, context));
        Scene { headline: context.language.tournament(), cover, ..Scene::default() }
    }

    fn subpage(&self, name: &str, context: &Context) -> Option<Page> {
        let Some(view) = self.visit.view(context) else {
            return Some(waiting_page(context));
        };
        let page = match name.split_once(' ') {
            // It names how many were on the device, and so closes when another has come.
            Some((entering::CLASSMATE, count)) if count == view.pupils_here().to_string() => {
                entering::page(view, context)
            }
            _ if view.own().is_empty() => return None,
            None if name == STANDINGS => standings_page(view, context),
            None if name == GAMES => games_page(view, &look_at, context),
            _ => return None,
        };
        Some(with_trouble(page, context))
    }

    fn route(&self, _: &Context) -> Route {
        super::route(ENTRANT, self.visit.pass)
    }

    fn is_hub(&self) -> bool {
        true
    }

    fn close(&mut self, context: &mut Context) {
        self.visit.close(context);
    }

    fn notify(&mut self, news: &News, context: &mut Context) {
        self.visit.notify(news, context);
    }
}
