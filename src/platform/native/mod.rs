//! What the desktop and Android share: the running game, with its files, its socket and its search.

#![deny(clippy::print_stderr, reason = "Android discards standard error: call `log_error`")]

mod files;
mod search_thread;
pub mod socket;
pub mod text_files;

use crate::lateness::Lateness;
use crate::paint::Painter;
use files::Files;
use mancala_game::{Boot, Effect, Event, Input, Millis, Needs, Point, Ui, Viewport};
use search_thread::{SearchThread, Work};
use socket::Socket;
use std::path::PathBuf;
use std::time::Instant;

/// What differs from one native system to another.
pub trait Host {
    /// The session fills in `server`.
    fn boot(&self) -> Boot;

    /// Where saves go. With none, the game plays on unsaved.
    fn data_folder(&self) -> Option<PathBuf>;

    /// Does an effect other than a search or the socket's, and may answer it.
    fn perform(&mut self, effect: Effect) -> Option<Input>;

    /// Called on the socket's thread or the search's when it has news.
    fn wake();
}

pub struct Session<H> {
    pub host: H,
    pub ui: Ui,
    pub viewport: Viewport,
    launch: Instant,
    socket: Option<Socket>,
    search: SearchThread,
    lateness: Lateness,
}

impl<H: Host> Session<H> {
    pub fn new(host: H, viewport: Viewport) -> Session<H> {
        let server = option_env!("MANCALA_SERVER").filter(|text| !text.is_empty());
        let boot = Boot { server: server.map(str::to_owned), ..host.boot() };
        Session {
            ui: Ui::new(boot, Box::new(Files::new(host.data_folder())), viewport, 0),
            host,
            viewport,
            launch: Instant::now(),
            socket: None,
            search: SearchThread::new(H::wake),
            lateness: Lateness::default(),
        }
    }

    pub fn now(&self) -> Millis {
        self.launch.elapsed().as_millis() as Millis
    }

    #[allow(dead_code, reason = "only a loop that polls asks")]
    pub fn is_connected(&self) -> bool {
        self.socket.is_some()
    }

    /// Whether the game had a use for it.
    pub fn event(&mut self, event: Event) -> bool {
        self.ui.event(event, self.now())
    }

    pub fn input(&mut self, input: Input) {
        self.ui.input(input, self.now());
    }

    /// Whether that is a change.
    pub fn resize(&mut self, viewport: Viewport) -> bool {
        let is_new = std::mem::replace(&mut self.viewport, viewport) != viewport;
        if is_new {
            self.event(Event::Resize(viewport));
        }
        is_new
    }

    /// Does what the game has asked for, and gives it the news of the socket and the search.
    pub fn catch_up(&mut self) {
        self.perform();
        // Effects are done after each input: one may replace the socket, whose news is then stale.
        while let Some(input) =
            self.socket.as_ref().and_then(Socket::news).or_else(|| self.search.news())
        {
            self.socket.take_if(|_| input == Input::SocketClosed);
            self.input(input);
            self.perform();
        }
    }

    /// Draws on a window of so many physical pixels, and says when to run next.
    pub fn paint(&mut self, painter: &mut Painter, size: Point) -> Needs {
        let now = self.now();
        let is_animated = self.ui.screen(now).is_animated;
        let resolution = painter.prepare(&mut self.ui, size, self.viewport.density, now);
        painter.draw_stretched(resolution);
        if self.lateness.count(is_animated, now) {
            self.input(Input::FramesLate);
        }
        if painter.wants_frame() {
            self.ui.redraw();
        }
        self.settle(Work::Anything)
    }

    /// For the background: drops the socket, which the game opens again when it next has a frame.
    #[cfg(target_os = "android")]
    pub fn suspend(&mut self) {
        self.input(Input::Visible(false));
        self.catch_up();
        self.settle(Work::OwedMove);
        if self.socket.take().is_some() {
            self.input(Input::SocketClosed);
        }
    }

    fn settle(&mut self, allowed: Work) -> Needs {
        self.perform();
        let needs = self.ui.needs();
        self.search.allow(if needs.work { allowed } else { Work::Nothing });
        needs
    }

    fn perform(&mut self) {
        let mut effects = self.ui.take_effects();
        while !effects.is_empty() {
            for effect in effects {
                match effect {
                    Effect::Connect(address) => self.socket = Some(Socket::open(address, H::wake)),
                    Effect::Send(text) => self.socket.iter().for_each(|socket| socket.send(&text)),
                    Effect::Disconnect => self.socket = None,
                    Effect::Search(request) => self.search.request(request),
                    Effect::StopSearcher => self.search.stop(),
                    other => {
                        if let Some(answer) = self.host.perform(other) {
                            self.input(answer);
                        }
                    }
                }
            }
            effects = self.ui.take_effects();
        }
    }
}

/// Writes to standard error or, on Android, to logcat.
pub fn log_error(message: &str) {
    // miniquad panics on a NUL, which a driver's or a server's text may hold.
    macroquad::logging::error!("mancala: {}", message.replace('\0', ""));
}
