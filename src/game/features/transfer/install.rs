//! Progress follows the player into the app that iOS installs, which shares no storage with Safari.
//! docs/progress.md has the whole way.

use super::INSTALL;
use super::merging::{gather, import};
use crate::App;
use crate::io::{Effect, Install};
use crate::save::{Export, Settings};

/// The export that this page has given to `Effect::CarryProgress`.
#[derive(Default)]
struct Carried(String);

/// In the browser: gives the page the progress that the app would start with. A page can be given
/// it only once, so if it is out of date when the player sets about installing, the page reloads.
pub fn carry_progress(app: &mut App) {
    let is_installing = app.navigator.shows(INSTALL);
    let is_due = app.context.recall::<Carried>().is_none() || is_installing;
    if app.context.install != Install::ByHand || !is_due {
        return;
    }
    let progress = gather(app).write();
    match app.context.recall() {
        None => {
            *app.context.memo() = Carried(progress.clone());
            app.context.effects.push(Effect::CarryProgress(progress));
        }
        Some(Carried(carried)) if *carried == progress => {}
        // A reload would lose whatever could not be saved.
        Some(_) if app.context.saves.has_unsaved_changes() => {
            app.navigator.pop(&mut app.context);
            app.context.warn(app.context.language.cannot_save());
        }
        Some(_) => app.context.effects.push(Effect::Reload),
    }
}

/// In the installed app: takes that progress in, once, so that what the player has since reset or
/// deleted does not come back.
pub fn receive_progress(app: &mut App) {
    let Some(text) = app.context.boot.carried_progress.take() else { return };
    if app.context.saves.visits.has_received_progress {
        return;
    }
    let is_fresh = !app.context.saves.settings.tutorial_offered;
    let theirs = Export::read(&text).ok().filter(|it| it.settings.tutorial_offered);
    if let Some(theirs) = &theirs {
        import(app, &text);
        // It is the same phone, so every setting that an export holds comes along.
        app.context.change_settings(|settings| {
            let Settings { server, notices, nicknames, .. } = settings.clone();
            *settings = Settings { server, notices, nicknames, ..theirs.settings.clone() };
        });
    }
    let say = app.context.language;
    match theirs {
        Some(_) => app.context.remark(say.progress_arrived()),
        None if is_fresh => app.context.remark(say.progress_left_behind()),
        None => {}
    }
    if !app.context.saves.has_unsaved_changes() {
        app.context.saves.change(|saves| &mut saves.visits, |it| it.has_received_progress = true);
    }
}
