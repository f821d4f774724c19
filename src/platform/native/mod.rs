//! The loop that the desktop and Android share.

#![deny(clippy::print_stderr, reason = "Android discards standard error: call `log_error`")]

mod events;
mod files;
mod search_thread;
mod socket;
#[cfg(feature = "sound")]
mod speaker;

use crate::paint::Painter;
use events::Events;
use files::Files;
use macroquad::miniquad::window::schedule_update;
use macroquad::window::{next_frame, screen_dpi_scale, screen_height, screen_width};
use mancala_core::record::ogn;
use mancala_game::save::Export;
use mancala_game::{Boot, Effect, Event, Input, Millis, Rect, Ui, Viewport};
use search_thread::{SearchThread, Work};
use socket::Socket;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// How much of a file or a pasted text to read: just enough for the game to see that it is too long.
pub const MOST_READ: usize =
    1 + if ogn::MAX_LENGTH > Export::MAX_LENGTH { ogn::MAX_LENGTH } else { Export::MAX_LENGTH };

/// What differs from one native system to another.
pub trait Host {
    /// The loop fills in `server` and `can_sound`.
    fn boot(&self) -> Boot;

    /// Where saves go. With none, the game plays on unsaved.
    fn data_folder(&self) -> Option<PathBuf>;

    /// Does an effect other than a sound, a search or the socket's, and may answer it.
    fn perform(&mut self, effect: Effect) -> Option<Input>;

    /// Sees to it that a frame runs when `timer` is up and, if `awaits_news`, when a thread has some.
    /// A host that waits by itself asks for a frame at once, and returns how long that frame may nap.
    fn wake_after(&mut self, timer: Option<Duration>, awaits_news: bool) -> Duration;

    /// Sleeps for `span` at most.
    fn nap(&mut self, _span: Duration) {}

    /// Called on the socket's thread or the search's when it has news.
    fn wake() {}

    /// Sees to it that another frame follows this one.
    fn ask_for_frame() {
        schedule_update();
    }

    /// Physical pixels to a logical one.
    fn density(&self) -> f32 {
        screen_dpi_scale()
    }

    /// Whether the game is in the background, where it must leave the speaker and the radio alone.
    fn is_away(&self) -> bool {
        false
    }

    /// The part of `whole` that is clear of notches and system bars.
    fn safe_area(&self, whole: Rect) -> Rect {
        whole
    }

    /// Hands the system's own news to the app, once a frame.
    fn deliver(&mut self, _ui: &mut Ui, _now: Millis) {}

    /// Called once a frame, when nothing else will change the screen.
    fn before_drawing(&mut self, _ui: &mut Ui, _viewport: Viewport, _now: Millis) {}
}

/// The game, as the future that macroquad runs.
pub async fn run<H: Host>(mut host: H) {
    let mut painter = Painter::new().unwrap_or_else(|cause| {
        log_error(&format!("cannot draw on this graphics driver: {cause}"));
        std::process::exit(1)
    });
    let launch = Instant::now();
    let now = || launch.elapsed().as_millis() as Millis;
    let boot = Boot {
        server: option_env!("MANCALA_SERVER").filter(|text| !text.is_empty()).map(str::to_owned),
        can_sound: cfg!(feature = "sound"),
        ..host.boot()
    };
    let mut size = viewport(&host);
    let mut ui = Ui::new(boot, Box::new(Files::new(host.data_folder())), size, now());
    let mut events = Events::new();
    let mut outputs = Outputs::new(H::wake);
    let mut nap = Duration::ZERO;
    let mut lateness = crate::lateness::Lateness::default();
    loop {
        let events = events.take();
        // A frame shows only when it ends, so the nap comes first, and not at all after an input.
        if events.is_empty() && size == viewport(&host) {
            host.nap(nap);
        }
        host.deliver(&mut ui, now());
        if size != viewport(&host) {
            size = viewport(&host);
            ui.event(Event::Resize(size), now());
        }
        for event in events {
            ui.event(event, now());
        }
        outputs.perform(&mut ui, &mut host, now());
        // Effects are done after each input: one may replace the socket, whose news is then stale.
        while let Some(input) = outputs.news() {
            ui.input(input, now());
            outputs.perform(&mut ui, &mut host, now());
        }
        host.before_drawing(&mut ui, size, now());
        let is_animated = ui.screen(now()).is_animated;
        let resolution = painter.prepare(&mut ui, host.density(), now());
        painter.draw_stretched(resolution);
        if lateness.count(is_animated, now()) {
            ui.input(Input::FramesLate, now());
        }
        if painter.wants_frame() {
            ui.redraw();
        }
        outputs.perform(&mut ui, &mut host, now());
        if host.is_away() {
            outputs.suspend(&mut ui, now());
        }

        let needs = ui.needs();
        outputs.search.allow(match needs.work {
            false => Work::Nothing,
            true if host.is_away() => Work::OwedMove,
            true => Work::Anything,
        });
        nap = if needs.frame {
            H::ask_for_frame();
            Duration::ZERO
        } else {
            let timer = needs.timer.map(|due| Duration::from_millis(due.saturating_sub(now())));
            host.wake_after(timer, outputs.socket.is_some() || needs.work)
        };
        next_frame().await;
    }
}

/// Writes to standard error or, on Android, to logcat, where miniquad also sends panics.
fn log_error(message: &str) {
    // miniquad panics on a NUL, which a driver's or a server's text may hold.
    macroquad::logging::error!("mancala: {}", message.replace('\0', ""));
}

fn viewport(host: &impl Host) -> Viewport {
    let scale = screen_dpi_scale() / host.density();
    let (width, height) = (screen_width() * scale, screen_height() * scale);
    Viewport {
        width,
        height,
        density: host.density(),
        safe: host.safe_area(Rect { x: 0.0, y: 0.0, w: width, h: height }),
    }
}

struct Outputs {
    socket: Option<Socket>,
    search: SearchThread,
    #[cfg(feature = "sound")]
    speaker: speaker::Speaker,
}

impl Outputs {
    fn new(wake: fn()) -> Outputs {
        Outputs {
            socket: None,
            search: SearchThread::new(wake),
            #[cfg(feature = "sound")]
            speaker: speaker::Speaker::default(),
        }
    }

    /// The next input from the socket's thread or the search's.
    fn news(&mut self) -> Option<Input> {
        let input = self.socket.as_ref().and_then(Socket::news).or_else(|| self.search.news())?;
        if input == Input::SocketClosed {
            self.socket = None;
        }
        Some(input)
    }

    /// Stops the sound and drops the socket. The app connects again when it next has a frame.
    fn suspend(&mut self, ui: &mut Ui, now: Millis) {
        #[cfg(all(feature = "sound", target_os = "android"))]
        self.speaker.pause();
        if self.socket.take().is_some() {
            ui.input(Input::SocketClosed, now);
        }
    }

    fn perform<H: Host>(&mut self, ui: &mut Ui, host: &mut H, now: Millis) {
        let mut effects = ui.take_effects();
        while !effects.is_empty() {
            for effect in effects {
                match effect {
                    #[cfg(feature = "sound")]
                    Effect::Sound(sound) => self.speaker.play((sound, crate::synth::Voice::Wood)),
                    #[cfg(feature = "sound")]
                    Effect::Beep(sound) => self.speaker.play((sound, crate::synth::Voice::Square)),
                    Effect::Connect(address) => self.socket = Some(Socket::open(address, H::wake)),
                    Effect::Send(text) => {
                        if let Some(socket) = &self.socket {
                            socket.send(&text);
                        }
                    }
                    Effect::Disconnect => self.socket = None,
                    Effect::Search(request) => self.search.request(request),
                    Effect::StopSearcher => self.search.stop(),
                    other => {
                        if let Some(answer) = host.perform(other) {
                            ui.input(answer, now);
                        }
                    }
                }
            }
            effects = ui.take_effects();
        }
    }
}
