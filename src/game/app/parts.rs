//! The parts of the game that a web page downloads behind the board. Other platforms have them all.

use mancala_text::Language;
#[cfg(target_arch = "wasm32")]
use std::sync::atomic::AtomicU8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Language(Language),
    Puzzles,
    /// The code of all that a plain game does not need. See [`Extras`].
    Extras,
    /// The code of a tournament's organiser, which needs the extras. Nobody else downloads it.
    Organiser,
}

/// Proof that [`Part::Extras`] is here, and the only way to its code.
#[derive(Clone, Copy)]
pub struct Extras(());

impl Extras {
    /// Runs `work`. Code and data that only such calls lead to are left out of the web game's first
    /// download: `tools/site/split` finds these calls by the static that they refer to.
    #[inline(never)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "wasm32")]
        {
            // A constant could be merged with an equal one, whose users would then pass for doors.
            #[unsafe(no_mangle)]
            static MANCALA_EXTRAS_DOOR: AtomicU8 = AtomicU8::new(1);
            std::hint::black_box(&MANCALA_EXTRAS_DOOR);
        }
        work()
    }
}

/// The same for [`Part::Organiser`].
#[derive(Clone, Copy)]
pub struct OrganiserTools(());

impl OrganiserTools {
    #[inline(never)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "wasm32")]
        {
            #[unsafe(no_mangle)]
            static MANCALA_ORGANISER_DOOR: AtomicU8 = AtomicU8::new(1);
            std::hint::black_box(&MANCALA_ORGANISER_DOOR);
        }
        // Otherwise the compiler would hand a constant in the result, such as a box's table of
        // methods, straight to the caller.
        std::hint::black_box(work())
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

    pub fn organiser_tools(&self) -> Option<OrganiserTools> {
        (self.has(Part::Extras) && self.has(Part::Organiser)).then_some(OrganiserTools(()))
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
