//! The ways in: an action, an input, a tick and a slice of work. Each ends by settling.

use super::{Action, Activity, App, Change, Effect, Field, Input, Millis, Needs, Sheet};
use crate::engine::Level;
use crate::online;
use crate::save::{Results, Rival};

/// Nodes in one slice of work: well under a millisecond, and a few on a cheap phone.
const SLICE: u32 = 2_000;
/// The most that a field holds, in characters: a long link.
const MAX_TYPED: usize = 1_000;

impl App {
    pub fn act(&mut self, action: Action) {
        if !matches!(action, Action::Skip | Action::Type(..)) {
            self.note = None;
            self.pass_over_tutorial(&action);
        }
        match action {
            Action::Tap(hole) => self.tap(hole),
            Action::Skip => self.table.skip(self.now),
            Action::Undo => self.undo(),
            Action::Hint => self.ask_for_hint(),
            Action::Rematch if matches!(self.activity, Activity::Online) => {
                self.send(online::Input::Rematch);
            }
            Action::Rematch => self.rematch_offline(),
            Action::Start(game) => self.start(game),
            Action::Replace(game) => self.replace(&game),
            Action::Back => self.go_back(),
            Action::Open(sheet) => self.open(sheet),
            Action::Close => _ = self.sheets.pop(),
            Action::Choose(setup) => self.setup = setup,
            Action::Set(new) => self.save_settings(|settings| settings.clone_from(&new)),
            Action::ToggleSound => {
                let muted = !self.saves.settings.muted;
                self.remark(if muted {
                    self.language.sound_off()
                } else {
                    self.language.sound_on()
                });
                self.save_settings(|settings| settings.muted = muted);
            }
            Action::ResetStatistics => {
                self.save(|saves| &mut saves.results, Results::reset);
                self.sheets.pop();
            }
            Action::Type(field, text) => {
                let plain =
                    text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
                self.typed[field as usize] = plain.take(MAX_TYPED).collect();
            }
            Action::Submit(Field::Code) => self.submit_code(),
            Action::Submit(Field::Server) => self.set_server(),
            Action::Submit(Field::Position) => self.submit_position(),
            Action::Copy(text) => self.effects.push(Effect::Copy(text)),
            Action::Share(link) => self.effects.push(Effect::Share(link)),
            Action::Update => self.effects.push(Effect::Update),
            Action::Online(action) => self.act_online(action),
            Action::Learn(action) => self.act_in_exercise(action),
            Action::Review(action) => self.act_in_review(action),
            Action::Analysis(action) => self.act_in_analysis(action),
        }
        self.settle();
        self.brief();
    }

    fn open(&mut self, sheet: Sheet) {
        match sheet {
            Sheet::Server => {
                self.typed[Field::Server as usize].clone_from(&self.saves.settings.server)
            }
            Sheet::Position => self.typed[Field::Position as usize].clear(),
            Sheet::Statistics | Sheet::History | Sheet::Learn => self.load_shared(),
            _ => {}
        }
        self.sheets.push(sheet);
    }

    /// The offer stays until the player starts on something, and never comes back.
    fn pass_over_tutorial(&mut self, action: &Action) {
        let begins = match *action {
            Action::Tap(hole) => self.can_play(hole),
            Action::Start(_) | Action::Online(_) | Action::Learn(_) => true,
            _ => false,
        };
        if begins && !self.saves.settings.tutorial_offered {
            self.offers_tutorial = false;
            self.save_settings(|settings| settings.tutorial_offered = true);
        }
    }

    pub fn input(&mut self, input: Input, now: Millis) {
        self.now = now;
        match input {
            Input::SocketOpened => self.send(online::Input::Opened),
            Input::SocketText(text) => {
                // Most messages are pings, which must not cost a frame.
                let before = self.online_look();
                self.send(online::Input::Received(&text));
                if self.online_look() == before {
                    return;
                }
            }
            Input::SocketClosed => self.send(online::Input::Closed),
            Input::Visible(visible) => {
                // The time until now passes at the old pace.
                self.follow_record();
                self.visible = visible;
                if visible {
                    self.send(online::Input::Nudge);
                }
            }
            Input::NetworkChanged => self.send(online::Input::Nudge),
            Input::StorageChanged => {
                self.load_shared();
                self.send(online::Input::Stored(&self.saves.seats.held.clone()));
            }
            Input::ReducedMotion(reduced) => self.boot.reduced_motion = reduced,
            Input::Link(link) => {
                self.take_language(&link);
                self.follow_link(&link);
            }
            Input::Copied(true) => self.remark(self.language.copied()),
            Input::Copied(false) => self.warn(self.language.not_copied()),
            Input::HistoryMoved(_) => self.effects.push(Effect::HistoryDepth(0)),
            Input::UpdateReady => self.update_ready = true,
        }
        self.settle();
    }

    pub fn tick(&mut self, now: Millis) {
        let (animating, due) =
            (self.is_animating(), self.next_change().is_some_and(|at| at <= now));
        self.now = now;
        let before =
            self.online.next_tick().is_some_and(|at| at <= now).then(|| self.online_look());
        if before.is_some() {
            self.send(online::Input::Tick);
        }
        if due || before.is_some_and(|before| before != self.online_look()) {
            self.settle();
        } else if animating {
            self.animate();
        }
    }

    /// Most frames only carry seeds further, and need not pay for settling.
    fn animate(&mut self) {
        let ply = self.table.ply_in_motion();
        self.follow_record();
        if ply.is_some() && ply == self.table.ply_in_motion() {
            self.change = self.change.max(Change::Motion);
        } else {
            self.settle();
        }
    }

    pub fn work(&mut self, now: Millis) {
        self.now = now;
        let (seeks_hint, thinks) = (self.is_seeking_hint(), self.is_thinking());
        let has_news = match &mut self.activity {
            Activity::Review(reviewing) => {
                reviewing.review.step(&mut self.engine, SLICE) || self.refresh.is_due(now)
            }
            Activity::Analysis(analysing) => {
                analysing.analysis.step(&mut self.engine, SLICE) || self.refresh.is_due(now)
            }
            _ if seeks_hint => self.seek_hint(SLICE),
            _ if thinks => {
                self.think(SLICE);
                self.computer_due().is_some_and(|due| due <= now)
            }
            _ => {
                if self.wants_preparing() {
                    self.engine_prepared =
                        self.engine.prepare(self.saves.game.record.rules(), SLICE);
                }
                false
            }
        };
        if has_news {
            self.settle();
        }
    }

    /// Only Perfect gains enough from the endgame table to be worth the battery.
    fn wants_preparing(&self) -> bool {
        let game = self.game();
        matches!(self.activity, Activity::Offline)
            && game.rival == Rival::Computer(Level::Perfect)
            && game.record.position().outcome().is_none()
            && !self.engine_prepared
    }

    pub(super) fn is_studying(&self) -> bool {
        match &self.activity {
            Activity::Review(reviewing) => !reviewing.review.is_finished(),
            Activity::Analysis(analysing) => analysing.is_working(),
            _ => false,
        }
    }

    fn is_animating(&self) -> bool {
        self.visible && (self.table.is_moving() || self.celebration().is_some())
    }

    /// When the screen next changes by itself, animation aside.
    fn next_change(&self) -> Option<Millis> {
        let reply = self.computer_due().filter(|_| self.visible);
        [reply, self.next_online_change()].into_iter().flatten().min()
    }

    pub fn needs(&self) -> Needs {
        let busy = self.is_studying() || self.is_seeking_hint() || self.is_thinking();
        Needs {
            frame: self.change != Change::Nothing || self.is_animating(),
            work: self.visible && (busy || self.wants_preparing()),
            timer: [self.next_change(), self.online.next_tick()].into_iter().flatten().min(),
        }
    }

    /// Brings all that depends on the state into line with it.
    pub(super) fn settle(&mut self) {
        self.change = Change::Anything;
        self.steer_online();
        self.follow_record();
        self.steer_computer();
        self.follow_record();
        self.drop_stale_hint();
        self.mark_the_end();
        self.retitle();
        if !self.is_studying() {
            self.brief();
        }
    }

    pub(super) fn switch_to(&mut self, activity: Activity) {
        self.activity = activity;
        self.sheets.clear();
        (self.thought, self.hinting) = (None, None);
        self.last_briefing.clear();
        self.table.jump(&self.record().clone(), self.now);
        // A game that was already over is no news.
        self.ended_at = self.outcome().map(|_| Millis::MAX);
    }
}
