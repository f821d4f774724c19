//! Taking the player's progress out of this device, and bringing another's in.

use crate::App;
use crate::io::{Effect, FileKind};
use crate::save::{Export, ImportError};
use crate::shell::News;
use crate::ui::ExportWay;
use mancala_net::online;

pub const IMPORT_FIELD: &str = "import-text";

impl App {
    /// All that is saved now, under this device's id.
    pub fn gather(&mut self) -> Export {
        self.reload_saves();
        let profiles = self.context.online.exported_profiles();
        let (id, saves) = (self.context.rng.u32(1..), &mut self.context.saves);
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

    pub fn export(&mut self, way: ExportWay) {
        let text = self.gather().write();
        self.context.effects.push(match way {
            ExportWay::File => Effect::SaveFile(FileKind::Progress, text),
            ExportWay::Clipboard => Effect::Copy(text),
        });
    }

    /// Nothing is written until all of the text has been read and merged. If the game is killed
    /// between two of the writes, importing again completes them.
    pub fn import(&mut self, text: &str) {
        let say = self.context.language;
        let merged = Export::read(text).and_then(|mut theirs| {
            let ours = self.gather();
            let mut new = ours.clone();
            if self.context.online.shares_profile_with(&theirs.profiles) {
                new.results.catch_up_online(&mut theirs.results);
            }
            Ok((new.merged(&theirs)?, ours, theirs.profiles))
        });
        let (new, old, profiles) = match merged {
            Ok(all) => all,
            Err(error) => {
                return self.context.warn(say.not_imported(&match error {
                    ImportError::NotAnExport => say.not_an_export(),
                    ImportError::Damaged => say.export_damaged(),
                    ImportError::TooLong => say.export_too_long(),
                    ImportError::Newer => say.export_newer(),
                }));
            }
        };
        self.context.set_typed(IMPORT_FIELD, String::new());
        self.context.tell_online(online::Input::Import(&profiles));
        if new == old && self.context.online.exported_profiles() == old.profiles {
            return self.context.remark(say.nothing_to_import());
        }
        let saves = &mut self.context.saves;
        saves.change(|saves| &mut saves.results, |it| it.clone_from(&new.results));
        saves.change(|saves| &mut saves.history, |it| it.clone_from(&new.history));
        saves.change(|saves| &mut saves.daily, |it| it.clone_from(&new.daily));
        saves.change(|saves| &mut saves.puzzles, |it| it.clone_from(&new.puzzles));
        saves.change(|saves| &mut saves.lessons, |it| it.clone_from(&new.lessons));
        saves.change(|saves| &mut saves.awards, |it| it.clone_from(&new.awards));
        saves.change(|saves| &mut saves.training, |it| it.clone_from(&new.training));
        self.context.change_settings(|it| it.clone_from(&new.settings));
        if new.game != old.game {
            self.context.saves.commit_game(&new.game);
            self.navigator.front_mut().notify(News::OfflineGameReplaced, &mut self.context);
        }
        self.context.grant_awards();
        self.context.effects.push(Effect::KeepStorage);
        self.context.remark(say.imported());
    }
}
