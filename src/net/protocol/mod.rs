//! The messages of online play. `docs/protocol.md` is the reference.
//!
//! The types here say what a message means, and [`v2`] says how it is spelled.

mod ids;
mod notices;
pub mod pasted;
mod people;
mod refusal;
mod reply;
mod request;
mod snapshot;
mod tournament;
mod tournament_messages;
mod typed_text;
pub mod v2;
mod words;

pub use ids::{Code, PlayerId, Secret};
pub use notices::*;
pub use people::{
    EndedGame, GameRating, Lobby, Name, Opponent, Overview, PastGame, Player, Profile, Rating,
    Reaction,
};
pub use refusal::{Refusal, Subject};
pub use reply::{QueueStatus, Reply};
pub use request::{Exit, ProfileRequest, Query, Queue, Request, RoomRequest, SeatRequest};
pub use snapshot::{ClockRun, Clocks, Presence, Snapshot, Viewer};
pub use tournament::{
    Competitor, EntrantDevice, EntrantId, EntrantStatus, Format, GameId, GameResult, ResultSource,
    Standing, Tournament, TournamentGame, TournamentRules, TournamentSettings,
};
pub use tournament_messages::*;
pub use typed_text::{TextError, TypedText};

/// The server pings at least this often, in milliseconds.
pub const PING_INTERVAL: u64 = 10_000;
/// The most unfinished games and invites that a profile may have, and the most seats that a
/// device keeps.
pub const MAX_SEATS: usize = 16;
/// The most rows in a list of leaders or of past games.
pub const PAGE_LENGTH: usize = 20;
/// Milliseconds from one of a player's reactions until the next is passed on.
pub const REACTION_INTERVAL: u64 = 3_000;
