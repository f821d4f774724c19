//! Progress follows the player into the app that iOS installs, which shares no storage with Safari.
//! docs/progress.md has the whole way.

use crate::App;
use crate::io::{Effect, Install};
use crate::save::{Export, Settings};
use crate::ui::Sheet;

impl App {
    /// In the browser: gives the page the progress that the app would start with. A page can be given
    /// it only once, so if it is out of date when the player sets about installing, the page reloads.
    pub fn carry_progress(&mut self) {
        let is_installing = matches!(self.sheet(), Some(Sheet::Install));
        let is_due = self.carried_progress.is_none() || is_installing;
        if self.context.install != Install::ByHand || !is_due {
            return;
        }
        let progress = self.gather().write();
        match &self.carried_progress {
            None => {
                self.carried_progress = Some(progress.clone());
                self.context.effects.push(Effect::CarryProgress(progress));
            }
            Some(carried) if *carried == progress => {}
            // A reload would lose whatever could not be saved.
            Some(_) if self.context.saves.has_unsaved_changes() => {
                self.navigator.pop(&mut self.context);
                self.context.warn(self.context.language.cannot_save());
            }
            Some(_) => self.context.effects.push(Effect::Reload),
        }
    }

    /// In the installed app: takes that progress in, once, so that what the player has since reset or
    /// deleted does not come back.
    pub fn receive_progress(&mut self) {
        let Some(text) = self.context.boot.carried_progress.take() else { return };
        if self.context.saves.visits.has_received_progress {
            return;
        }
        let is_fresh = !self.context.saves.settings.tutorial_offered;
        let theirs = Export::read(&text).ok().filter(|it| it.settings.tutorial_offered);
        if let Some(theirs) = &theirs {
            self.import(&text);
            // It is the same phone, so even the settings that suit only one device come along.
            self.context.change_settings(|settings| {
                *settings = Settings { server: settings.server.clone(), ..theirs.settings.clone() };
            });
        }
        let say = self.context.language;
        match theirs {
            Some(_) => self.context.remark(say.progress_arrived()),
            None if is_fresh => self.context.remark(say.progress_left_behind()),
            None => {}
        }
        if !self.context.saves.has_unsaved_changes() {
            self.context
                .saves
                .change(|saves| &mut saves.visits, |it| it.has_received_progress = true);
        }
    }
}
