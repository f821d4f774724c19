//! A game's record: the one form for undo, saves, links, snapshots and database rows.

mod ending;
pub mod fair_starts;
pub mod ogn;

pub use ending::GameEnd;

use crate::rules::{IllegalMove, MAX_MOVES, NotationError, Pit, Position, Ruleset, Side};
use std::{fmt, str::FromStr};

/// The rules, the start and every move since. Each move is legal.
///
/// Its text is `RULES.START.MOVES`, which needs no escaping in a link. `START` is `S` or `N` for
/// the opening position, and otherwise the counts and the side joined by `_`.
///
/// ```
/// # mod mancala { pub use mancala_core::record as game; }
/// let record: mancala::game::Record = "kalah4.S.36".parse().unwrap();
/// assert_eq!(record.position().to_string(), "4,4,0,5,5,0,2,5,5,5,5,4,4,0 N");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    rules: Ruleset,
    moves: Vec<Pit>,
    /// The start, then the position after each move.
    positions: Vec<Position>,
}

/// Why text is not a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError {
    /// It does not have three parts.
    Shape,
    /// The rules or the start cannot be read.
    Notation(NotationError),
    /// This move, counted from 1, is not a digit from 1 to 6.
    NotAMove(usize),
    /// This move, counted from 1, is against the rules.
    Illegal(usize, IllegalMove),
}

impl Record {
    /// A game from the opening position.
    pub fn new(rules: Ruleset, first: Side) -> Record {
        Record::from_position(rules, rules.start(first))
    }

    /// A game from any position, which must be of the game that `rules` name.
    /// [`Ruleset::parse_position`] reads such a one, whereas `str::parse` always gives Kalah's.
    pub fn from_position(rules: Ruleset, start: Position) -> Record {
        Record { rules, moves: Vec::new(), positions: vec![start.under(rules)] }
    }

    /// The rules in force.
    pub fn rules(&self) -> Ruleset {
        self.rules
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// Whether the game began anywhere but at its rules' opening position.
    pub fn is_set_up(&self) -> bool {
        Side::ALL.iter().all(|&first| self.start() != self.rules.start(first))
    }

    /// Whether the game began at one of its rules' fair starts.
    pub fn has_fair_start(&self) -> bool {
        self.is_set_up() && fair_starts::contains(self.rules, self.start())
    }

    /// The position now.
    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// The start, then the position after each move: move `n` was played in position `n`.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The positions before the one now, as [`Engine::start_after`] takes them.
    ///
    /// [`Engine::start_after`]: crate::engine::Engine::start_after
    pub fn earlier_positions(&self) -> &[Position] {
        &self.positions[..self.moves.len()]
    }

    /// The sowings so far.
    pub fn moves(&self) -> &[Pit] {
        &self.moves
    }

    /// Adds a move, or changes nothing if it is illegal. A game of Oware ends when a position comes
    /// back, or with move [`MAX_MOVES`].
    pub fn play(&mut self, pit: Pit) -> Result<(), IllegalMove> {
        self.positions.push(self.position_after(pit)?);
        self.moves.push(pit);
        Ok(())
    }

    /// The position that [`Record::play`] would lead to.
    pub fn position_after(&self, pit: Pit) -> Result<Position, IllegalMove> {
        let after = self.position().play(self.rules, pit)?;
        let goes_in_circles = self.rules.variant().can_repeat()
            && (self.positions.len() == MAX_MOVES || self.positions.contains(&after));
        Ok(if goes_in_circles { after.ended() } else { after })
    }

    /// Takes back every move after the first `plies`.
    pub fn truncate(&mut self, plies: usize) {
        self.moves.truncate(plies);
        self.positions.truncate(self.moves.len() + 1);
    }

    /// The game as it was after its first `plies` moves.
    pub fn truncated(&self, plies: usize) -> Record {
        let mut earlier = self.clone();
        earlier.truncate(plies);
        earlier
    }
}

impl Record {
    /// `START.MOVES`, like `S.36`.
    pub fn start_and_moves(&self) -> String {
        let mut text = String::new();
        if self.is_set_up() {
            text.extend(self.start().counts().iter().map(|count| format!("{count}_")));
        }
        text += &format!("{}.", self.start().to_move().unwrap_or(Side::South));
        text.extend(self.moves.iter().map(Pit::to_string));
        text
    }

    /// Reads what [`Record::start_and_moves`] wrote, and checks each move against `rules`.
    pub fn from_start_and_moves(rules: Ruleset, text: &str) -> Result<Record, RecordError> {
        // Chat apps take a link's last dot for a full stop, so a record of no moves may lack it.
        let (start, moves) = text.split_once('.').unwrap_or((text, ""));
        let start = match start {
            "S" => rules.start(Side::South),
            "N" => rules.start(Side::North),
            counts => {
                rules.parse_position(&counts.replace('_', ",")).map_err(RecordError::Notation)?
            }
        };
        let mut record = Record::from_position(rules, start);
        for (number, digit) in (1..).zip(moves.chars()) {
            let pit = Pit::from_digit(digit).ok_or(RecordError::NotAMove(number))?;
            record.play(pit).map_err(|cause| RecordError::Illegal(number, cause))?;
        }
        Ok(record)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.rules, self.start_and_moves())
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        let (rules, rest) = text.split_once('.').ok_or(RecordError::Shape)?;
        Record::from_start_and_moves(rules.parse().map_err(RecordError::Notation)?, rest)
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shape => f.write_str("a game is written RULES.START.MOVES, like kalah4.S.36"),
            Self::Notation(cause) => cause.fmt(f),
            Self::NotAMove(number) => write!(f, "move {number} is not a pit from 1 to 6"),
            Self::Illegal(number, cause) => write!(f, "move {number} is illegal: {cause}"),
        }
    }
}

impl std::error::Error for RecordError {}
