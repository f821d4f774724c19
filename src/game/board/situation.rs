//! The one value by which the screen on the board describes itself to the shell.

use crate::io::Millis;
use crate::save::Rival;
use mancala_coach::ladder::Character;
use mancala_core::engine::Level;
use mancala_core::record::Record;
use mancala_core::rules::{HOLES, Outcome, Side};
use mancala_net::online::Name;

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Participant {
    /// A person at this device.
    Local,
    Computer(Level),
    /// One of the ladder's rivals.
    Character(Character),
    /// A person online.
    Remote,
    /// The scripted opponent of a lesson or a puzzle.
    Tutor,
}

pub struct Situation<'a> {
    /// The game on the board, with every move that is committed. The animation may lag behind it.
    pub record: &'a Record,
    /// The whole game as OGN, if it was opened as that.
    pub ogn: Option<&'a str>,
    /// The side whose row is nearest the player.
    pub near: Side,
    /// By [`Side::index`].
    pub participants: [Participant; 2],
    /// The face and name of each side that an online profile holds.
    pub names: [Option<Name>; 2],
    /// What a tournament calls each side, or the player's nickname for it. It takes the place of any other name.
    pub labels: [Option<String>; 2],
    /// Whose turn to show.
    pub to_move: Option<Side>,
    /// Whether a tap may play that side's move. Only a local participant's is ever played.
    pub allows_moves: bool,
    /// Whether holding a pit may show what playing it would do.
    pub allows_previews: bool,
    /// The result, which need not be the record's: a game can be resigned, and a lesson solved.
    pub outcome: Option<Outcome>,
    /// A game is played for its result. Anything else is a study, and leads back to a game.
    pub is_game: bool,
    /// Taps on the board are not moves, and go to `Screen::tap`.
    pub takes_taps: bool,
    /// Counts to show in place of the record's. They need not make a position.
    pub arrangement: Option<[u8; HOLES]>,
    /// Leaving now loses the game, so it is closed when anything else takes the board.
    pub forfeits_on_leaving: bool,
    /// Seeds are sown slowly, one at a time, and counted.
    pub counts_seeds: bool,
    /// When to call `Screen::tick`.
    pub timer: Option<Millis>,
}

impl Situation<'_> {
    /// A study of `record`, in which the player moves both sides.
    pub fn new(record: &Record) -> Situation<'_> {
        Situation {
            record,
            ogn: None,
            near: Side::South,
            participants: [Participant::Local; 2],
            to_move: record.position().to_move(),
            names: [None; 2],
            labels: [None, None],
            allows_moves: true,
            allows_previews: true,
            outcome: None,
            is_game: false,
            takes_taps: false,
            arrangement: None,
            forfeits_on_leaving: false,
            counts_seeds: false,
            timer: None,
        }
    }
}

impl From<Rival> for Participant {
    fn from(rival: Rival) -> Participant {
        match rival {
            Rival::Computer(level) => Participant::Computer(level),
            Rival::Character(character) => Participant::Character(character),
            Rival::Friend => Participant::Local,
            Rival::Online => Participant::Remote,
        }
    }
}

impl Participant {
    /// Both participants, when this one faces a local player who has the side `local`.
    pub fn facing(self, local: Side) -> [Participant; 2] {
        Side::ALL.map(|side| if side == local { Participant::Local } else { self })
    }
}
