//! What the player can ask for, and the sheets in which they ask.

use crate::engine::Level;
use crate::game::Record;
use crate::rules::{Hole, Ruleset, Side};
use crate::save::{OfflineGame, Rival, Route, Settings};
use std::{any::Any, rc::Rc};

#[derive(Clone, Debug)]
pub enum Action {
    Tap(Hole),
    /// Ends the animation.
    Skip,
    /// A value of the front activity's own `Command` type, which the shell only passes on.
    Command(Rc<dyn Any>),

    /// Puts an activity on the board, a step further from the top.
    Open(Route),
    /// Puts an activity in the place of the one on the board.
    Replace(Route),
    /// Closes the activity on the board, and puts this in the place of the one that opened it.
    Return(Route),
    OpenSheet(Sheet),
    /// Goes one step back.
    Back,
    /// Goes back past every sheet and study, to the game beneath them.
    BackToGame,
    StartGame(NewGame),
    GoOnline(OnlineEntry),
    /// Says yes to the question on the screen.
    Agree,

    Choose(NewGameForm),
    Set(Settings),
    ToggleSound,
    ResetStatistics,
    /// The field with this id now holds this text.
    Type(&'static str, String),
    SubmitCode,
    SubmitServer,
    FollowLink(String),
    Copy(String),
    Share(String),
    Update,
    /// Tries again whatever has failed to download or to start.
    Retry,
}

impl Action {
    pub fn command(command: impl Any) -> Action {
        Action::Command(Rc::new(command))
    }
}

/// A way into an online game.
#[derive(Clone, Debug)]
pub enum OnlineEntry {
    Invite(Ruleset),
    Quick,
    /// By a code or a link, as it was typed or pasted.
    Join(String),
    /// By the id of a seat that this device holds.
    Resume(u32),
}

#[derive(Clone, Debug)]
pub enum Sheet {
    NewGame,
    Rules,
    Menu,
    Help,
    Statistics,
    Server,
    Learn,
    History,
    /// Shows this link.
    Share(String),
    /// The activity beneath it fills it in, by this name.
    OfActivity(String),
    Confirmation(Box<Confirmation>),
}

/// An action that waits for the player to agree to what it would cost.
#[derive(Clone, Debug)]
pub struct Confirmation {
    pub loss: Loss,
    pub(super) action: Action,
    /// The action's other losses, which the player has agreed to already.
    pub(super) agreed: Vec<Loss>,
}

/// Something that an action would destroy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The game on the board, which is lost by leaving it.
    Forfeit,
    OfflineGame,
    Statistics,
}

/// An offline game to be started.
#[derive(Clone, Debug)]
pub struct NewGame {
    pub game: OfflineGame,
    /// Whether the friends' running score goes on.
    pub keeps_series: bool,
}

impl NewGame {
    pub fn new(rival: Rival, record: Record) -> NewGame {
        NewGame { game: OfflineGame::new(rival, record), keeps_series: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewGameTab {
    Computer,
    Friend,
    Online,
}

/// The choices in the new-game sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NewGameForm {
    pub tab: NewGameTab,
    pub level: Level,
    pub first: Side,
    pub rules: Ruleset,
    pub keeps_series: bool,
}

impl NewGameForm {
    /// The choices that would give another game like this one.
    pub fn like(game: &OfflineGame) -> NewGameForm {
        let first = game.record.start().to_move().filter(|_| !game.record.is_set_up());
        let (tab, level, first) = match game.rival {
            Rival::Computer(level) => (NewGameTab::Computer, level, first.unwrap_or(Side::South)),
            _ => (NewGameTab::Friend, Level::Easy, Side::South),
        };
        NewGameForm { tab, level, first, rules: game.record.rules(), keeps_series: true }
    }

    pub fn game(self) -> NewGame {
        match self.tab {
            NewGameTab::Friend => NewGame {
                keeps_series: self.keeps_series,
                ..NewGame::new(Rival::Friend, Record::new(self.rules, Side::South))
            },
            _ => NewGame::new(Rival::Computer(self.level), Record::new(self.rules, self.first)),
        }
    }
}
