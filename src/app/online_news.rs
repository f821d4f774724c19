//! The online client's events that matter whatever is on the board: a result, a game that begins
//! or goes, and a game that waits for the player.

use super::activities::online as activity;
use super::activity::News;
use super::{Action, App, Button, Effect, OnlineEntry, OnlineSheet, Sheet, Sound, button};
use crate::online::{
    Call, Ending, Error, Event, Finished, Forfeit, Held, Notice, Phase, TimeControl,
};
use crate::save::{EarlyEnd, FinishedGame, Rival, Score, checksum};

impl App {
    pub(super) fn handle_online_event(&mut self, event: Event) {
        match &event {
            Event::Finished(finished) => self.game_finished(finished),
            Event::Began => self.game_began(),
            Event::Called(id, call) => self.called(*id, *call),
            Event::Notice(notice) => self.tell_notice(*notice),
            Event::Tournament(news) => self.hear_of_tournament(news),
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

    /// The depth of the online game, and whether it is the activity on the board.
    fn online_layer(&self) -> (Option<usize>, bool) {
        let depth = self.navigator.find(activity::NAME, &self.context);
        (depth, depth == Some(self.navigator.front_depth()))
    }

    fn opponent_in(&self, id: u32) -> Option<String> {
        let game = self.context.online.held().iter().find(|held| held.id == id)?.game.as_ref()?;
        Some(activity::opponents_name(game, &self.context))
    }

    fn game_finished(&mut self, finished: &Finished) {
        let held = self.context.online.held().iter().find(|held| held.id == finished.seat);
        let is_at_one_device = held
            .and_then(|it| it.game.as_ref())
            .is_some_and(|it| activity::has_both_sides(it, &self.context));
        // Neither of these is a win or a loss of this device's player.
        if !is_at_one_device && !matches!(finished.ending, Some(Ending::Ruled(_))) {
            self.context.saves.enter_result(&finished_game(finished), true);
        }
        if self.context.online.open_seat() != Some(finished.seat)
            && let Some(name) = self.opponent_in(finished.seat)
        {
            self.context.unseen_results.push(finished.seat);
            self.context.remark(self.context.language.game_ended_against(&name));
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
        let name = self.opponent_in(id).unwrap_or_default();
        self.latest_call = Some(id);
        self.context.sound(Sound::ExtraTurn);
        let news = match call {
            Call::Joined => say.friend_joined(),
            Call::Turn => say.your_turn_against(&name),
            Call::Challenge => say.challenge_from(&name),
            Call::Rematch => say.rematch_from(&name),
            Call::Opponent => say.someone_is_waiting(),
        };
        // The list shows it already, and a note would move what is under the player's finger.
        match self.sheet() {
            Some(_) if call != Call::Opponent => self.context.announce(news),
            _ => self.context.remark(news),
        }
    }

    fn tell_notice(&mut self, notice: Notice) {
        let (say, context) = (self.context.language, &mut self.context);
        match notice {
            // These are no fault of anything that the player has just done.
            Notice::Failed(
                it @ (Error::NotAccepted | Error::OwnInviteExpired | Error::GameExpired),
            ) => {
                context.remark(say.online_error(it));
            }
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

    /// The way to a game that cannot wait, or to the one that last called, or else, quietly, to a
    /// place in the queue. The online game has its own way on.
    pub(super) fn offer_of_waiting_game(&self) -> Option<(Button, bool)> {
        let (say, online) = (self.context.language, &self.context.online);
        let open = |id| Action::GoOnline(OnlineEntry::Resume(id));
        let calling = || online.held().iter().filter(|held| held.call.is_some());
        let called = calling().find(|held| cannot_wait(held));
        let called = called.or_else(|| calling().find(|held| Some(held.id) == self.latest_call));
        let offer = match called {
            Some(held) => {
                let name = format!("{}: {}", say.play_online(), say.games_waiting(online.calls()));
                (button("open-online", say.play_online(), open(held.id)).named(name), false)
            }
            None => (button("open-queue", say.in_queue(), open(online.standby_seat()?)), true),
        };
        (!self.online_layer().1).then_some(offer)
    }

    /// The title and the badge say how many games wait, for a tab or an app in the background.
    pub(super) fn retitle(&mut self) {
        let (say, calls) = (self.context.language, self.context.online.calls());
        let title = if calls > 0 { say.your_turn_title(calls) } else { say.game_name() };
        self.context.effects.push(Effect::Title(title));
        // Until the client has started, the last visit's badge is the better guess.
        if self.context.has_started_online && self.badge.replace(calls) != Some(calls) {
            self.context.effects.push(Effect::Badge(calls));
        }
    }
}

/// Whether a clock of minutes runs against the player, or a stranger waits in the queue.
fn cannot_wait(held: &Held) -> bool {
    let clock = held.game.as_ref().and_then(|game| game.terms.clock);
    let is_paused = held.game.as_ref().is_some_and(|game| game.is_paused);
    held.call == Some(Call::Opponent)
        || held.phase == Phase::Playing
            && !is_paused
            && matches!(clock, Some(TimeControl::Live { .. }))
}

fn finished_game(Finished { id, side, record, outcome, ending, .. }: &Finished) -> FinishedGame {
    FinishedGame {
        key: checksum(&id.to_le_bytes()),
        rival: Rival::Online,
        record: record.clone(),
        side: *side,
        score: Score::of(*outcome, *side),
        early_end: ending.map(|ending| match ending {
            Ending::Forfeit(_, Forfeit::Idle | Forfeit::Time) => EarlyEnd::Time,
            Ending::Forfeit(_, Forfeit::Resigned) | Ending::Aborted(_) => EarlyEnd::Resignation,
            Ending::DrawAgreed | Ending::Ruled(_) => EarlyEnd::Agreement,
        }),
        retried: false,
    }
}
