//! What can go wrong in online play.

use crate::protocol::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// What was typed is neither a code nor a link with one.
    BadCode,
    /// It is as long as a code, but has a character that no code has.
    BadLetter,
    /// The server no longer has this player's invite, which nobody took up.
    OwnInviteExpired,
    /// The same, of a challenge, which may have been declined.
    NotAccepted,
    /// The server no longer has the game.
    GameExpired,
    /// No game that has begun has this code.
    NothingToWatch,
    NoTournament,
    /// It has been deleted, or has expired.
    TournamentGone,
    /// The link has a code, but its address or its secret is damaged.
    BadLink,
    /// The server has spoken of rules that came after this version.
    UnknownRules,
    /// There is no home server, and no link named one.
    NoServer,
    /// Never `Rejected`. If there is still a phase, the client is trying again by itself (except
    /// after `Version`), and the error goes when it succeeds.
    Refused(Refusal),
}
