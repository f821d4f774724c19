//! The part of online play that outlasts any one screen: entering a game, its result, and a game
//! that begins or goes while something else is on the board.

use super::activities::online as activity;
use super::activity::News;
use super::context::Message;
use super::{Action, App, Button, Effect, NewGameTab, OnlineEntry, Sheet, Sound, button};
use crate::online::{self, Address, Error, Event, Finished, Forfeit, Input, Phase};
use crate::save::{EarlyEnd, FinishedGame, Rival, Score, checksum};

pub const CODE_FIELD: &str = "join-code";
pub const SERVER_FIELD: &str = "server-address";

impl App {
    pub(super) fn go_online(&mut self, entry: OnlineEntry) {
        let context = &mut self.context;
        let mut secret = online::Random::default();
        context.saves.device.random(&mut secret);
        context.tell_online(Input::DismissError);
        context.tell_online(match &entry {
            OnlineEntry::Invite(rules) => Input::Create(*rules, secret),
            OnlineEntry::Quick => Input::Quick(secret),
            OnlineEntry::Join(text) => Input::Join(text, secret),
            OnlineEntry::Resume(id) => Input::Resume(*id),
        });
        match context.online.error() {
            Some(error) => {
                self.report_online_error(error);
                self.open_online_tab();
            }
            None => self.show_open_seat(),
        }
    }

    /// Whether the entry would take the player out of the seat that is open.
    pub(super) fn leads_to_another_seat(&self, entry: &OnlineEntry) -> bool {
        let (online, game) = (&self.context.online, self.context.online.game());
        match entry {
            OnlineEntry::Invite(_) => true,
            OnlineEntry::Quick => !game.is_some_and(|game| game.quick),
            OnlineEntry::Join(text) => {
                online::read_code(text).is_ok_and(|code| game.is_none_or(|game| game.code != code))
            }
            OnlineEntry::Resume(id) => online.open_seat() != Some(*id),
        }
    }

    /// Puts the client's open seat on the board. Leaving it returns to what was there.
    pub(super) fn show_open_seat(&mut self) {
        let context = &mut self.context;
        if !context.online.is_shown() {
            return;
        }
        match self.navigator.find(activity::NAME, context) {
            Some(depth) => self.navigator.pop_to(depth, context),
            None => {
                self.navigator.close_sheets(context);
                self.navigator.reopen(&activity::route(&context.online), context);
            }
        }
        self.navigator.forward.clear();
    }

    fn open_online_tab(&mut self) {
        self.context.new_game.tab = NewGameTab::Online;
        if !matches!(self.sheet(), Some(Sheet::NewGame)) {
            self.open_sheet(Sheet::NewGame);
        }
    }

    fn report_online_error(&mut self, error: Error) {
        self.context.warn(self.context.language.online_error(error));
        self.context.tell_online(Input::DismissError);
    }

    /// The server is checked for as long as the Online tab is open, so that the tab can say if it
    /// is out of reach.
    pub(super) fn watch_server(&mut self) {
        self.context.tell_online(Input::Watch(self.is_online_tab_open()));
    }

    fn is_online_tab_open(&self) -> bool {
        self.context.new_game.tab == NewGameTab::Online
            && self.navigator.sheets().any(|sheet| matches!(sheet, Sheet::NewGame))
    }

    pub(super) fn submit_code(&mut self) {
        let text = self.context.typed(CODE_FIELD).to_owned();
        // The field takes any of the game's links, since a desktop has no other way to open one.
        if !(text.contains('=') && self.follow_link(&text)) {
            self.context.post(Message::Do(Action::GoOnline(OnlineEntry::Join(text))));
        }
    }

    pub(super) fn submit_server(&mut self) {
        let context = &mut self.context;
        let typed = context.typed(SERVER_FIELD).trim().to_owned();
        if !typed.is_empty() && typed.parse::<Address>().is_err() {
            return context.warn(context.language.bad_address());
        }
        context.change_settings(|settings| settings.server.clone_from(&typed));
        context.tell_online(Input::DismissError);
        if matches!(self.sheet(), Some(Sheet::Server)) {
            self.navigator.pop(&mut self.context);
        }
    }

    pub(super) fn handle_online_event(&mut self, event: Event) {
        match &event {
            Event::Finished(finished) => {
                self.context.saves.enter_result(&finished_game(finished), true);
            }
            Event::Began => self.game_began(),
            Event::SeatLost(error) => self.seat_lost(*error),
            Event::StatusChanged if self.is_online_tab_open() => {
                if let Some(trouble) = activity::connection_trouble(&self.context) {
                    self.context.announce(trouble);
                }
            }
            _ => {}
        }
        self.retitle();
        self.navigator.front_mut().notify(News::Online(event), &mut self.context);
    }

    fn game_began(&mut self) {
        let say = self.context.language;
        self.context.drop_remark();
        if !self.context.online.is_shown() {
            // The player is busy with something else, and their next tap is meant for that.
            self.context.sound(Sound::ExtraTurn);
            return self.context.remark(say.friend_joined());
        }
        // The player asked for this game, and its clock may be running.
        let depth = self.navigator.find(activity::NAME, &self.context);
        if depth != Some(self.navigator.depth()) {
            self.context.sound(Sound::ExtraTurn);
            self.context.remark(say.online_game_began());
        }
        self.show_open_seat();
    }

    fn seat_lost(&mut self, error: Option<Error>) {
        let depth = self.navigator.find(activity::NAME, &self.context);
        let was_on_board = depth == Some(self.navigator.depth() - self.navigator.sheets().count());
        if was_on_board {
            self.navigator.close_sheets(&mut self.context);
        }
        // After a failed join the seat from before it is open again, and its activity stays.
        if let Some(depth) = depth.filter(|_| !self.context.online.is_shown()) {
            self.navigator.remove(depth, &mut self.context);
        }
        if let Some(error) = error {
            self.report_online_error(error);
        }
        if was_on_board {
            self.open_online_tab();
        }
    }

    /// The way to a game whose guest has come while something else was on the board.
    pub(super) fn offer_of_waiting_game(&self) -> Option<Button> {
        let (say, online) = (self.context.language, &self.context.online);
        let id = online.open_seat().filter(|_| !online.is_shown() && online.guest_has_joined())?;
        let action = Action::GoOnline(OnlineEntry::Resume(id));
        Some(button("open-online", say.play_online(), action).named(say.play_online_name()))
    }

    /// The window's title says when it is the player's turn online, for a tab in the background.
    pub(super) fn retitle(&mut self) {
        let (say, online) = (self.context.language, &self.context.online);
        let is_my_turn = online.phase() == Some(Phase::Playing)
            && online.game().is_some_and(|it| it.record.position().to_move() == Some(it.side));
        let title = if is_my_turn { say.your_turn_title() } else { say.game_name() };
        self.context.effects.push(Effect::Title(title));
    }
}

fn finished_game(Finished { id, side, record, outcome, forfeit }: &Finished) -> FinishedGame {
    FinishedGame {
        key: checksum(&id.to_le_bytes()),
        rival: Rival::Online,
        record: record.clone(),
        side: *side,
        score: Score::of(*outcome, *side),
        early_end: forfeit.map(|forfeit| match forfeit {
            Forfeit::Resigned => EarlyEnd::Resignation,
            Forfeit::Idle => EarlyEnd::Time,
        }),
        retried: false,
    }
}
