//! Notices, which tell a player of their game while it is closed.

use super::ids::{Code, Secret};
use super::people::Name;

/// The longest request to turn notices on, in bytes. Some push services have long addresses.
pub const MAX_NOTICE_REQUEST: usize = 1_500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoticeRequest {
    /// Asks for the key that a browser needs in order to subscribe.
    Key,
    /// The device with this secret wants the profile's notices: pushed to it, or else kept for it to collect.
    On(Secret, Option<PushSubscription>),
    Off(Secret),
    /// The room is on the player's screen. That takes its notices back, and brings any reaction that has waited.
    Seen(Code),
    Collect(Secret),
}

/// What a browser gives, and what a push needs besides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PushSubscription {
    /// A language's code, like `pt`.
    pub language: String,
    /// The game's address, by which a push service can find the server's owner.
    pub site: String,
    pub endpoint: String,
    /// These two are in base64url.
    pub public_key: String,
    pub auth: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoticeReply {
    Key(String),
    /// Whether the subscription was taken.
    Subscribed(bool),
    /// Whether anything may yet come, and what has.
    Collected(bool, Vec<GameNotice>),
}

/// It holds no typed text: a name is two places in our lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameNotice {
    pub code: Code,
    pub kind: NoticeKind,
    pub opponent: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    Turn,
    Joined,
    Challenge,
    Rematch,
    /// The player's time is nearly up.
    Time,
    Won,
    Lost,
    Drawn,
    Aborted,
}
