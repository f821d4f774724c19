//! The one navigation stack: the screens that the player has opened, in order.
//!
//! Each is one step for Back. The topmost that is no sheet is on the board, and only the topmost sheet
//! above that is shown.

use super::context::{Context, Message};
use super::screen::Screen;
use crate::save::Route;
use std::any::Any;

/// Far more than the menus lead to. Only links opened one over another get this deep.
const MAX_DEPTH: usize = 24;

/// A question belongs to the moment at which it was asked, so nothing reopens it.
pub const QUESTION: &str = "question-sheet";

struct Layer {
    /// The route that opened it. Its state may have moved on since.
    route: Route,
    screen: Box<dyn Screen>,
}

pub struct Navigator {
    /// By depth. The first is the root, from which Back leaves the game.
    layers: Vec<Layer>,
    /// What has been closed and Forward would reopen, the latest last.
    pub forward: Vec<Route>,
    /// Grows with each change of screen.
    pub serial: u32,
}

/// Looking.
impl Navigator {
    /// The steps from here to the root.
    pub fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    /// The steps from the screen on the board to the root.
    pub fn front_depth(&self) -> usize {
        self.layers.iter().rposition(|layer| !layer.route.is_sheet()).unwrap_or(0)
    }

    /// The screen on the board.
    pub fn front(&self) -> &dyn Screen {
        &*self.layers[self.front_depth()].screen
    }

    pub fn front_mut(&mut self) -> &mut dyn Screen {
        let depth = self.front_depth();
        &mut *self.layers[depth].screen
    }

    /// The screen on the board, if it is of this type.
    pub fn front_as<S: Screen>(&self) -> Option<&S> {
        (self.front() as &dyn Any).downcast_ref()
    }

    pub fn top(&self) -> &dyn Screen {
        &*self.layers[self.depth()].screen
    }

    pub fn topmost_mut<S: Screen>(&mut self) -> Option<&mut S> {
        self.layers.iter_mut().rev().find_map(|it| (&mut *it.screen as &mut dyn Any).downcast_mut())
    }

    /// The routes of the sheets over the board, the topmost first.
    pub fn sheets(&self) -> impl Iterator<Item = &Route> {
        self.layers.iter().rev().map(|layer| &layer.route).take_while(|route| route.is_sheet())
    }

    pub fn has_sheet(&self) -> bool {
        self.sheets().next().is_some()
    }

    /// Whether the sheet that is shown has this name.
    pub fn shows(&self, name: &str) -> bool {
        self.sheets().next().is_some_and(|route| route.name == name)
    }

    /// The depth of the screen whose routes have this name, if it is open.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.layers.iter().position(|layer| layer.route.name == name)
    }

    /// The depth of the lowest screen of this type.
    pub fn find_type<S: Screen>(&self) -> Option<usize> {
        self.layers.iter().position(|layer| (&*layer.screen as &dyn Any).is::<S>())
    }

    pub fn route_at(&self, depth: usize, context: &Context) -> Option<Route> {
        let layer = self.layers.get(depth).filter(|layer| layer.route.name != QUESTION)?;
        Some(layer.screen.route(context))
    }

    /// What reopens the stack, from above the root upwards.
    pub fn routes(&self, context: &Context) -> Vec<Route> {
        (1..).map_while(|depth| self.route_at(depth, context)).collect()
    }
}

/// Changing.
impl Navigator {
    pub fn new(root: Box<dyn Screen>, context: &mut Context) -> Navigator {
        let mut navigator = Navigator { layers: Vec::new(), forward: Vec::new(), serial: 0 };
        navigator.add(root, context);
        navigator
    }

    /// Opens a screen, and forgets what Forward would have reopened, as a browser does.
    pub fn push(&mut self, screen: Box<dyn Screen>, context: &mut Context) {
        self.pop_to(MAX_DEPTH - 1, context);
        self.forward.clear();
        self.add(screen, context);
    }

    /// Opens a screen, and leaves Forward as it is.
    pub fn add(&mut self, screen: Box<dyn Screen>, context: &mut Context) {
        let route = screen.route(context);
        self.changed(!route.is_sheet(), context);
        self.layers.push(Layer { route, screen });
    }

    /// Puts a sheet in the place of the one that has stood in for it at this depth.
    pub fn swap(&mut self, depth: usize, sheet: Box<dyn Screen>, context: &mut Context) {
        self.layers[depth].screen = sheet;
        context.post(Message::Navigated);
    }

    /// Closes the topmost screen, if there is one above the root.
    pub fn pop(&mut self, context: &mut Context) {
        if self.depth() == 0 {
            return;
        }
        match self.route_at(self.depth(), context) {
            Some(route) => self.forward.push(route),
            // Forward cannot pass a screen that it cannot reopen.
            None => self.forward.clear(),
        }
        self.remove(self.depth(), context);
    }

    pub fn pop_to(&mut self, depth: usize, context: &mut Context) {
        while self.depth() > depth {
            self.pop(context);
        }
    }

    pub fn close_sheets(&mut self, context: &mut Context) {
        self.pop_to(self.front_depth(), context);
    }

    /// Closes the screen on the board, unless it is the root, and the sheets over it.
    pub fn close_front(&mut self, context: &mut Context) {
        self.pop_to(self.front_depth().saturating_sub(1), context);
    }

    /// Closes the question that is shown, if one is. It must not be found again beneath something else.
    pub fn close_question(&mut self, context: &mut Context) {
        if self.shows(QUESTION) {
            self.pop(context);
        }
    }

    /// Closes the screen at this depth, and leaves those above it open.
    pub fn remove(&mut self, depth: usize, context: &mut Context) {
        let was_on_board = depth == self.front_depth();
        self.layers.remove(depth).screen.close(context);
        self.changed(was_on_board, context);
    }

    /// Closes every screen, and begins again from another root.
    pub fn reset(&mut self, root: Box<dyn Screen>, context: &mut Context) {
        self.pop_to(0, context);
        self.layers[0].screen = root;
        self.changed(true, context);
    }

    fn changed(&mut self, front_changed: bool, context: &mut Context) {
        self.serial = self.serial.wrapping_add(1);
        if front_changed {
            context.post(Message::FrontChanged);
        }
        context.post(Message::Navigated);
    }
}
