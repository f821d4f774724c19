//! What the server sends.

use super::ids::Code;
use super::notices::NoticeReply;
use super::people::{EndedGame, Lobby, Opponent, Overview, PastGame, Player, Profile, Reaction};
use super::refusal::{Refusal, Subject};
use super::snapshot::Snapshot;
use super::tournament_messages::TournamentReply;
use mancala_core::rules::Variant;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Welcome,
    /// The quick match has no opponent yet.
    Queued(QueueStatus),
    Room(Box<Snapshot>),
    /// This seat is given up, or this profile deleted.
    Left(Subject),
    Ping,
    Refused(Refusal, Subject),
    Profile(Profile),
    /// From the opponent in this room.
    Reaction(Code, Reaction),
    Lobby(Lobby),
    Overview(Overview),
    /// The best first.
    Leaders(Variant, Vec<Player>),
    /// The latest games before the one with this id, the newest first.
    Games(Option<u64>, Vec<PastGame>),
    Opponents(Vec<Opponent>),
    /// The mark to ask from next time, and a page of games, the oldest first.
    Results(Option<u64>, Vec<EndedGame>),
    Notices(NoticeReply),
    Tournament(Box<TournamentReply>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct QueueStatus {
    /// Of the seat's secret.
    pub tag: u32,
    /// Seconds for which the player must still wait, for abandoning games.
    pub delay: u32,
    /// The player is on standby, and would be paired if they were not.
    pub has_opponent: bool,
}
