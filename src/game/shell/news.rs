//! What the shell tells the features.

use crate::parts::Part;
use mancala_net::online;

pub enum News {
    /// Another tab has saved a different offline game, which is now in `Context::saves`.
    OfflineGameReplaced,
    Online(online::Event),
    /// A part has arrived or has failed to, as `Context::parts` now says.
    Downloaded(Part),

    Launched,
    /// The player has asked for something, which is about to be done.
    Acting,
    /// Another screen is open, or the same one shows something else.
    Navigated,
    /// The board has jumped to another game or position.
    BoardReset,
    /// The player may have earned something.
    Progressed,
    CameIntoSight,
    FramesLate,
    /// `Context::install` has changed.
    CanInstall,
    NoticesAllowed(bool),
    /// As `Input::Subscription` gives it.
    Subscription(String),
    /// The text of a file, whether picked or pasted.
    File(String),
}

impl News {
    /// Whether the screen on the board hears it too.
    pub fn concerns_screens(&self) -> bool {
        matches!(self, News::OfflineGameReplaced | News::Online(_) | News::Downloaded(_))
    }
}
