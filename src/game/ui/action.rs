//! What the player can ask for.

use super::field::Field;
use crate::App;
use crate::save::{Route, Settings};
use mancala_core::rules::Hole;
use mancala_text::Language;
use std::rc::Rc;

/// The route of a sheet that the screen on the board fills in. Tabs have saved it by this name.
pub const SUBPAGE: &str = "activity-sheet";

#[derive(Clone)]
pub enum Action {
    Tap(Hole),
    /// Ends the animation.
    Skip,
    /// The same, but a move that is shown seed by seed only goes on to the next.
    Hurry,
    /// Reads this aloud.
    Speak(String),
    /// A feature's own work. See [`Action::run`] and [`Action::command`].
    Run(Rc<dyn Fn(&mut App)>),
    /// Does the action, but asks first if the loss is at stake.
    Ask(Loss, Rc<Action>),

    /// Opens a screen, a step further from the top.
    Open(Route),
    /// Opens a sheet in the place of the topmost, or another screen in the place of that on the board.
    Replace(Route),
    /// Closes the screen on the board, and puts this in the place of the one that opened it.
    Return(Route),
    CloseSheets,
    /// Goes one step back.
    Back,
    /// Goes back past every sheet and study, to the game beneath them.
    BackToGame,
    /// Closes all that is open, down to the offline game.
    BackToOfflineGame,
    /// Goes back past the study on the board, to the game or the hub that it came from.
    LeaveStudy,
    /// Closes all that is open, and shows the home screen.
    GoHome,

    ToggleSound,
    /// The field now holds this text.
    Type(Field, String),
    PickFile,
    Copy(String),
    Share(String),
    Update,
    /// Tries again whatever has failed to download or to start.
    Retry,
}

/// Something that an action would destroy. It gives the question to ask, for as long as there is
/// anything to lose.
pub type Loss = fn(&App) -> Option<Confirmation>;

pub struct Confirmation {
    pub title: String,
    pub text: String,
    /// The label of each answer, and where saying no leads.
    pub no: (String, Action),
    pub yes: String,
}

impl Confirmation {
    /// A question whose other answer is Cancel.
    pub fn new(say: Language, title: String, text: String, yes: String) -> Confirmation {
        Confirmation { title, text, no: (say.cancel(), Action::Back), yes }
    }
}

impl Action {
    pub fn run(work: impl Fn(&mut App) + 'static) -> Action {
        Action::Run(Rc::new(work))
    }

    /// Changes one setting, and leaves the rest as another window may have saved them.
    pub fn set(change: impl Fn(&mut Settings) + 'static) -> Action {
        Action::run(move |app| app.context.change_settings(&change))
    }

    pub fn toggle(switch: fn(&mut Settings) -> &mut bool) -> Action {
        Action::set(move |settings| *switch(settings) ^= true)
    }

    /// Opens a screen whose route has no state.
    pub fn open(name: &str) -> Action {
        Action::Open(Route::named(name))
    }

    /// Opens the sheet that the screen on the board fills in by this name.
    pub fn open_page(name: &str) -> Action {
        Action::Open(Route::new(SUBPAGE, name.into()))
    }

    pub fn at_the_cost_of(self, loss: Loss) -> Action {
        Action::Ask(loss, Rc::new(self))
    }
}
