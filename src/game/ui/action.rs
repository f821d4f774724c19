//! What the player can ask for, and the sheets in which they ask.

use crate::features::{NewGame, NewGameForm, NewGameTab};
use crate::save::{Route, Settings};
use mancala_coach::ladder::Character;
use mancala_core::rules::{Hole, Variant};
use mancala_net::online::{Name, PlayerId, Queue, Terms};
use std::any::Any;
use std::rc::Rc;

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
    /// Puts a sheet in the place of the one on the screen.
    ReplaceSheet(Sheet),
    CloseSheets,
    /// Goes one step back.
    Back,
    /// Goes back past every sheet and study, to the game beneath them.
    BackToGame,
    /// Closes all that is open, down to the offline game.
    BackToOfflineGame,
    /// Goes back past the study on the board, to the game, the review or the hub that it came from.
    LeaveStudy,
    /// Closes all that is open, and shows the home screen.
    GoHome,
    StartGame(NewGame),
    /// Opens the new-game sheet at this tab.
    SetUpGame(NewGameTab),
    GoOnline(OnlineEntry),
    OnProfile(ProfileAction),
    /// Says yes to the question on the screen.
    Agree,

    Choose(NewGameForm),
    /// Chooses the game of the new-game sheet, and goes back to that sheet.
    ChooseGame(Variant),
    Set(Settings),
    ToggleSound,
    ResetStatistics,
    /// The field with this id now holds this text.
    Type(&'static str, String),
    SubmitCode,
    SubmitServer,
    SubmitOgn,
    /// Reviews one of the games that the last OGN text held.
    ReviewOgnGame(usize),
    PickFile,
    /// Saves this text as an OGN file.
    SaveFile(String),
    Export(ExportWay),
    /// Imports the text in its field.
    SubmitImport,
    Install,
    /// Follows a pasted link or, if it asks for nothing, gives the warning.
    FollowLink {
        link: String,
        warning: String,
    },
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

    /// Opens the sheet that the activity on the board fills in by this name.
    pub fn open_page(name: &str) -> Action {
        Action::OpenSheet(Sheet::OfActivity(name.into()))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum ExportWay {
    File,
    Clipboard,
}

/// A way into an online game.
#[derive(Clone, Debug)]
pub enum OnlineEntry {
    Invite(Terms),
    Challenge(PlayerId, Terms),
    Quick(Queue),
    /// By a code or a link, as it was typed or pasted.
    Join(String),
    /// By the id of a seat that this device holds.
    Resume(u32),
    Watch(String),
    /// A private link that carries a profile, with its games.
    Profile(String),
    /// By its link.
    Tournament(String),
    /// By the id of a pass that this device holds.
    Pass(u32),
    /// The form for a new tournament.
    Organise,
}

/// Something done to the player's online profile.
#[derive(Clone, Copy, Debug)]
pub enum ProfileAction {
    /// Shows this name in the sheet that chooses one.
    Draft(Name),
    Rename(Name),
    Block(PlayerId, bool),
    OlderGames,
    ReplaceSecret,
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnlineSheet {
    Terms,
    Profile,
    Name,
    /// The profile's private link.
    Link,
    Opponents,
    Opponent(PlayerId),
    Leaders,
}

#[derive(Clone, Debug)]
pub enum Sheet {
    Home,
    Ladder,
    Rival(Character),
    /// The daily puzzle, with the calendar of the month so many before this one.
    Daily(u32),
    Progress,
    Looks,
    /// Export and import.
    Transfer,
    /// How to put the game on an iPhone's home screen.
    Install,
    /// The moves of the game under review.
    Moves,
    NewGame,
    Games,
    Rules,
    Menu,
    Help,
    Privacy,
    Statistics,
    Server,
    Online(OnlineSheet),
    Learn,
    History,
    OpenGame,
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
    pub action: Action,
    /// The action's other losses, which the player has agreed to already.
    pub agreed: Vec<Loss>,
}

/// Something that an action would destroy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The game on the board, which is lost by leaving it.
    Forfeit,
    /// The same of a friend's game, but only once its minutes have run out.
    RunningClock,
    OfflineGame,
    Statistics,
    /// The online profile, from the server.
    Profile,
    /// This device's hold on it, for another profile's.
    HoldOnProfile,
    /// Every other device's hold on it.
    ProfileLink,
}

impl Loss {
    pub const ALL: [Loss; 7] = {
        use Loss::{
            Forfeit, HoldOnProfile, OfflineGame, Profile, ProfileLink, RunningClock, Statistics,
        };
        [Forfeit, RunningClock, OfflineGame, Statistics, Profile, HoldOnProfile, ProfileLink]
    };
}
