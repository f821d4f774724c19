//! The one kind of screen. Whether it is on the board or is a sheet over it, a screen owns its state,
//! its route and its commands.

use super::context::Context;
use super::news::News;
use crate::App;
use crate::board::{BoardState, Situation};
use crate::save::Route;
use crate::ui::{Action, Confirmation, Page, Scene};
use mancala_coach::search::Found;
use mancala_core::rules::{Hole, Pit};
use std::any::Any;

/// A screen changes anything but itself through the [`Context`], and must say there when its board
/// has changed.
pub trait Screen: Any {
    /// What reopens it as it is now, after a reload or by Forward.
    fn route(&self, context: &Context) -> Route;

    /// What it holds, if its route is a sheet's. With `None` the sheet closes.
    fn page(&self, _app: &App) -> Option<Page> {
        None
    }

    /// Leaving a study that was opened from here comes back here.
    fn is_hub(&self) -> bool {
        false
    }

    /// It has been taken off the navigation stack.
    fn close(&mut self, _context: &mut Context) {}

    // The rest is asked only of the screen on the board.

    /// What the board shows.
    fn situation<'a>(&'a self, context: &'a Context) -> Situation<'a> {
        Situation::new(&context.saves.game.record)
    }

    /// The message, the tools and the marks that go with the board.
    fn scene(&self, _board: &BoardState, _context: &Context) -> Scene {
        Scene::default()
    }

    /// What is in the sheet that [`Action::open_page`] opens by this name. With `None` it closes.
    fn subpage(&self, _name: &str, _context: &Context) -> Option<Page> {
        None
    }

    /// What to ask before anything takes the player away from it.
    fn cost_of_leaving(&self, _context: &Context) -> Option<Confirmation> {
        None
    }

    /// It has come on the board, for the first time or again. Every earlier search is cancelled.
    fn show(&mut self, _context: &mut Context) {}

    /// The player has made a legal move.
    fn play(&mut self, _pit: Pit, _context: &mut Context) {}

    /// The player has tapped a hole while [`Situation::takes_taps`] held.
    fn tap(&mut self, _hole: Hole, _context: &mut Context) {}

    /// The time in [`Situation::timer`] has come.
    fn tick(&mut self, _context: &mut Context) {}

    /// An answer to one of its questions that has not been cancelled.
    fn found(&mut self, _found: Found, _context: &mut Context) {}

    /// Hears the news that [concerns screens](News::concerns_screens), after the features have.
    fn notify(&mut self, _news: &News, _context: &mut Context) {}
}

/// `None` if the route makes no sense, or no longer does.
pub type Opened = Option<Box<dyn Screen>>;

impl Action {
    /// Gives a command to the topmost screen of its type, which is the one whose button this is.
    pub fn command<S: Screen, C: 'static>(
        command: C,
        obey: fn(&mut S, &C, &mut Context),
    ) -> Action {
        Action::run(move |app| {
            let screen = app.navigator.topmost_mut::<S>();
            debug_assert!(screen.is_some(), "no {} is open", std::any::type_name::<S>());
            if let Some(screen) = screen {
                obey(screen, &command, &mut app.context);
            }
        })
    }
}

/// A sheet that has no state but its route.
pub struct Sheet {
    route: Route,
    page: Box<dyn Fn(&App) -> Page>,
    is_hub: bool,
}

impl Sheet {
    pub fn open(route: &Route, page: impl Fn(&App) -> Page + 'static) -> Opened {
        Some(Box::new(Sheet { route: route.clone(), page: Box::new(page), is_hub: false }))
    }

    /// See [`Screen::is_hub`].
    pub fn open_as_hub(route: &Route, page: impl Fn(&App) -> Page + 'static) -> Opened {
        Some(Box::new(Sheet { route: route.clone(), page: Box::new(page), is_hub: true }))
    }
}

impl Screen for Sheet {
    fn route(&self, _: &Context) -> Route {
        self.route.clone()
    }

    fn page(&self, app: &App) -> Option<Page> {
        Some((self.page)(app))
    }

    fn is_hub(&self) -> bool {
        self.is_hub
    }
}

/// A sheet that only shows the state of the screen on the board, which so fills it in.
pub struct Subpage(pub Route);

impl Screen for Subpage {
    fn route(&self, _: &Context) -> Route {
        self.0.clone()
    }

    fn page(&self, app: &App) -> Option<Page> {
        app.navigator.front().subpage(&self.0.state, &app.context)
    }
}
