//! The ways into a tournament, and its news that matters whatever is on the board.

use super::entrant;
use crate::App;
use crate::features::ORGANISER;
use crate::features::online::notice_of_open_game;
use crate::io::Sound;
use crate::shell::Message;
use crate::ui::{Action, OnlineEntry};
use mancala_net::online::{Error, Input, OnlineGame, PassKind, Phase, Refusal, TournamentNews};

impl App {
    /// The depth of the tournament's screen, whether an entrant's or the organiser's.
    pub fn tournament_layer(&self) -> Option<usize> {
        [entrant::NAME, ORGANISER]
            .into_iter()
            .find_map(|name| self.navigator.find(name, &self.context))
    }

    /// Shows the tournament of a pass or, with none, the form for a new one. It stands directly on
    /// the offline game, so that there is never a second beneath it.
    pub fn show_tournament(&mut self, pass: Option<u32>) {
        let is_entrants = |id| {
            self.context
                .online
                .passes()
                .iter()
                .any(|it| it.id() == id && it.kind != PassKind::Organiser)
        };
        let name = if pass.is_some_and(is_entrants) { entrant::NAME } else { ORGANISER };
        let route = entrant::route(name, pass);
        let is_open = self.navigator.route_at(1, &self.context).as_ref() == Some(&route);
        self.navigator.pop_to(usize::from(is_open), &mut self.context);
        if !is_open {
            self.navigator.reopen(&route, &mut self.context);
        }
        self.navigator.forward.clear();
    }

    pub fn hear_of_tournament(&mut self, news: &TournamentNews) {
        let say = self.context.language;
        match news {
            TournamentNews::Found(link) => {
                self.context
                    .post(Message::Do(Action::GoOnline(OnlineEntry::Tournament(link.clone()))));
            }
            TournamentNews::GameReady(seat) => self.open_tournament_game(*seat),
            TournamentNews::Refused(Refusal::Rejected | Refusal::Rules) => {
                self.context.warn(say.not_now())
            }
            TournamentNews::Refused(refusal) => {
                self.context.warn(say.online_error(Error::Refused(*refusal)))
            }
            TournamentNews::TakenOff => self.context.remark(say.taken_off_device()),
            TournamentNews::Declined => self.context.remark(say.request_declined()),
            TournamentNews::TurnOffScreen if self.is_free_for_tournament() => {
                self.show_tournament(self.context.online.open_pass());
                self.context.sound(Sound::ExtraTurn);
            }
            TournamentNews::Corrected(game) => {
                let attended = self.context.online.tournament();
                let result =
                    attended.and_then(|it| Some(say.game_state(it, it.tournament.game(*game)?)));
                self.context.remark(say.result_corrected(&result.unwrap_or_default()));
            }
            TournamentNews::Lost(error) => {
                if let Some(depth) = self.tournament_layer() {
                    self.navigator.pop_to(depth - 1, &mut self.context);
                    self.open_online_tab();
                }
                match error {
                    Some(error) => self.context.warn(say.online_error(*error)),
                    None => self.context.remark(say.tournament_deleted()),
                }
            }
            TournamentNews::Changed | TournamentNews::Records | TournamentNews::TurnOffScreen => {}
        }
    }

    /// Only a game that would be lost by leaving it, or a classmate's on the same device, stays on
    /// the board when the tournament calls.
    fn is_free_for_tournament(&self) -> bool {
        let online = &self.context.online;
        let is_running =
            |game: &OnlineGame| game.terms.is_tournament() && !game.is_watched() && !game.is_paused;
        let is_in_one =
            online.phase() == Some(Phase::Playing) && online.game().is_some_and(is_running);
        !is_in_one && !online.forfeits_on_leaving()
    }

    /// A whole class waits for this game, so unlike any other it takes the board.
    fn open_tournament_game(&mut self, seat: u32) {
        if !self.is_free_for_tournament() {
            return;
        }
        self.show_tournament(self.context.online.open_pass());
        self.context.tell_online(Input::Resume(seat));
        self.show_open_seat();
        self.context.note = None;
        self.context.sound(Sound::ExtraTurn);
        if let Some(notice) = notice_of_open_game(&self.context) {
            self.context.announce(notice);
        }
    }
}
