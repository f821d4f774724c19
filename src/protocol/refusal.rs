//! The reasons for which the server refuses a request.

/// Why the server will not do what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It does not speak this version of the protocol.
    Version,
    /// It does not play these rules.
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
}
