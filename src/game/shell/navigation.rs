//! Keeps the browser's history and this tab's save in step with the navigation stack.

use super::navigator::sheet_of;
use crate::App;
use crate::features::{NewGameTab, last_route};
use crate::io::Effect;
use crate::save::{self, TabState};
use crate::ui::{Action, Sheet};

impl App {
    /// Follows the browser's Back or Forward as far as it can, and says where that led.
    pub fn follow_history(&mut self, depth: usize) {
        for step in (depth..self.navigator.depth()).rev() {
            self.request(Action::Back, Vec::new());
            // A question stands in the way.
            if self.navigator.depth() != step {
                break;
            }
        }
        while self.navigator.depth() < depth && self.navigator.go_forward(&mut self.context) {}
        self.report_depth();
    }

    pub fn leave_study(&mut self) {
        self.navigator.close_sheets(&mut self.context);
        loop {
            self.navigator.pop(&mut self.context);
            let situation = self.board().situation;
            match self.sheet() {
                Some(Sheet::Home | Sheet::Daily(_) | Sheet::Progress) => return,
                None if situation.is_game || situation.is_hub => return,
                _ => {}
            }
        }
    }

    pub fn report_depth(&mut self) {
        self.context.effects.push(Effect::HistoryDepth(self.navigator.depth()));
    }

    pub fn save_tab(&mut self) {
        let context = &self.context;
        let mut state = TabState {
            stack: self.navigator.routes(context),
            forward: self.navigator.forward.clone(),
            hidden_seat: context.online.standby_seat().or(self.awaited_standby),
            picked: save::write_rules(context.new_game.rules),
            is_online: context.new_game.tab == NewGameTab::Online,
        };
        // Outside a browser there is no reload and no Forward, and a launch should not open on a menu.
        if context.boot.site.is_none() {
            state.stack.retain(|route| sheet_of(route).is_none());
            state.forward.clear();
        }
        self.context.saves.save_tab(&state);
    }

    /// Reopens what this tab had open. A new tab opens the online game that was last on a screen.
    /// Tells whether this is a browser's tab that has been here before.
    pub fn restore_tab(&mut self) -> bool {
        let Some(state) = self.context.saves.load_tab() else {
            if self.context.saves.seats.open {
                self.navigator.reopen(&last_route(), &mut self.context);
            }
            return false;
        };
        self.fill_server_field();
        if let Some(picked) = save::read_rules(&state.picked) {
            self.context.new_game = self.context.new_game.for_game(picked.variant());
        }
        if state.is_online {
            self.context.new_game.tab = NewGameTab::Online;
        }
        self.awaited_standby = state.hidden_seat;
        self.wake_online();
        if state.stack.iter().all(|route| self.navigator.reopen(route, &mut self.context)) {
            self.navigator.forward = state.forward;
        }
        self.context.boot.site.is_some()
    }
}
