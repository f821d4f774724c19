//! Opening and leaving screens, with the browser's history and this tab's save kept in step.

use crate::App;
use crate::io::Effect;
use crate::parts::Part;
use crate::save::{Route, TabState};
use crate::ui::Action;

/// The screens on the board whose place a new one takes.
pub(super) enum Replacing {
    Nothing,
    Front,
    FrontAndItsOpener,
}

impl App {
    pub fn open_sheet(&mut self, route: &Route) {
        self.navigator.close_question(&mut self.context);
        self.context.download(Part::Extras);
        // Another window of the desktop game sends no word when it saves.
        self.reload_saves();
        if let Some(sheet) = self.make(route) {
            self.navigator.push(sheet, &mut self.context);
        }
    }

    pub(super) fn open_on_board(&mut self, route: &Route, replacing: Replacing) {
        let Some(screen) = self.make(route) else {
            // What stood in for it while its code was loading has nothing more to wait for.
            if self.navigator.front().route(&self.context) == *route {
                self.navigator.close_front(&mut self.context);
            }
            return;
        };
        let screens_to_close = match replacing {
            // A game whose clock is running must not wait unseen beneath something else.
            Replacing::Nothing => usize::from(self.board().situation.forfeits_on_leaving),
            Replacing::Front => 1,
            Replacing::FrontAndItsOpener => 2,
        };
        for _ in 0..screens_to_close {
            self.navigator.close_front(&mut self.context);
        }
        self.navigator.push(screen, &mut self.context);
    }

    /// Adds the screen that a route describes, leaving Forward as it is, and tells whether it could.
    pub fn reopen(&mut self, route: &Route) -> bool {
        self.make(route).map(|screen| self.navigator.add(screen, &mut self.context)).is_some()
    }

    pub fn go_home(&mut self) {
        self.navigator.pop_to(0, &mut self.context);
        self.open_sheet(&Route::named(self.catalogue.home));
    }

    /// Whether the sheets over the board were opened from the home screen.
    pub fn is_at_home(&self) -> bool {
        self.navigator.sheets().any(|route| route.name == self.catalogue.home)
    }

    pub(super) fn back_to_game(&mut self) {
        while !self.shows_game() {
            self.navigator.pop(&mut self.context);
        }
    }

    pub(super) fn leave_study(&mut self) {
        self.navigator.close_front(&mut self.context);
        while !self.shows_game() && !self.navigator.top().is_hub() {
            self.navigator.pop(&mut self.context);
        }
    }

    fn shows_game(&self) -> bool {
        !self.navigator.has_sheet() && self.board().situation.is_game
    }

    /// Follows the browser's Back or Forward as far as it can, and says where that led.
    pub(super) fn follow_history(&mut self, depth: usize) {
        for step in (depth..self.navigator.depth()).rev() {
            self.request(Action::Back);
            // A question stands in the way.
            if self.navigator.depth() != step {
                break;
            }
        }
        while self.navigator.depth() < depth
            && let Some(route) = self.navigator.forward.pop()
        {
            if !self.reopen(&route) {
                self.navigator.forward.clear();
            }
        }
        self.report_depth();
    }

    pub(super) fn report_depth(&mut self) {
        self.context.effects.push(Effect::HistoryDepth(self.navigator.depth()));
    }

    pub(super) fn save_tab(&mut self) {
        let (stack, forward) =
            (self.navigator.routes(&self.context), self.navigator.forward.clone());
        let mut state = TabState { stack, forward, ..TabState::default() };
        (self.catalogue.note_in_tab)(&self.context, &mut state);
        self.context.saves.save_tab(&state);
    }
}
