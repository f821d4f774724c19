//! The ways into online play, and what its screens ask for. `online_news.rs` has what comes back.

use super::game;
use crate::App;
use crate::features::new_game::NewGameTab;
use crate::parts::Part;
use crate::save::Settings;
use crate::shell::Message;
use crate::ui::{Action, OnlineEntry, OnlineSheet, ProfileAction, Sheet};
use mancala_net::online::{self, Address, Browsing, Error, Input};

pub const CODE_FIELD: &str = "join-code";
pub const SERVER_FIELD: &str = "server-address";

impl App {
    /// Without the online code it waits on the Online tab, which says that it is loading.
    pub fn go_online(&mut self, entry: OnlineEntry) {
        match self.context.parts.online() {
            Some(code) => code.run(|| self.enter(&entry)),
            None => {
                self.open_online_tab();
                self.awaited_entry = Some(entry);
            }
        }
    }

    /// Takes up whatever has waited for the online code, if that is here.
    pub fn wake_online(&mut self) {
        self.context.start_online();
        self.restore_standby();
        if let Some(entry) = self.awaited_entry.take().filter(|_| self.is_online_tab_open()) {
            self.navigator.close_sheets(&mut self.context);
            self.context.post(Message::Do(Action::GoOnline(entry)));
        }
        self.watch_server();
    }

    fn restore_standby(&mut self) {
        if let Some(id) = self.awaited_standby.take_if(|_| self.context.parts.has(Part::Online)) {
            self.context.tell_online(Input::ResumeStandby(id));
        }
    }

    fn enter(&mut self, entry: &OnlineEntry) {
        let context = &mut self.context;
        let random = context.online_random();
        context.tell_online(Input::DismissError);
        context.tell_online(match entry {
            OnlineEntry::Invite(terms) => Input::Create(*terms, random),
            OnlineEntry::Challenge(player, terms) => Input::Challenge(*player, *terms, random),
            OnlineEntry::Quick(queue) => Input::Quick(*queue, random),
            OnlineEntry::Join(text) => Input::Join(text, random),
            OnlineEntry::Watch(text) => Input::Watch(text),
            OnlineEntry::Resume(id) => Input::Resume(*id),
            OnlineEntry::Profile(link) => Input::UseProfile(link),
            OnlineEntry::Tournament(link) => Input::Attend(link, random),
            OnlineEntry::Pass(id) => return self.show_tournament(Some(*id)),
            OnlineEntry::Organise => return self.show_tournament(None),
        });
        match (context.online.error(), entry) {
            (Some(error), _) => {
                self.report_online_error(error);
                self.open_online_tab();
            }
            (None, OnlineEntry::Profile(_)) => {
                self.open_online_tab();
                self.open_sheet(Sheet::Online(OnlineSheet::Profile));
            }
            (None, OnlineEntry::Tournament(_)) => {
                let pass = context.online.open_pass();
                self.show_tournament(pass);
            }
            (None, _) => self.show_open_seat(),
        }
    }

    /// Whether the entry would take the player out of the seat that is open.
    pub fn leads_to_another_seat(&self, entry: &OnlineEntry) -> bool {
        let (online, game) = (&self.context.online, self.context.online.game());
        match entry {
            OnlineEntry::Invite(_) | OnlineEntry::Challenge(..) => true,
            OnlineEntry::Tournament(_) | OnlineEntry::Pass(_) | OnlineEntry::Organise => true,
            OnlineEntry::Quick(_) => !game.is_some_and(|game| game.terms.is_quick()),
            OnlineEntry::Join(text) | OnlineEntry::Watch(text) => {
                online::read_code(text).is_ok_and(|code| game.is_none_or(|game| game.code != code))
            }
            OnlineEntry::Resume(id) => online.open_seat() != Some(*id),
            OnlineEntry::Profile(_) => false,
        }
    }

    /// Puts the client's open seat on the board. Leaving it returns to what was there.
    pub fn show_open_seat(&mut self) {
        let context = &mut self.context;
        let Some(id) = context.online.open_seat() else { return };
        self.latest_call.take_if(|call| *call == id);
        // A layer that has waited for its code since a reload would open its own seat again.
        let route = game::route(&context.online);
        if let Some(depth) = self.navigator.find(game::NAME, context)
            && self.navigator.route_at(depth, context).as_ref() != Some(&route)
        {
            self.navigator.remove(depth, context);
        }
        match self.navigator.find(game::NAME, context) {
            Some(depth) => self.navigator.pop_to(depth, context),
            None => {
                self.navigator.close_sheets(context);
                self.navigator.reopen(&route, context);
            }
        }
        self.navigator.forward.clear();
    }

    pub fn open_online_tab(&mut self) {
        self.context.new_game.tab = NewGameTab::Online;
        if !matches!(self.sheet(), Some(Sheet::NewGame)) {
            self.open_sheet(Sheet::NewGame);
        }
    }

    pub fn report_online_error(&mut self, error: Error) {
        self.context.warn(self.context.language.online_error(error));
        self.context.tell_online(Input::DismissError);
    }

    /// Tells the client which list is on the screen, so that it keeps that one up to date.
    pub fn watch_server(&mut self) {
        let game = self.context.chosen_game();
        let is_on_tab = self.context.new_game.tab == NewGameTab::Online;
        let browsing = self.navigator.sheets().find_map(|sheet| match sheet {
            Sheet::Online(OnlineSheet::Leaders) => Some(Browsing::Leaders(game)),
            Sheet::Online(OnlineSheet::Opponents | OnlineSheet::Opponent(_)) => {
                Some(Browsing::Opponents)
            }
            Sheet::Online(OnlineSheet::Profile | OnlineSheet::Name | OnlineSheet::Link) => {
                Some(Browsing::Profile)
            }
            Sheet::NewGame if is_on_tab => Some(Browsing::Lobby),
            Sheet::Home => Some(Browsing::Home),
            _ => None,
        });
        self.context.tell_online(Input::Browse(browsing));
    }

    pub fn is_online_tab_open(&self) -> bool {
        self.context.new_game.tab == NewGameTab::Online
            && self.navigator.sheets().any(|sheet| matches!(sheet, Sheet::NewGame))
    }

    pub fn act_on_profile(&mut self, action: ProfileAction) {
        let context = &mut self.context;
        let input = match action {
            ProfileAction::Draft(name) => return context.name_draft = Some(name),
            ProfileAction::Rename(name) => {
                self.navigator.pop(context);
                Input::Rename(name)
            }
            ProfileAction::Block(player, is_blocked) => Input::Block(player, is_blocked),
            ProfileAction::OlderGames => Input::OlderGames,
            ProfileAction::ReplaceSecret => Input::ReplaceSecret(context.online_random()),
            ProfileAction::Delete => Input::DeleteProfile,
        };
        context.tell_online(input);
    }

    pub fn submit_code(&mut self) {
        let text = self.context.typed(CODE_FIELD).to_owned();
        // The field takes any of the game's links, since a desktop has no other way to open one.
        if !(text.contains('=') && self.follow_link(&text)) {
            self.context.post(Message::Do(Action::GoOnline(OnlineEntry::Join(text))));
        }
    }

    /// Saving an empty field goes back to the default server, so it begins with the one chosen.
    pub fn fill_server_field(&mut self) {
        self.context.set_typed(SERVER_FIELD, self.context.saves.settings.server.clone());
    }

    pub fn submit_server(&mut self) {
        let context = &mut self.context;
        let typed = Settings::server_in(context.typed(SERVER_FIELD));
        if !typed.is_empty() && typed.parse::<Address>().is_err() {
            return context.warn(context.language.bad_address());
        }
        context.change_settings(|settings| settings.server.clone_from(&typed));
        context.tell_online(Input::DismissError);
        if matches!(self.sheet(), Some(Sheet::Server)) {
            self.navigator.pop(&mut self.context);
        }
    }
}
