//! The online client's events that matter whatever is on the board: a result, a game that begins
//! or goes, and a game that waits for the player.

use super::game::{self, clocks};
use crate::App;
use crate::io::{Effect, Millis, Sound};
use crate::shell::News;
use crate::ui::{Action, Button, OnlineEntry, OnlineSheet, Sheet, button};
use mancala_core::rules::Outcome;
use mancala_net::online::{self, Call, Error, Event, Held, Notice, OnlineGame, Phase};

impl App {
    pub fn handle_online_event(&mut self, event: Event) {
        match &event {
            Event::Began => self.game_began(),
            Event::Called(id, call) => self.called(*id, *call),
            Event::Notice(notice) => self.tell_notice(*notice),
            Event::Tournament(news) => self.hear_of_tournament(news),
            Event::SeatLost(error) => self.seat_lost(*error),
            Event::StatusChanged if self.is_online_tab_open() => {
                if let Some(trouble) = game::connection_trouble(&self.context) {
                    self.context.announce(trouble);
                }
            }
            _ => {}
        }
        self.retitle();
        self.navigator.front_mut().notify(News::Online(event), &mut self.context);
    }

    /// The depth of the online game, and whether it is the activity on the board.
    fn online_layer(&self) -> (Option<usize>, bool) {
        let depth = self.navigator.find(game::NAME, &self.context);
        (depth, depth == Some(self.navigator.front_depth()))
    }

    /// Takes the news of the game on the board as told, once the player can see it.
    pub fn note_news_seen(&mut self) {
        let online = &self.context.online;
        if online.has_unseen_news()
            && self.context.visible
            && self.sheet().is_none()
            && self.online_layer().1
        {
            self.context.tell_online(online::Input::Seen);
        }
    }

    /// The player asked for this game, and its clock may be running, so it takes the board back
    /// from a review. One that is only watched can wait.
    fn game_began(&mut self) {
        self.context.drop_remark();
        if self.context.online.is_watching() {
            return;
        }
        if self.online_layer().0 != Some(self.navigator.depth()) {
            self.context.sound(Sound::ExtraTurn);
            self.context.remark(self.context.language.online_game_began());
        }
        self.show_open_seat();
    }

    /// The player is busy with something else, and their next tap is meant for that. So a game
    /// that waits never takes the board: it is announced, with a button.
    fn called(&mut self, id: u32, call: Call) {
        let say = self.context.language;
        if self.context.online.open_seat() == Some(id) && self.online_layer().1 {
            return;
        }
        let Some(held) = self.context.online.held().iter().find(|held| held.id == id) else {
            return;
        };
        let name = held.game.as_ref().map(|game| game::opponents_name(game, &self.context));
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
            self.latest_call = Some(id);
            self.context.sound(Sound::ExtraTurn);
        }
        // The list shows it already, and a note would move what is under the player's finger.
        match self.sheet() {
            Some(_) if call != Call::Opponent => self.context.announce(news),
            _ => self.context.remark(news),
        }
    }

    fn tell_notice(&mut self, notice: Notice) {
        let (say, context) = (self.context.language, &mut self.context);
        match notice {
            Notice::AlreadyBegun => context.warn(say.already_begun()),
            Notice::Failed(error) => context.warn(say.online_error(error)),
            Notice::ProfileArrived => context.remark(say.profile_arrived()),
            Notice::ProfileUnreachable => context.warn(say.profile_unreachable()),
            Notice::SecretReplaced => context.remark(say.secret_replaced()),
            Notice::OwnProfileKept => context.remark(say.own_profile_kept()),
            Notice::ProfileDeleted | Notice::ProfileLost => {
                let is_its = |sheet: &Sheet| matches!(sheet, Sheet::Online(it) if *it != OnlineSheet::Leaders);
                while self.navigator.sheets().any(is_its) {
                    self.navigator.pop(context);
                }
                match notice {
                    Notice::ProfileDeleted => context.remark(say.profile_deleted()),
                    _ => context.warn(say.profile_lost()),
                }
            }
        }
    }

    fn seat_lost(&mut self, error: Option<Error>) {
        let (depth, was_on_board) = self.online_layer();
        if was_on_board {
            self.navigator.close_sheets(&mut self.context);
        }
        // After a failed join the seat from before it is open again, and its activity stays.
        if let Some(depth) = depth.filter(|_| self.context.online.open_seat().is_none()) {
            self.navigator.remove(depth, &mut self.context);
        }
        if let Some(error) = error {
            self.report_online_error(error);
        }
        if was_on_board && self.tournament_layer().is_none() {
            self.open_online_tab();
        }
    }

    /// The most pressing way to another game, and whether it is to be offered quietly. A game that
    /// is being played on the board has its own way on.
    pub fn offer_of_waiting_game(&self) -> Option<(Button, bool)> {
        let (say, online) = (self.context.language, &self.context.online);
        if self.online_layer().1 && !online.is_watching() {
            return None;
        }
        let open = |id| Action::GoOnline(OnlineEntry::Resume(id));
        if let Some((id, game)) = self.game_on_the_clock() {
            let time = game::time_to_move(game, game.side, &self.context);
            // Its name must not tick, or it would be a new button every second.
            let back = button("open-online", say.back_to_clock(&time), open(id));
            return Some((back.named(say.back_to_clock_name()), false));
        }
        let calling = || online.held().iter().filter(|held| held.call.is_some());
        let is_latest = |held: &&Held| Some(held.id) == self.latest_call && !held.has_news();
        if let Some(held) =
            calling().find(|held| held.call == Some(Call::Opponent)).or(calling().find(is_latest))
        {
            let name = format!("{}: {}", say.play_online(), say.games_waiting(online.calls()));
            return Some((
                button("open-online", say.play_online(), open(held.id)).named(name),
                false,
            ));
        }
        let has_result = |held: &&Held| held.has_news() && matches!(held.phase, Phase::Over { .. });
        let quiet = match online.standby_seat() {
            Some(id) => button("open-queue", say.in_queue(), open(id)),
            None => button("open-result", say.see_result(), open(calling().find(has_result)?.id)),
        };
        Some((quiet, true))
    }

    /// A game off the board whose minutes are running, and its seat. The player's turns come first.
    fn game_on_the_clock(&self) -> Option<(u32, &OnlineGame)> {
        let online = &self.context.online;
        let held = online.held().iter().find(|held| held.runs_minutes())?;
        Some((held.id, held.game.as_ref()?))
            .filter(|_| !self.online_layer().1 || online.is_watching())
    }

    /// When a clock next changes in the list of games, or on the button that leads back to one.
    pub fn clock_timer(&self) -> Option<Millis> {
        let next = |game| clocks::next_change(game, self.context.now);
        let games = self.context.online.held().iter().filter_map(|held| held.game.as_ref());
        match self.sheet() {
            _ if !self.context.visible => None,
            Some(Sheet::NewGame) if self.is_online_tab_open() => games.filter_map(next).min(),
            Some(_) => None,
            None => next(self.game_on_the_clock()?.1),
        }
    }

    /// Whether leaving the board would leave a friend's game to be lost on time.
    pub fn has_running_clock_on_board(&self) -> bool {
        let online = &self.context.online;
        let is_friends =
            online.game().is_some_and(|it| !it.terms.is_quick() && !it.terms.is_tournament());
        let runs = |held: &Held| Some(held.id) == online.open_seat() && held.runs_minutes();
        is_friends && online.held().iter().any(runs) && self.online_layer().1
    }

    /// The title and the badge say how many games wait, for a tab or an app in the background.
    pub fn retitle(&mut self) {
        let (say, calls) = (self.context.language, self.context.online.calls());
        let turns = calls - self.context.online.held().iter().filter(|it| it.has_news()).count();
        let title = if turns > 0 { say.your_turn_title(turns) } else { say.game_name() };
        self.context.effects.push(Effect::Title(title));
        // Until the client has started, the last visit's badge is the better guess.
        if self.context.has_started_online && self.badge.replace(calls) != Some(calls) {
            self.context.effects.push(Effect::Badge(calls));
        }
    }
}
