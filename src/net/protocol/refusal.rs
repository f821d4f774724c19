//! The reasons for which the server refuses a request.

use super::ids::Code;

/// What a reply is about, on a socket that has several seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Nothing,
    /// The seat whose secret has this tag.
    Seat(u32),
    Room(Code),
    /// The profile whose secret has this tag.
    Profile(u32),
    /// The tournament that is attended by the secret with this tag.
    Tournament(u32),
    /// The order to a tournament that has this number.
    Order(u32),
}

/// Why the server will not do what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It does not speak this version of the protocol.
    Version,
    /// It does not play on these terms, or the client's version cannot.
    Rules,
    /// No room has this code, or the secret holds no seat in it.
    Unknown,
    /// The room ran out of time, or its host withdrew the invite.
    Expired,
    /// Both seats are taken.
    Full,
    /// The action is out of turn, illegal, early or a repeat.
    Rejected,
    Malformed,
    TooLong,
    /// Too many messages on this socket.
    TooFast,
    /// Too many wrong codes from this address.
    TooManyGuesses,
    /// Too many new rooms from this address.
    TooManyRooms,
    /// Too many sockets, from this address or in all.
    TooManyConnections,
    /// It has no space for another room.
    ServerFull,
    /// It is stopping, or cannot reach its database.
    Unavailable,
    /// Its database has no room for another write.
    DiskFull,
    /// The secret holds no profile, or the request needs one.
    NoProfile,
    /// The secret holds no seat in the room, but the socket's profile does.
    HeldByProfile,
    /// The host has forbidden watching.
    Private,
    /// That player cannot be challenged.
    Unreachable,
    /// The profile has as many unfinished games as it may.
    TooManyGames,
    /// Too many new profiles, lists or tournaments.
    TooManyRequests,
    /// The code is a tournament's, and not a room's.
    IsTournament,
    /// Only the organiser may do that, or only an entrant.
    Forbidden,
    /// The tournament takes nobody new.
    DoorClosed,
    TournamentFull,
    /// Another device has picked that name.
    NameTaken,
}
