//! What passes between the client and the app.

use super::directory::Browsing;
use super::error::Error;
use super::game::Call;
use crate::matchplay::{Ending, Terms};
use crate::protocol::{
    Code, GameId, Name, Order, PlayerId, Queue, Reaction, Refusal, Secret, TournamentSettings,
};
use mancala_core::record::Record;
use mancala_core::rules::{Outcome, Pit, Side};

/// Fresh bytes from the system's secure randomness, for whatever a command has to make.
#[derive(Clone, Copy, Debug)]
pub struct Random {
    pub(super) seat: Secret,
    pub(super) profile: Secret,
    pub(super) name: Name,
}

impl Random {
    pub fn new(mut fill: impl FnMut(&mut [u8])) -> Random {
        let (mut seat, mut profile, mut name) = ([0; 16], [0; 16], [0; 3]);
        [&mut seat[..], &mut profile, &mut name].into_iter().for_each(&mut fill);
        Random { seat: Secret(seat), profile: Secret(profile), name: Name::picked_by(name) }
    }
}

/// Something that happened. A command that makes no sense just now does nothing.
#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    /// Which of the screens that need the server is showing.
    Browse(Option<Browsing>),
    /// Makes an invite on the home server.
    Create(Terms, Random),
    Challenge(PlayerId, Terms, Random),
    /// Joins by whatever was typed or pasted: a code, a link, a private link, or the page's own
    /// address. A room in which a seat is already held is reopened.
    Join(&'a str, Random),
    /// Agrees to the terms of the open invite or challenge.
    Accept(Random),
    /// Watches the room of a code or a link.
    Watch(&'a str),
    /// Looks for an opponent, or returns to the quick match that is under way.
    Quick(Queue, Random),
    /// Keeps the open place in the queue when it is next hidden.
    StandBy,
    /// Takes up such a place again after a reload, unless it has become a game meanwhile.
    ResumeStandby(u32),
    /// Reopens the seat with this [`Held::id`](super::Held::id).
    Resume(u32),
    /// Reopens the seat last opened, as after a reload.
    ResumeLast,
    /// Withdraws or declines the invite, leaves the queue, or gives up a seat whose game is over.
    /// It never ends a game, even one that has begun unknown to this device.
    Cancel,
    /// The player has had the open seat in front of them, with whatever news it has.
    Seen,
    Play(Pit),
    /// Resigns or, if the game as shown would be aborted, asks for that and no more.
    Resign,
    Claim,
    /// Offers a rematch, or accepts the opponent's offer.
    Rematch,
    /// Offers a draw, or accepts the opponent's offer.
    Draw,
    DeclineDraw,
    React(Reaction),
    /// Sends a request about notices, if [`Online::is_signed_in_at_home`](super::Online::is_signed_in_at_home).
    AboutNotices(&'a str),
    /// Takes the open seat off the screen. An invite or a friend's game is kept, and stays live. A
    /// queue or a quick match is given up.
    Hide,
    DismissError,

    Rename(Name),
    Block(PlayerId, bool),
    /// Asks for the next page of the profile's games.
    OlderGames,
    /// Takes the profile that a private link carries, once its server has vouched for it.
    UseProfile(&'a str),
    /// Takes each profile of an export whose server has none on this device.
    Import(&'a str),
    ReplaceSecret(Random),
    DeleteProfile,

    /// Makes a tournament on the home server.
    Host(&'a TournamentSettings, Random),
    /// Opens the tournament of a link, which may be its organiser's private one.
    Attend(&'a str, Random),
    /// Reopens the tournament with this [`Pass::id`](super::Pass::id).
    Reattend(u32),
    /// Takes it off the screen. It is still followed while it may call the player to a game.
    HideTournament(u32),
    /// Gives up this device's hold on it.
    ForgetTournament,
    Order(&'a Order, Random),
    /// Asks for one finished game's moves, or for all.
    AskForRecords(Option<GameId>),

    /// The socket of the last [`Effect::Connect`] is open.
    Opened,
    Received(&'a str),
    /// That socket closed or failed, or could not be opened.
    Closed,
    /// The network changed, or the game is visible again: checks the socket at once.
    Nudge,
    /// The time that `next_tick` gave has come. Extra ticks are harmless.
    Tick,
    /// The stored text, at launch or after another tab has changed it.
    Stored(&'a str),
}

/// Something for the app to do, in the order given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The server has ended a game. This comes first, so after a kill it is given again.
    Count(Finished),
    /// Stores this text, for the next launch and for other tabs. It comes before the rest.
    Persist(String),
    /// Opens a WebSocket to this URL.
    Connect(String),
    Send(String),
    /// Closes the socket after what was sent. No more of its events may be passed in.
    Close,
    Event(Event),
}

/// What has happened. From `Began` on, they concern the open seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The seat with this id has begun to wait for the player.
    Called(u32, Call),
    Notice(Notice),
    Tournament(TournamentNews),
    /// The server's answer, unread, so that a first download needs no code for it.
    AboutNotices(String),
    /// Something that needs no telling has changed, such as a clock or a list.
    Updated,
    /// Play has begun: an opponent came, or a rematch was accepted.
    Began,
    /// Another seat is open, or its room has arrived with no game to begin.
    GameReplaced,
    /// The record has gained moves, or lost an unconfirmed one.
    Moved,
    /// The server has ended the game.
    Ended,
    /// The connection, the opponent's presence, an offer or the error has changed.
    StatusChanged,
    Reacted(Reaction),
    /// The seat is gone: refused for this reason, or given up here or in another tab.
    SeatLost(Option<Error>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentNews {
    Changed,
    /// A code that was typed as an invite's is that of the tournament with this link.
    Found(String),
    /// The seat with this id has a game that can be played now.
    GameReady(u32),
    /// The moves that were asked for have come.
    Records,
    /// An order was not carried out.
    Refused(Refusal),
    /// The organiser has removed one of this device's entrants, or moved them to another.
    TakenOff,
    /// She has not accepted a knock.
    Declined,
    /// An entrant here has been given a game on a wooden board, a bye or a round's rest.
    TurnOffScreen,
    /// She has changed the result of this game, which an entrant here played.
    Corrected(GameId),
    /// It cannot be followed, for this reason, or has been deleted from here.
    Lost(Option<Error>),
}

/// News that is not about the open seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Failed(Error),
    /// The player took back a request for a game too late, and has the seat again.
    AlreadyBegun,
    /// The profile of a private link is now this device's.
    ProfileArrived,
    /// The server of a private link does not answer.
    ProfileUnreachable,
    SecretReplaced,
    ProfileDeleted,
    /// The server no longer knows this device's profile by its secret.
    ProfileLost,
    /// An export held another profile for a server that has one here.
    OwnProfileKept,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    /// The same in every tab, after every reload and on every device: count each id once.
    pub id: u64,
    /// A tournament's result is its entrant's and not this device's, and the organiser may change it.
    pub is_of_tournament: bool,
    pub side: Side,
    pub record: Record,
    pub outcome: Outcome,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Connection {
    /// No server is needed, or none is known.
    #[default]
    Idle,
    /// The first attempt.
    Connecting,
    Connected,
    /// It was connected, and is trying again.
    Reconnecting,
    /// It has never been connected, and is trying again.
    Unreachable,
}

/// Tells one game from every other on its server. It is below 2^53.
pub fn game_id(code: Code, number: u32) -> u64 {
    u64::from(code.number()) << 20 ^ u64::from(number)
}
