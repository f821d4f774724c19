//! Taking the player's progress out of this device, and bringing another's in.

use super::IMPORT_FIELD;
use crate::App;
use crate::io::Effect;
use crate::save::{Export, ImportError};
use crate::shell::News;
use mancala_net::online;

/// All that is saved now, under this device's id.
pub fn gather(app: &mut App) -> Export {
    app.reload_saves();
    let profiles = app.context.online.exported_profiles();
    let (id, saves) = (app.context.rng.u32(1..), &mut app.context.saves);
    if saves.visits.device == 0 {
        saves.change(|saves| &mut saves.visits, |visits| visits.device = id);
    }
    Export {
        device: saves.visits.device,
        results: saves.results.clone(),
        history: saves.history.clone(),
        puzzles: saves.puzzles.clone(),
        lessons: saves.lessons.clone(),
        awards: saves.awards.clone(),
        daily: saves.daily.clone(),
        training: saves.training.clone(),
        settings: saves.settings.clone(),
        game: saves.game.clone(),
        profiles,
    }
}

/// Nothing is written until all of the text has been read and merged. If the game is killed
/// between two of the writes, importing again completes them.
pub fn import(app: &mut App, text: &str) {
    let say = app.context.language;
    let merged = Export::read(text).and_then(|mut theirs| {
        let ours = gather(app);
        let mut new = ours.clone();
        if app.context.online.shares_profile_with(&theirs.profiles) {
            new.results.catch_up_online(&mut theirs.results);
        }
        Ok((new.merged(&theirs)?, ours, theirs.profiles))
    });
    let (new, old, profiles) = match merged {
        Ok(all) => all,
        Err(error) => {
            return app.context.warn(say.not_imported(&match error {
                ImportError::NotAnExport => say.not_an_export(),
                ImportError::Damaged => say.export_damaged(),
                ImportError::TooLong => say.export_too_long(),
                ImportError::Newer => say.export_newer(),
            }));
        }
    };
    app.context.set_typed(IMPORT_FIELD, String::new());
    app.context.tell_online(online::Input::Import(&profiles));
    if new == old && app.context.online.exported_profiles() == old.profiles {
        return app.context.remark(say.nothing_to_import());
    }
    let saves = &mut app.context.saves;
    saves.change(|saves| &mut saves.results, |it| it.clone_from(&new.results));
    saves.change(|saves| &mut saves.history, |it| it.clone_from(&new.history));
    saves.change(|saves| &mut saves.daily, |it| it.clone_from(&new.daily));
    saves.change(|saves| &mut saves.puzzles, |it| it.clone_from(&new.puzzles));
    saves.change(|saves| &mut saves.lessons, |it| it.clone_from(&new.lessons));
    saves.change(|saves| &mut saves.awards, |it| it.clone_from(&new.awards));
    saves.change(|saves| &mut saves.training, |it| it.clone_from(&new.training));
    app.context.change_settings(|it| it.clone_from(&new.settings));
    if new.game != old.game {
        app.context.saves.commit_game(&new.game);
        app.tell(&News::OfflineGameReplaced);
    }
    app.context.saves.grant_awards();
    app.context.effects.push(Effect::KeepStorage);
    app.context.remark(say.imported());
}
