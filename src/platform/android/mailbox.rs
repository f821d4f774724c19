//! What the activity's thread leaves for the game's.

use super::shell;
use mancala_game::{Event, Input};
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

pub enum News {
    /// A pointer's place is in physical pixels.
    Event(Event),
    Input(Input),
}

#[derive(Clone, Default)]
pub struct System {
    pub saves: PathBuf,
    pub cache: PathBuf,
    pub languages: String,
    pub is_restored: bool,
    pub api_level: i32,
    /// Physical pixels to a logical one.
    pub density: f32,
    /// How many times its usual size the player wants text to be.
    pub text_scale: f32,
    /// What bars, notches and the keyboard cover: left, top, right and bottom, in physical pixels.
    pub insets: [i32; 4],
}

#[derive(Default)]
pub struct Mailbox {
    pub system: System,
    pub news: Vec<News>,
}

pub fn lock() -> MutexGuard<'static, Mailbox> {
    static MAILBOX: LazyLock<Mutex<Mailbox>> = LazyLock::new(Mutex::default);
    MAILBOX.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn system() -> System {
    lock().system.clone()
}

pub fn post(news: News) {
    lock().news.push(news);
    ask_for_frame();
}

pub fn ask_for_frame() {
    shell::ask("frame", &[]);
}

/// The link that launched the game, if one did.
pub fn take_link() -> Option<String> {
    let is_link = |news: &mut News| matches!(news, News::Input(Input::Link(_)));
    match lock().news.extract_if(.., is_link).last()? {
        News::Input(Input::Link(link)) => Some(link),
        _ => None,
    }
}
