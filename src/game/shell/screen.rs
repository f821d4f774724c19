//! What the shell asks of an activity: a game, a lesson, a review and so on.

use super::context::Context;
use crate::board::{BoardState, Situation};
use crate::parts::Part;
use crate::save::Route;
use crate::ui::{Page, Scene};
use mancala_coach::search::Found;
use mancala_core::rules::{Hole, Pit};
use mancala_net::online;
use std::any::Any;

/// Something that happened outside the activity on the board.
pub enum News {
    /// Another tab has saved a different offline game, which is now in `Context::saves`.
    OfflineGameReplaced,
    Online(online::Event),
    /// A part has arrived or has failed to, as `Context::parts` now says.
    Downloaded(Part),
}

/// An activity owns its state. It changes anything else through the [`Context`], and must say
/// there when its board has changed.
pub trait Activity {
    fn situation<'a>(&'a self, context: &'a Context) -> Situation<'a>;

    /// The message, the tools and the marks that go with the board.
    fn scene(&self, board: &BoardState, context: &Context) -> Scene;

    /// What reopens it as it is now, after a reload or by Forward.
    fn route(&self, context: &Context) -> Route;

    /// Handles an `Action::Command` from one of its buttons.
    fn command(&mut self, command: &dyn Any, context: &mut Context);

    /// What is in its sheet of this name. With `None` the sheet closes.
    fn page(&self, _name: &str, _context: &Context) -> Option<Page> {
        None
    }

    /// It has come on the board, for the first time or again. Every earlier search is cancelled.
    fn show(&mut self, _context: &mut Context) {}

    /// It has been taken off the navigation stack.
    fn close(&mut self, _context: &mut Context) {}

    /// The player has made a legal move.
    fn play(&mut self, _pit: Pit, _context: &mut Context) {}

    /// The player has tapped a hole while [`Situation::takes_taps`] held.
    fn tap(&mut self, _hole: Hole, _context: &mut Context) {}

    /// The time in [`Situation::timer`] has come.
    fn tick(&mut self, _context: &mut Context) {}

    /// An answer to one of its questions that has not been cancelled.
    fn found(&mut self, _found: Found, _context: &mut Context) {}

    fn notify(&mut self, _news: News, _context: &mut Context) {}
}
