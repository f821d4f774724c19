//! The parts of the game that a web page downloads behind the board. Other platforms have them all.

use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Language(Language),
    Puzzles,
    /// The code of all that a plain game does not need. See [`Extras`].
    Extras,
}

/// Proof that [`Part::Extras`] is here, and the only way to its code.
#[derive(Clone, Copy)]
pub struct Extras(());

impl Extras {
    /// Runs `work`. Code and data that only such calls lead to are left out of the web game's first
    /// download: `web/site/split` finds these calls by the static that they refer to.
    #[inline(never)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "wasm32")]
        {
            #[unsafe(no_mangle)]
            static MANCALA_EXTRAS_DOOR: u8 = 1;
            std::hint::black_box(&MANCALA_EXTRAS_DOOR);
        }
        work()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartState {
    Here,
    NotAskedFor,
    Downloading,
    Failed,
}

/// The state of each part that was absent at launch.
pub struct Parts(Vec<(Part, PartState)>);

impl Parts {
    pub fn new(absent: &[Part]) -> Parts {
        Parts(absent.iter().map(|&part| (part, PartState::NotAskedFor)).collect())
    }

    pub fn state(&self, part: Part) -> PartState {
        self.0.iter().find(|entry| entry.0 == part).map_or(PartState::Here, |entry| entry.1)
    }

    pub fn has(&self, part: Part) -> bool {
        self.state(part) == PartState::Here
    }

    pub fn extras(&self) -> Option<Extras> {
        self.has(Part::Extras).then_some(Extras(()))
    }

    pub(super) fn set(&mut self, part: Part, state: PartState) {
        if let Some(entry) = self.0.iter_mut().find(|entry| entry.0 == part) {
            entry.1 = state;
        }
    }

    pub(super) fn any_failed(&self) -> Option<Part> {
        self.0.iter().find(|entry| entry.1 == PartState::Failed).map(|entry| entry.0)
    }
}
