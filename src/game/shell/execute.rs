//! What each action does.

use super::navigation::Replacing;
use crate::App;
use crate::io::Effect;
use crate::ui::Action;
use std::rc::Rc;

impl App {
    pub fn execute(&mut self, action: Action) {
        let context = &mut self.context;
        match action {
            Action::Tap(hole) => self.tap(hole),
            Action::Skip => self.skip_animation(),
            Action::Hurry => self.hurry_animation(),
            Action::Speak(text) => context.speak(text),
            Action::Run(work) => work(self),
            Action::Ask(loss, action) => self.ask_or_execute(loss, Rc::unwrap_or_clone(action)),

            Action::Open(route) if route.is_sheet() => self.open_sheet(&route),
            Action::Open(route) => {
                context.note_first_step();
                self.open_on_board(&route, Replacing::Nothing);
            }
            Action::Replace(route) if route.is_sheet() => {
                self.navigator.pop(context);
                self.open_sheet(&route);
            }
            Action::Replace(route) => self.open_on_board(&route, Replacing::Front),
            Action::Return(route) => self.open_on_board(&route, Replacing::FrontAndItsOpener),
            Action::CloseSheets => self.navigator.close_sheets(context),
            Action::Back => self.navigator.pop(context),
            Action::BackToGame => self.back_to_game(),
            Action::BackToOfflineGame => self.navigator.pop_to(0, context),
            Action::LeaveStudy => self.leave_study(),
            Action::GoHome => self.go_home(),

            Action::ToggleSound => {
                let (say, muted) = (context.language, !context.saves.settings.muted);
                context.remark(if muted { say.sound_off() } else { say.sound_on() });
                context.change_settings(|settings| settings.muted = muted);
            }
            Action::Type(field, text) => context.set_typed(field, field.fit(&text)),
            Action::PickFile => context.effects.push(Effect::PickFile),
            Action::Copy(text) => context.effects.push(Effect::Copy(text)),
            Action::Share(link) => context.effects.push(Effect::Share(link)),
            Action::Update => context.effects.push(Effect::Update),
            Action::Retry => context.retry(),
        }
    }
}
