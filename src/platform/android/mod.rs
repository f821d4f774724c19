//! The game on Android. The activity, in `android/java/`, is the other half.

mod exports;
mod field;
mod mailbox;
mod shell;

use super::native::{self, Host};
use super::window;
use field::Field;
use mailbox::{Display, News};
use mancala_game::{Boot, Effect, Event, Input, Key, Millis, Rect, Ui, Viewport};
use shell::Request;
use std::path::PathBuf;
use std::time::Duration;

/// A driver may hold buffers of the old size, so one frame after a rotation can come out stretched.
const FRAMES_AFTER_RESIZE: u8 = 3;
/// A shared text travels as UTF-16, and Android ends an app whose intent passes about 500 KB.
const MOST_SHARED_BYTES: usize = 200_000;

/// miniquad calls this once in a process, when the first surface is ready.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    std::thread::spawn(mailbox::keep_time);
    let android = Android { display: mailbox::display(), ..Android::default() };
    macroquad::Window::from_config(window(None), native::run(android));
}

#[derive(Default)]
struct Android {
    display: Display,
    field: Field,
    is_away: bool,
    is_touched: bool,
    viewport: Option<Viewport>,
    frames_owed: u8,
}

impl Android {
    fn event(&mut self, event: Event, ui: &mut Ui, now: Millis) {
        match &event {
            Event::Down(_) => self.is_touched = true,
            Event::Lift(_) | Event::Leave => self.is_touched = false,
            Event::Edit(id, text) if !self.field.accept(id, text) => return,
            _ => {}
        }
        let is_back = event == Event::Key(Key::Escape);
        if !ui.event(event, now) && is_back {
            shell::ask(Request::Leave);
        }
    }
}

impl Host for Android {
    fn boot(&self) -> Boot {
        let system = mailbox::system();
        Boot {
            languages: system.languages,
            reduced_motion: system.reduced_motion,
            link: mailbox::take_link().unwrap_or_default(),
            can_copy: true,
            can_share: true,
            can_vibrate: true,
            ..Boot::default()
        }
    }

    fn data_folder(&self) -> Option<PathBuf> {
        mailbox::system().folder
    }

    fn perform(&mut self, effect: Effect) -> Option<Input> {
        match effect {
            Effect::Copy(text) => Some(Input::Copied(shell::ask(Request::Copy(&text)))),
            Effect::SaveFile(_, text) if text.len() > MOST_SHARED_BYTES => {
                Some(Input::FileSaved(None))
            }
            Effect::Share(text) | Effect::SaveFile(_, text) => {
                (!shell::ask(Request::Share(&text))).then_some(Input::NotShared)
            }
            Effect::KeepScreenOn(is_on) => {
                shell::ask(Request::KeepScreenOn(is_on));
                None
            }
            Effect::Vibrate => {
                shell::ask(Request::Vibrate);
                None
            }
            _ => None,
        }
    }

    fn wake_after(&mut self, timer: Option<Duration>, _awaits_news: bool) -> Duration {
        mailbox::set_timer(timer);
        Duration::ZERO
    }

    fn wake() {
        mailbox::ask_for_frame();
    }

    fn ask_for_frame() {
        mailbox::ask_for_frame();
    }

    fn density(&self) -> f32 {
        self.display.density
    }

    fn safe_area(&self, mut whole: Rect) -> Rect {
        let [left, top, right, bottom] = self.display.insets;
        whole.cut_left(left);
        whole.cut_top(top);
        whole.cut_right(right);
        whole.cut_bottom(bottom);
        whole
    }

    fn is_away(&self) -> bool {
        self.is_away
    }

    fn deliver(&mut self, ui: &mut Ui, now: Millis) {
        for news in mailbox::begin_frame() {
            match news {
                News::Display(display) => self.display = display,
                News::Event(event) => self.event(event, ui, now),
                News::Input(input) => {
                    if let Input::Visible(visible) = input {
                        self.is_away = !visible;
                        self.event(Event::Leave, ui, now);
                    }
                    ui.input(input, now);
                }
            }
        }
    }

    fn before_drawing(&mut self, ui: &mut Ui, viewport: Viewport, now: Millis) {
        if self.viewport.replace(viewport) != Some(viewport) {
            self.frames_owed = FRAMES_AFTER_RESIZE;
            self.field.reveal(ui, now);
        }
        if self.frames_owed > 0 {
            self.frames_owed -= 1;
            mailbox::ask_for_frame();
        }
        if self.is_away {
            self.field.close();
        } else {
            self.field.follow(ui.screen(now), viewport.safe, self.display.density, self.is_touched);
        }
        // The only characters that come through miniquad are the marks of `Game.flush`.
        std::iter::from_fn(macroquad::input::get_char_pressed).for_each(mailbox::pass);
    }
}
