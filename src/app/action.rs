//! What the player can ask for, and the sheets in which they ask.

use crate::engine::Level;
use crate::game::Record;
use crate::rules::{Hole, Ruleset, Side};
use crate::save::{Game, Rival, Settings};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Tap(Hole),
    /// Ends the animation.
    Skip,
    Undo,
    Hint,
    Rematch,
    /// Starts an offline game, asking first if that would discard one in progress.
    Start(Game),
    /// Starts it without asking.
    Replace(Game),
    /// Leaves whatever is on the board for the game in progress.
    Back,

    Open(Sheet),
    Close,
    Choose(Setup),
    Set(Settings),
    ToggleSound,
    ResetStatistics,
    Type(Field, String),
    Submit(Field),
    Copy(String),
    Share(String),
    Update,

    Online(OnlineAction),
    Learn(LearnAction),
    Review(ReviewAction),
    Analysis(AnalysisAction),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OnlineAction {
    Invite,
    Quick,
    Resume(u32),
    /// Withdraws the invite, or leaves the queue.
    Cancel,
    /// Leaves the screen, and keeps the seat.
    Close,
    Resign,
    Claim,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// By its place in the tutorial.
    Lesson(usize),
    Puzzle(u16),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LearnAction {
    Begin(Topic),
    /// Takes back the wrong move.
    Retry,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewAction {
    /// Reviews a game against this rival, seen from this side. A shared game has no known rival.
    Open(Record, Side, Option<Rival>),
    /// Shows the position before this move.
    Go(usize),
    /// Plays on from the position shown.
    Retry,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AnalysisAction {
    Open(Record),
    Edit(bool),
    /// Adds seeds to the chosen hole, or takes them away.
    Add(i8),
    SwapTurn,
    EmptyCapture(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    NewGame,
    Rules,
    Discard(Game),
    Menu,
    Help,
    Statistics,
    Reset,
    Server,
    Resign,
    SeatLink,
    Learn,
    History,
    Share(Record),
    Position,
    Lines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Code,
    Server,
    Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Computer,
    Friend,
    Online,
}

/// The choices in the new-game sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub tab: Tab,
    pub level: Level,
    pub first: Side,
    pub rules: Ruleset,
}

impl Setup {
    /// The choices that would give another game like this one.
    pub fn like(game: &Game) -> Setup {
        let first = game.record.start().to_move().filter(|_| !game.record.is_set_up());
        let (tab, level, first) = match game.rival {
            Rival::Computer(level) => (Tab::Computer, level, first.unwrap_or(Side::South)),
            _ => (Tab::Friend, Level::Easy, Side::South),
        };
        Setup { tab, level, first, rules: game.record.rules() }
    }

    pub fn game(self) -> Game {
        match self.tab {
            Tab::Friend => Game::new(Rival::Friend, Record::new(self.rules, Side::South)),
            _ => Game::new(Rival::Computer(self.level), Record::new(self.rules, self.first)),
        }
    }
}
