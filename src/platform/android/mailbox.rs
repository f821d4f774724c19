//! What other threads leave for the game's, and the one place that asks miniquad for frames.
//!
//! miniquad draws a frame for every request, so touches sent through it would queue up behind
//! their own frames. And with a request but no surface, it spins until a surface comes.

use macroquad::miniquad::window::schedule_update;
use mancala_game::{Event, Input};
use std::path::PathBuf;
use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// The activity may be kept waiting for twice this. Android calls an app unresponsive after 5 s.
const PATIENCE: Duration = Duration::from_secs(2);

pub enum News {
    Display(Display),
    Event(Event),
    Input(Input),
}

#[derive(Clone, Copy)]
pub struct Display {
    /// Physical pixels to a logical one. miniquad always says 1.
    pub density: f32,
    /// What bars, notches and the keyboard cover: left, top, right and bottom, in logical pixels.
    pub insets: [f32; 4],
}

impl Default for Display {
    fn default() -> Display {
        Display { density: 1.0, insets: [0.0; 4] }
    }
}

#[derive(Clone, Default)]
pub struct System {
    pub folder: Option<PathBuf>,
    pub languages: String,
    pub reduced_motion: bool,
}

#[derive(Default)]
struct Mailbox {
    system: System,
    display: Display,
    news: Vec<News>,
    is_visible: bool,
    /// Until the first frame, which comes unasked, miniquad cannot take requests.
    is_running: bool,
    mark: u32,
    has_asked: bool,
    timer: Option<Instant>,
}

static MAILBOX: LazyLock<Mutex<Mailbox>> = LazyLock::new(Mutex::default);
static PROGRESS: Condvar = Condvar::new();
static TIMER_SET: Condvar = Condvar::new();

fn lock() -> MutexGuard<'static, Mailbox> {
    MAILBOX.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Mailbox {
    fn ask_for_frame(&mut self) {
        if self.is_running && self.is_visible && !std::mem::replace(&mut self.has_asked, true) {
            schedule_update();
        }
    }

    fn post(&mut self, news: News) {
        self.news.push(news);
        self.ask_for_frame();
    }
}

pub fn ask_for_frame() {
    lock().ask_for_frame();
}

pub fn post(news: News) {
    lock().post(news);
}

pub fn system() -> System {
    lock().system.clone()
}

pub fn set_system(system: System) {
    let mut mailbox = lock();
    mailbox.post(News::Input(Input::ReducedMotion(system.reduced_motion)));
    mailbox.system = system;
}

pub fn display() -> Display {
    lock().display
}

pub fn set_display(display: Display) {
    let mut mailbox = lock();
    mailbox.display = display;
    mailbox.post(News::Display(display));
}

/// Either way there is a frame to tell the game. Out of sight there are no more.
pub fn set_visible(visible: bool) {
    let mut mailbox = lock();
    mailbox.is_visible = true;
    mailbox.post(News::Input(Input::Visible(visible)));
    mailbox.is_visible = visible;
}

/// The link that launched the game, if one did.
pub fn take_link() -> Option<String> {
    let news = &mut lock().news;
    let (index, link) = news.iter().enumerate().find_map(|(index, news)| match news {
        News::Input(Input::Link(link)) => Some((index, link.clone())),
        _ => None,
    })?;
    news.remove(index);
    Some(link)
}

pub fn begin_frame() -> Vec<News> {
    let mut mailbox = lock();
    mailbox.has_asked = false;
    mailbox.is_running = true;
    PROGRESS.notify_all();
    std::mem::take(&mut mailbox.news)
}

/// The game has come to this mark in miniquad's queue.
pub fn pass(mark: char) {
    lock().mark = mark.into();
    PROGRESS.notify_all();
}

/// Waits for the game to pass a mark that is in miniquad's queue. False if that takes too long.
pub fn wait_for(mark: u32) -> bool {
    let holds = |goal: &dyn Fn(&Mailbox) -> bool| {
        let waited = PROGRESS.wait_timeout_while(lock(), PATIENCE, |mailbox| !goal(mailbox));
        waited.is_ok_and(|(_, wait)| !wait.timed_out())
    };
    holds(&|mailbox| mailbox.is_running) && {
        schedule_update();
        holds(&|mailbox| mailbox.mark == mark)
    }
}

pub fn set_timer(after: Option<Duration>) {
    lock().timer = after.map(|span| Instant::now() + span);
    TIMER_SET.notify_one();
}

/// Asks for a frame whenever the timer is up. Never returns.
pub fn keep_time() {
    let mut mailbox = lock();
    loop {
        mailbox = match mailbox.timer.map(|due| due.checked_duration_since(Instant::now())) {
            None => TIMER_SET.wait(mailbox).unwrap_or_else(PoisonError::into_inner),
            Some(Some(left)) => {
                TIMER_SET.wait_timeout(mailbox, left).unwrap_or_else(PoisonError::into_inner).0
            }
            Some(None) => {
                mailbox.timer = None;
                mailbox.ask_for_frame();
                mailbox
            }
        };
    }
}
