//! Nothing that the player did is lost without a question.

use super::context::Context;
use super::navigator::QUESTION;
use super::screen::Screen;
use crate::App;
use crate::save::Route;
use crate::ui::{Action, Confirmation, Loss, Page};

/// An action that waits for the player to agree to what it would cost.
struct Asking {
    loss: Loss,
    action: Action,
}

impl Screen for Asking {
    fn route(&self, _: &Context) -> Route {
        Route::named(QUESTION)
    }

    fn page(&self, app: &App) -> Option<Page> {
        let (Confirmation { title, text, no, yes }, action) =
            ((self.loss)(app)?, self.action.clone());
        let agree = Action::run(move |app| {
            app.navigator.close_question(&mut app.context);
            app.execute(action.clone());
        });
        Some(Page::question(title, text, no, (yes, agree)))
    }
}

impl Action {
    /// Asks first if the screen on the board has anything to lose by being left.
    pub fn leaving_board(self) -> Action {
        self.at_the_cost_of(|app| app.navigator.front().cost_of_leaving(&app.context))
    }
}

impl App {
    /// Executes an action. One of the shell's own that leaves the board asks first if it must, so that
    /// no button can forget to.
    pub(super) fn request(&mut self, action: Action) {
        let leaves_board = match &action {
            Action::Back => !self.navigator.has_sheet(),
            Action::Open(route) => !route.is_sheet(),
            Action::GoHome => true,
            _ => false,
        };
        self.execute(if leaves_board { action.leaving_board() } else { action });
    }

    pub(super) fn ask_or_execute(&mut self, loss: Loss, action: Action) {
        // What is at stake is what is in storage, which another tab may have played on.
        self.take_up_saved_game();
        if loss(self).is_none() {
            return self.execute(action);
        }
        // A link may arrive during another question.
        self.navigator.close_question(&mut self.context);
        self.navigator.push(Box::new(Asking { loss, action }), &mut self.context);
    }
}
