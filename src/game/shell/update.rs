//! The ways in: an action, an input and a tick. Each ends by handling the messages that it caused.

use super::context::Message;
use super::news::News;
use crate::App;
use crate::io::{Change, Input, Millis, Needs};
use crate::parts::{Part, PartState};
use crate::save::SaveProblem;
use crate::ui::Action;
use mancala_core::link::Link;
use mancala_net::online;
use mancala_text::Language;

/// Asking the date now and then also follows a sleep, a journey or a clock that is put right, which
/// a timer set for midnight would miss.
const DATE_CHECK_INTERVAL: Millis = 60_000;

impl App {
    pub fn act(&mut self, action: Action) {
        if !matches!(action, Action::Skip | Action::Hurry | Action::Speak(_) | Action::Type(..)) {
            self.context.note = None;
            self.context.speak(String::new());
            self.tell(&News::Acting);
        }
        self.context.act(action);
        self.handle_messages();
    }

    pub fn input(&mut self, input: Input, now: Millis) {
        self.tick(now);
        // The socket changes the screen only through the events that it causes: a ping costs no frame.
        if !matches!(input, Input::SocketText(_)) {
            self.change = Change::Anything;
        }
        let (say, context) = (self.context.language, &mut self.context);
        match input {
            Input::SocketOpened => context.tell_online(online::Input::Opened),
            Input::SocketText(text) => context.tell_online(online::Input::Received(&text)),
            Input::SocketClosed => context.tell_online(online::Input::Closed),
            Input::NoServer => context.has_no_server = true,
            Input::NetworkChanged => {
                context.tell_online(online::Input::Nudge);
                context.retry();
            }
            Input::Visible(false) => {
                context.visible = false;
                context.speak(String::new());
            }
            Input::Voices(languages) => context.voices = languages,
            Input::Visible(true) => {
                // The time spent out of sight must not count towards the move in motion.
                if context.animator.is_moving() {
                    context.animator.advance(context.now, 0.0);
                }
                // A frozen tab is told of nothing that was saved meanwhile.
                self.reload_saves();
                self.context.visible = true;
                self.tell(&News::CameIntoSight);
                self.context.tell_online(online::Input::Nudge);
            }
            Input::StorageChanged => self.reload_saves(),
            Input::ReducedMotion(reduced) => context.boot.reduced_motion = reduced,
            Input::Link(link) => {
                self.adopt_link_language(&link);
                self.follow_link(&link);
            }
            Input::Copied(true) => context.remark(say.copied()),
            Input::Copied(false) => context.warn(say.not_copied()),
            Input::NotShared => context.warn(say.not_shared()),
            Input::File(text) => {
                context.note = None;
                self.tell(&News::File(text));
            }
            Input::FileNotOpened => context.warn(say.not_opened()),
            Input::FileSaved(Some(path)) => context.remark(say.saved_as(&path)),
            Input::FileSaved(None) => context.warn(say.not_saved()),
            Input::FramesLate => self.tell(&News::FramesLate),
            Input::NoticesAllowed(is_allowed) => self.tell(&News::NoticesAllowed(is_allowed)),
            Input::Subscription(text) => self.tell(&News::Subscription(text)),
            Input::UpdateReady => context.update_ready = true,
            Input::CanInstall(install) => {
                context.install = install;
                self.tell(&News::CanInstall);
            }
            Input::HistoryMoved(depth) => {
                context.note = None;
                self.follow_history(depth);
            }
            Input::Downloaded(part, has_arrived) => self.downloaded(part, has_arrived),
            Input::SearchFailed => {
                let rules = self.board().situation.record.rules();
                self.context.searcher_failed(rules);
            }
            Input::Found(found) => context.post(Message::Found(found)),
        }
        self.handle_messages();
    }

    pub fn tick(&mut self, now: Millis) {
        // A screen works its timer out from the time, so it is read before the time moves on.
        let timer = self.board().situation.timer;
        if self.celebration().is_some() || self.features_timer().is_some_and(|due| due <= now) {
            self.change = Change::Anything;
        }
        self.context.now = now;
        self.follow_date();
        if self.is_sowing() {
            self.animate();
        }
        if timer.is_some_and(|due| due <= now) {
            self.change = Change::Anything;
            self.navigator.front_mut().tick(&mut self.context);
        }
        if self.context.online.next_tick().is_some_and(|due| due <= now) {
            self.context.tell_online(online::Input::Tick);
        }
        self.handle_messages();
    }

    /// When to ask the date again, while the screen depends on it.
    fn date_timer(&self) -> Option<Millis> {
        let due = (self.context.now + 1).next_multiple_of(DATE_CHECK_INTERVAL);
        (self.context.day_shown.get().is_some() && self.context.visible).then_some(due)
    }

    fn follow_date(&mut self) {
        let shown = self.context.day_shown.get();
        if self.date_timer().is_some() && shown != Some(self.context.today()) {
            self.change = Change::Anything;
        }
    }

    pub fn adopt_link_language(&mut self, link: &str) {
        if let Some(language) = Link::new(link).parameter("lang").and_then(|it| Language::find(&it))
        {
            self.context.change_settings(|settings| settings.language = Some(language));
        }
    }

    fn is_sowing(&self) -> bool {
        self.context.visible
            && self.context.animator.is_moving()
            && !self.context.animator.is_held()
    }

    pub fn needs(&self) -> Needs {
        let context = &self.context;
        let is_celebrating = context.visible && self.celebration().is_some();
        let timers = [
            self.board().situation.timer,
            context.online.next_tick(),
            self.features_timer(),
            self.date_timer(),
        ];
        let searches = &context.searches;
        let is_answer_wanted = searches.owes_move() || context.visible && searches.any().is_some();
        Needs {
            frame: self.change != Change::Nothing || self.is_sowing() || is_celebrating,
            work: is_answer_wanted && !searches.has_given_up(),
            timer: timers.into_iter().flatten().min(),
        }
    }

    fn downloaded(&mut self, part: Part, has_arrived: bool) {
        let context = &mut self.context;
        // The page fetches the extras unasked, so one download can fail after another has worked.
        let is_here = has_arrived || context.parts.has(part);
        context.parts.set(part, if is_here { PartState::Here } else { PartState::Failed });
        let chosen = context.chosen_language();
        if part == Part::Language(chosen) && !has_arrived {
            context.announce(context.language.language_failed(chosen.own_name()));
        }
        context.apply_settings();
        context.start_online();
        context.reload_training();
        self.tell(&News::Downloaded(part));
    }

    /// Takes in all that other tabs have saved.
    pub fn reload_saves(&mut self) {
        self.context.saves.reload_shared();
        self.context.reload_training();
        self.context.apply_settings();
        self.context.take_up_saved_seats();
        self.take_up_saved_game();
    }

    pub fn take_up_saved_game(&mut self) {
        if self.context.saves.reload_game() {
            self.tell(&News::OfflineGameReplaced);
        }
    }

    /// Handles each message in the order posted, and those that it posts in turn.
    pub fn handle_messages(&mut self) {
        let mut has_changed = false;
        loop {
            while let Some(message) = self.context.messages.pop_front() {
                self.handle_message(message);
                has_changed = true;
            }
            // Events may have overtaken the sheet that is shown.
            if has_changed
                && self.navigator.has_sheet()
                && self.navigator.top().page(self).is_none()
            {
                self.navigator.pop(&mut self.context);
                continue;
            }
            self.features().for_each(|feature| (feature.settle)(self));
            if self.context.messages.is_empty() {
                break;
            }
        }
        if has_changed {
            self.change = Change::Anything;
            self.save_tab();
        }
        while let Some(problem) = self.context.saves.take_problem() {
            let say = self.context.language;
            self.change = Change::Anything;
            self.context.warn(match problem {
                SaveProblem::Damaged => say.save_damaged(),
                SaveProblem::Newer => say.save_newer(),
                SaveProblem::CannotSave => say.cannot_save(),
            });
        }
    }

    fn handle_message(&mut self, message: Message) {
        match message {
            Message::Do(action @ Action::Type(..)) => self.execute(action),
            Message::Do(action) => {
                self.request(action);
                self.context.forget_typed_secrets();
            }
            Message::Tell(news) => self.tell(&news),
            Message::Found(found) => {
                if self.context.searches.accept(&found) {
                    self.navigator.front_mut().found(found, &mut self.context);
                }
            }
            Message::Navigated => {
                self.report_depth();
                self.context.forget_typed_secrets();
                self.tell(&News::Navigated);
            }
            Message::FrontChanged => {
                self.context.cancel_all_searches();

                self.jump_to_record();
                self.navigator.front_mut().show(&mut self.context);
            }
            Message::BoardChanged => self.follow_record(),
            Message::BoardJumped => self.jump_to_record(),
            Message::NewBoard => {
                self.navigator.serial = self.navigator.serial.wrapping_add(1);

                self.jump_to_record();
            }
            Message::Brief => self.brief(),
        }
    }
}
