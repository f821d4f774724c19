//! The app's saved values, and what the player is told when one goes wrong.

use super::App;
use crate::save::{
    Game, History, Played, Progress, Results, Saved, Seats, Settings, Slot, Trouble,
};

#[derive(Default)]
pub struct Saves {
    pub settings: Slot<Settings>,
    pub game: Slot<Game>,
    pub results: Slot<Results>,
    pub history: Slot<History>,
    pub progress: Slot<Progress>,
    pub seats: Slot<Seats>,
    told: Vec<Trouble>,
}

impl App {
    pub(super) fn load_game(&mut self) {
        let loaded = self.saves.game.load(&mut *self.device);
        self.report(loaded);
    }

    /// Reads all that tabs share. Each keeps its own game, so that one is read only at launch.
    pub(super) fn load_shared(&mut self) {
        let (saves, device) = (&mut self.saves, &mut *self.device);
        let loaded = [
            saves.settings.load(device),
            saves.results.load(device),
            saves.history.load(device),
            saves.progress.load(device),
            saves.seats.load(device),
        ];
        self.apply_settings();
        loaded.into_iter().for_each(|loaded| self.report(loaded));
    }

    pub(super) fn save<T: Saved>(
        &mut self,
        slot: fn(&mut Saves) -> &mut Slot<T>,
        mut change: impl FnMut(&mut T),
    ) {
        let saved = slot(&mut self.saves).change(&mut *self.device, &mut change);
        self.report(saved);
    }

    pub(super) fn save_settings(&mut self, change: impl FnMut(&mut Settings)) {
        self.save(|saves| &mut saves.settings, change);
        self.apply_settings();
    }

    /// Enters a finished game in the history and, if it `counts`, the statistics. Doing so again
    /// changes nothing.
    pub(super) fn enter_result(&mut self, played: &Played, counts: bool) {
        if counts {
            let Played { rival, key, score, .. } = *played;
            let rules = played.record.rules();
            self.save(|saves| &mut saves.results, |all| all.count(rival, rules, key, score));
        }
        self.save(|saves| &mut saves.history, |history| history.add(played));
    }

    /// Tells of each kind of trouble once.
    fn report(&mut self, result: Result<(), Trouble>) {
        let Some(trouble) = result.err().filter(|new| !self.saves.told.contains(new)) else {
            return;
        };
        self.saves.told.push(trouble);
        self.warn(match trouble {
            Trouble::Damaged => self.language.save_damaged(),
            Trouble::Newer => self.language.save_newer(),
            Trouble::CannotSave => self.language.cannot_save(),
        });
    }
}
