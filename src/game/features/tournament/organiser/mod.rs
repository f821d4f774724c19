//! The organiser's screen: the projector view, and the sheets that run a tournament from it.
//!
//! On the web, all of this is in a part of its own, which nobody else downloads.

mod class_list;
mod game_sheet;
mod guide;
mod more;
mod people;
mod projector;
mod questions;
mod reports;
mod requests;
mod setup;

use super::entrant::{self, Reading, Visit};
use super::{CLASS_LIST_FIELD, ORGANISER};
use crate::board::{BoardState, Situation};
use crate::features::online::with_trouble;
use crate::features::tournament::give_order;
use crate::io::{Effect, FileKind, Millis};
use crate::save::Route;
use crate::shell::{Context, News, Screen};
use crate::ui::{Action, Page, Scene};
use mancala_net::online::{Event, Input, TournamentNews, TournamentView};
use mancala_net::tournament::{
    EntrantId, GameId, Order, TournamentGame, TournamentSettings, TournamentStage,
};

/// Each page of the projector view stands this long.
const PAGE_MILLIS: Millis = 8_000;

pub struct OrganiserDesk {
    visit: Visit,
    /// The settings in the form. The title is in its field.
    draft: TournamentSettings,
    /// It is the tournament's own. After a reload it is only the defaults, and the form stays shut.
    is_draft_filled: bool,
    list: class_list::Choices,
    /// The projector view was at this page at this time, and has turned by itself since.
    turned: (usize, Millis),
    /// The stage and the round that it last showed. Each new one begins at its first page.
    shown_stage: Option<(TournamentStage, u8)>,
    /// The QR code is up again, for a late arrival.
    shows_invitation: bool,
    /// The private link is in sight, until its sheet is opened again.
    shows_private_link: bool,
    /// The games' file waits for their moves.
    awaits_records: bool,
    /// The order that a question is up for.
    asked: Option<(Order, Then)>,
}

#[derive(Clone)]
enum Command {
    /// Opens the sheet with this name, with its fields as they should begin.
    Open(String),
    Draft(TournamentSettings),
    Submit,
    List(class_list::Command),
    Rename(EntrantId),
    CountSeeds(GameId),
    /// Gives the order, or first asks if it would destroy something.
    Order(Order, Then),
    /// Answers yes to that question.
    Confirm,
    Forget,
    NextPage,
    ToggleInvitation,
    ShowPrivateLink,
    Save(FileKind),
}

impl Command {
    fn action(self) -> Action {
        Action::command(self, OrganiserDesk::command)
    }
}

/// What becomes of the sheet from which an order is given.
#[derive(Clone, Copy)]
enum Then {
    Stay,
    Back,
    CloseSheets,
}

fn open(sheet: impl Into<String>) -> Action {
    Command::Open(sheet.into()).action()
}

fn order(order: Order) -> Action {
    Command::Order(order, Then::Stay).action()
}

fn order_and_back(order: Order) -> Action {
    Command::Order(order, Then::Back).action()
}

fn order_and_close(order: Order) -> Action {
    Command::Order(order, Then::CloseSheets).action()
}

fn open_game(game: &TournamentGame) -> Option<Action> {
    game.north.map(|_| open(format!("{} {}", game_sheet::NAME, game.id)))
}

impl OrganiserDesk {
    pub fn open(state: &str, context: &mut Context) -> Option<OrganiserDesk> {
        let draft = setup::defaults(context)?;
        if state.is_empty() {
            context.set_typed(setup::TITLE_FIELD, draft.title.as_str().into());
        }
        Some(OrganiserDesk {
            visit: Visit::open(state.parse().ok(), context)?,
            draft,
            is_draft_filled: false,
            list: class_list::Choices::default(),
            turned: (0, context.now),
            shown_stage: None,
            shows_invitation: false,
            shows_private_link: false,
            awaits_records: false,
            asked: None,
        })
    }

    fn page_shown(&self, now: Millis) -> usize {
        self.turned.0.wrapping_add((now.saturating_sub(self.turned.1) / PAGE_MILLIS) as usize)
    }

    fn open_sheet(&mut self, name: &str, context: &mut Context) {
        let Some(tournament) = self.visit.view(context).map(|it| it.tournament.clone()) else {
            return;
        };
        let (kind, number) = name.split_once(' ').unwrap_or((name, ""));
        match kind {
            setup::NAME => {
                context.set_typed(setup::TITLE_FIELD, tournament.settings.title.as_str().into());
                (self.draft, self.is_draft_filled) = (tournament.settings, true);
            }
            people::ENTRANT => people::fill_field(&tournament, number, context),
            game_sheet::NAME => context.set_typed(game_sheet::SEEDS_FIELD, String::new()),
            entrant::GAMES => context.memo::<Reading>().page = None,
            _ => self.shows_private_link = false,
        }
        context.act(Action::open_page(name));
    }

    fn save(&mut self, kind: FileKind, context: &mut Context) {
        if let Some(text) = self.visit.view(context).map(|it| reports::write(kind, it, context)) {
            context.effects.push(Effect::SaveFile(kind, text));
        }
    }

    fn ask_or_give(&mut self, order: &Order, then: Then, context: &mut Context) {
        if self.visit.view(context).and_then(|it| questions::before(order, it, context)).is_none() {
            return self.give(order, then, context);
        }
        self.asked = Some((order.clone(), then));
        context.act(Action::open_page(questions::NAME));
    }

    fn give(&mut self, order: &Order, then: Then, context: &mut Context) {
        give_order(order, context);
        match then {
            Then::Stay => {}
            Then::Back => context.act(Action::Back),
            Then::CloseSheets => {
                context.act(Action::CloseSheets);
                self.shows_invitation = *order == Order::MoveAll;
            }
        }
    }

    fn question(&self, view: &TournamentView, context: &Context) -> Option<Page> {
        let questions::Question { title, text, yes } =
            questions::before(&self.asked.as_ref()?.0, view, context)?;
        let no = (context.language.cancel(), Action::Back);
        Some(Page::question(title, text, no, (yes, Command::Confirm.action())))
    }

    fn command(&mut self, command: &Command, context: &mut Context) {
        match command {
            Command::Open(name) => self.open_sheet(name, context),
            Command::Draft(draft) => self.draft = draft.clone(),
            Command::Submit => setup::submit(&self.draft, &mut self.visit.pass, context),
            Command::List(command) => self.list.command(command, context),
            Command::Rename(id) => people::rename(*id, context),
            Command::CountSeeds(game) => {
                if let Some(order) = game_sheet::count_seeds(*game, context) {
                    self.ask_or_give(&order, Then::Back, context);
                }
            }
            Command::Order(order, then) => self.ask_or_give(order, *then, context),
            Command::Confirm => {
                if let Some((order, then)) = self.asked.clone() {
                    context.act(Action::Back);
                    self.give(&order, then, context);
                }
            }
            Command::NextPage => {
                self.turned = (self.page_shown(context.now).wrapping_add(1), context.now)
            }
            Command::Forget => {
                context.tell_online(Input::ForgetTournament);
                context.act(Action::BackToOfflineGame);
            }
            Command::ToggleInvitation => self.shows_invitation = !self.shows_invitation,
            Command::ShowPrivateLink => self.shows_private_link = true,
            Command::Save(FileKind::TournamentGames) => {
                // A review whose moves never came would otherwise take this answer for its own.
                (self.awaits_records, context.memo::<Reading>().awaited_review) = (true, None);
                entrant::ask_for_records(None, context);
            }
            Command::Save(kind) => self.save(*kind, context),
        }
    }
}

impl Screen for OrganiserDesk {
    fn situation<'a>(&'a self, context: &'a Context) -> Situation<'a> {
        let situation = self.visit.situation(context);
        let next_page =
            context.now + PAGE_MILLIS - context.now.saturating_sub(self.turned.1) % PAGE_MILLIS;
        let next_page = self.visit.pass.map(|_| next_page);
        Situation { timer: situation.timer.into_iter().chain(next_page).min(), ..situation }
    }

    fn scene(&self, _: &BoardState, context: &Context) -> Scene {
        let mut scene = Scene { headline: context.language.tournament(), ..Scene::default() };
        match self.visit.view(context) {
            Some(view) => {
                let shown = projector::describe(self, view, context);
                scene.stage =
                    Some(Box::new(move |builder, safe| projector::draw(builder, &shown, *safe)));
            }
            None if self.visit.pass.is_some() => scene.cover = Some(entrant::waiting_page(context)),
            None => scene.cover = Some(setup::page(&self.draft, None, context)),
        }
        scene
    }

    fn subpage(&self, name: &str, context: &Context) -> Option<Page> {
        let (kind, number) = name.split_once(' ').unwrap_or((name, ""));
        let page = match (kind, self.visit.view(context)) {
            (guide::NAME, _) => guide::page(context.language),
            (_, None) => self.visit.pass.map(|_| entrant::waiting_page(context))?,
            (setup::NAME, view) if self.is_draft_filled => setup::page(&self.draft, view, context),
            (entrant::STANDINGS, Some(it)) => entrant::standings_page(it, context),
            (entrant::GAMES, Some(it)) => entrant::games_page(it, &open_game, context),
            (game_sheet::NAME, Some(it)) => game_sheet::page(it, number.parse().ok()?, context)?,
            (class_list::NAME, Some(it)) => self.list.page(it, context),
            (people::NAME, Some(it)) => people::page(it, context),
            (people::ENTRANT, Some(it)) => people::entrant(it, number.parse().ok()?, context)?,
            (requests::NAME, Some(it)) => requests::page(it, number.parse().ok()?, context)?,
            (requests::ADMIT_ALL, Some(it)) => requests::ask_to_admit_all(it, context)?,
            (questions::NAME, Some(it)) => self.question(it, context)?,
            (more::NAME, Some(it)) => more::page(it, context),
            (more::FORGET, Some(_)) => more::ask_to_forget(context),
            (more::PRIVATE_LINK, Some(_)) => more::private_link(self.shows_private_link, context)?,
            _ => return None,
        };
        Some(with_trouble(page, context))
    }

    fn route(&self, _: &Context) -> Route {
        super::route(ORGANISER, self.visit.pass)
    }

    fn is_hub(&self) -> bool {
        true
    }

    fn close(&mut self, context: &mut Context) {
        // The next person at this device must not find the pupils' names.
        context.set_typed(CLASS_LIST_FIELD, String::new());
        self.visit.close(context);
    }

    fn notify(&mut self, news: &News, context: &mut Context) {
        let stage =
            self.visit.view(context).map(|it| (it.stage(context.now), it.tournament.round()));
        if std::mem::replace(&mut self.shown_stage, stage) != stage {
            self.turned = (0, context.now);
        }
        let has_records = matches!(news, News::Online(Event::Tournament(TournamentNews::Records)));
        if has_records
            && context.memo::<Reading>().awaited_review.is_none()
            && std::mem::take(&mut self.awaits_records)
        {
            self.save(FileKind::TournamentGames, context);
        }
        self.visit.notify(news, context);
    }
}
