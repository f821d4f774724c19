//! The app's saved values, and the device that stores them.

use super::awards::Awards;
use super::daily::DailyResults;
use super::game::OfflineGame;
use super::history::History;
use super::old::OldProgress;
use super::results::Results;
use super::seats::SavedSeats;
use super::settings::Settings;
use super::slot::{SaveProblem, SaveSlot, Saved};
use super::solved::{Lessons, Puzzles};
use super::storage::Device;
use super::tab::TabState;
use super::training::Training;
use super::visits::Visits;

pub struct Saves {
    pub settings: SaveSlot<Settings>,
    pub game: SaveSlot<OfflineGame>,
    pub results: SaveSlot<Results>,
    pub history: SaveSlot<History>,
    pub puzzles: SaveSlot<Puzzles>,
    pub lessons: SaveSlot<Lessons>,
    pub awards: SaveSlot<Awards>,
    pub daily: SaveSlot<DailyResults>,
    pub training: SaveSlot<Training>,
    pub visits: SaveSlot<Visits>,
    pub seats: SaveSlot<SavedSeats>,
    tab: SaveSlot<TabState>,
    pub device: Box<dyn Device>,
    /// Each kind of problem that has come up, and how many of them the player has been told of.
    problems: Vec<SaveProblem>,
    problems_told: usize,
}

impl Saves {
    pub fn open(device: Box<dyn Device>) -> Saves {
        let (settings, game, results, history, puzzles, lessons, seats, tab) = Default::default();
        let (awards, daily, training, visits) = Default::default();
        let mut saves = Saves {
            settings,
            game,
            results,
            history,
            puzzles,
            lessons,
            awards,
            daily,
            training,
            visits,
            seats,
            tab,
            device,
            problems: Vec::new(),
            problems_told: 0,
        };
        saves.reload_shared();
        saves.reload_game();
        saves.reload_seats();
        saves
    }

    /// Reads what other tabs may have changed, but for the offline game, the seats and the training.
    pub fn reload_shared(&mut self) {
        let device = &mut *self.device;
        let loaded = [
            self.settings.load(device),
            self.results.load(device),
            self.history.load(device),
            self.puzzles.load(device),
            self.lessons.load(device),
            self.awards.load(device),
            self.daily.load(device),
            self.visits.load(device),
        ];
        let migrated =
            OldProgress::migrate(device, &mut self.lessons, &mut self.puzzles, &mut self.daily);
        self.note_problem(migrated);
        for result in loaded {
            self.note_problem(result);
        }
    }

    pub fn reload_training(&mut self) {
        let loaded = self.training.load(&mut *self.device);
        self.note_problem(loaded);
    }

    /// Reads the offline game, and tells whether another tab has changed it.
    pub fn reload_game(&mut self) -> bool {
        let loaded = self.game.load(&mut *self.device);
        self.note_problem(loaded).unwrap_or(false)
    }

    /// Reads the online seats, and tells whether another tab has changed them.
    pub fn reload_seats(&mut self) -> bool {
        let loaded = self.seats.load(&mut *self.device);
        self.note_problem(loaded).unwrap_or(false)
    }

    /// Reads one save, changes it and writes it back.
    pub fn change<T: Saved>(
        &mut self,
        slot: fn(&mut Saves) -> &mut SaveSlot<T>,
        mut change: impl FnMut(&mut T),
    ) {
        // The slot is taken out for a moment, since it and the device are both parts of `self`.
        let mut taken = std::mem::take(slot(self));
        let saved = taken.change(&mut *self.device, &mut change);
        *slot(self) = taken;
        self.note_problem(saved);
    }

    /// Where this tab was when it was last open, if it has been.
    pub fn load_tab(&mut self) -> Option<TabState> {
        (self.tab.load(&mut *self.device) == Ok(true)).then(|| self.tab.clone())
    }

    /// A failure is not told: it costs only the player's place, and the other saves report theirs.
    pub fn save_tab(&mut self, state: &TabState) {
        _ = self.tab.change(&mut *self.device, &mut |tab| tab.clone_from(state));
    }

    fn note_problem<T>(&mut self, result: Result<T, SaveProblem>) -> Option<T> {
        if let Err(problem) = &result
            && !self.problems.contains(problem)
        {
            self.problems.push(*problem);
        }
        result.ok()
    }

    /// Whether a write has failed or been held back since launch, so that memory may be the only copy.
    pub fn has_unsaved_changes(&self) -> bool {
        self.problems.iter().any(|&problem| problem != SaveProblem::Damaged)
    }

    /// A kind of problem that the player has yet to be told of. Each is given once.
    pub fn take_problem(&mut self) -> Option<SaveProblem> {
        let problem = *self.problems.get(self.problems_told)?;
        self.problems_told += 1;
        Some(problem)
    }
}
