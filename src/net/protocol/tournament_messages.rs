//! What clients and the server say about a tournament. Its games are rooms like any other.

use super::ids::{Code, Secret};
use super::people::Name;
use super::tournament::{EntrantId, GameId, Standing, Tournament, TournamentSettings};
use super::typed_text::TypedText;
use mancala_core::record::Record;
use mancala_core::rules::{HOLES, Outcome, Side};

/// The most bytes in a [`TournamentRequest`], which a server takes whatever its limit on others.
pub const MAX_TOURNAMENT_REQUEST: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentRequest {
    /// Makes the tournament that this secret is to hold, if there is none, and attends it.
    Host(Secret, TournamentSettings),
    /// Follows a tournament, as whoever this secret makes the client.
    Attend(Secret, Code),
    /// The number is random. An order that comes again with the same one is not done twice.
    Order(u32, Order),
    /// Asks for one finished game's moves or, as the organiser, for all.
    Records(Option<GameId>),
    /// Asks to be sent the [`TournamentDetails`] before each state.
    Details,
}

/// A change to the tournament that the socket attends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// Enters on this device, or knocks.
    Enter(Name, Option<TypedText>),
    /// Takes a name that is waiting for a device, or knocks for it.
    Pick(EntrantId),
    /// Takes back one of the two above, until the entrant has been paired.
    UndoEntry(EntrantId),
    /// Ends a knock or, from the organiser, every knock.
    Decline(Option<KnockId>),
    /// A device may give this and those above for itself. All the rest are the organiser's.
    SitOut(EntrantId, bool),
    /// Lets each knock's device in as this entrant, or as a new one.
    Admit(Vec<(KnockId, Option<EntrantId>)>),
    Settings(TournamentSettings),
    OpenDoor(bool),
    Pause(bool),
    /// Adds to the class list.
    Add(Vec<TypedText>),
    Rename(EntrantId, Option<TypedText>),
    Remove(EntrantId),
    /// Takes the entrant off their device, so that another can pick their name.
    Move(EntrantId),
    MoveAll,
    WithoutDevice(EntrantId),
    /// Pairs the round with this number, which must be the next.
    StartRound(u8),
    /// Takes back the round with this number, which must be the last, and its results.
    DropRound(u8),
    /// Sets or corrects a result and its margin, and ends the game if it is running.
    Result(GameId, Option<Outcome>, i8),
    /// Moves an unfinished game to a wooden board.
    Wooden(GameId),
    Delete,
}

impl TournamentRequest {
    /// What a refusal of it names.
    pub fn subject(&self) -> super::Subject {
        match self {
            TournamentRequest::Host(secret, _) | TournamentRequest::Attend(secret, _) => {
                super::Subject::Tournament(secret.tag())
            }
            TournamentRequest::Order(number, _) => super::Subject::Order(*number),
            TournamentRequest::Records(_) | TournamentRequest::Details => super::Subject::Nothing,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentReply {
    State(TournamentSnapshot),
    /// They belong to the state that comes next.
    Details(TournamentDetails),
    /// The games that are running. Only the organiser is sent them.
    Boards(Vec<LiveBoard>),
    /// The order with this number has been carried out.
    Done(u32),
    Records(Vec<GameRecord>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentSnapshot {
    pub code: Code,
    /// Of the secret by which the socket attends.
    pub tag: u32,
    pub role: Role,
    /// Milliseconds since the first round, without the pauses.
    pub elapsed: u64,
    /// So many days after its last change, the tournament is deleted.
    pub keep_days: u32,
    pub tournament: Tournament,
    /// The best first.
    pub standings: Vec<Standing>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TournamentDetails {
    /// The organiser is sent them all, and a device its own.
    pub knocks: Vec<Knock>,
    /// Those who sit out until the organiser brings them back.
    pub benched: Vec<EntrantId>,
    /// The games that are paused until both players have a device that is free.
    pub waiting: Vec<GameId>,
}

/// The number that a knocking device shows, by which the organiser knows it.
pub type KnockId = u32;

/// A device's request to be let in, which waits for the organiser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knock {
    pub id: KnockId,
    /// The name that was picked. With none, the rest says who asks.
    pub entrant: Option<EntrantId>,
    pub name: Name,
    pub typed_name: Option<TypedText>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Organiser,
    /// Holds the entrants whose device has this number.
    Device(u16),
    /// Has only the code, and sees no game and no name but those that can be picked.
    Visitor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LiveBoard {
    pub game: GameId,
    pub counts: [u8; HOLES],
    pub to_move: Option<Side>,
    /// Each side's time.
    pub seconds: [u32; 2],
    pub is_connected: [bool; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    pub game: GameId,
    pub record: Record,
}
