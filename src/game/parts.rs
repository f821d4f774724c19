//! The parts of the game that a web page downloads behind the board. Other platforms have them all.

use mancala_text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Language(Language),
    Puzzles,
    /// The code of an online game, which is all that an invite needs.
    Online,
    /// The code of all else that a plain game does not need. It needs the one before, as does the next.
    Extras,
    /// The code of a tournament's organiser. Nobody else downloads it.
    Organiser,
}

/// Defines the proof that a part's code is here, which is the only way to that code.
#[macro_export]
macro_rules! door {
    ($proof:ident, $mark:ident) => {
        #[derive(Clone, Copy)]
        pub struct $proof(());

        impl $proof {
            /// Runs `work`. What only such calls lead to is left out of the web game's earlier
            /// downloads: `tools/site/split` finds these calls by the static that they refer to.
            #[inline(never)]
            pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
                #[cfg(target_arch = "wasm32")]
                {
                    // A constant could be merged with an equal one, whose users would pass for doors.
                    #[unsafe(no_mangle)]
                    static $mark: std::sync::atomic::AtomicU8 = std::sync::atomic::AtomicU8::new(1);
                    std::hint::black_box(&$mark);
                }
                // Otherwise the compiler would hand a constant in the result, such as a box's table
                // of methods, straight to the caller.
                std::hint::black_box(work())
            }
        }
    };
}

door!(OnlineCode, MANCALA_ONLINE_DOOR);
door!(Extras, MANCALA_EXTRAS_DOOR);
door!(OrganiserTools, MANCALA_ORGANISER_DOOR);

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

    pub fn online(&self) -> Option<OnlineCode> {
        self.has(Part::Online).then_some(OnlineCode(()))
    }

    pub fn extras(&self) -> Option<Extras> {
        (self.has(Part::Online) && self.has(Part::Extras)).then_some(Extras(()))
    }

    pub fn organiser_tools(&self) -> Option<OrganiserTools> {
        (self.extras().is_some() && self.has(Part::Organiser)).then_some(OrganiserTools(()))
    }

    pub fn set(&mut self, part: Part, state: PartState) {
        if let Some(entry) = self.0.iter_mut().find(|entry| entry.0 == part) {
            entry.1 = state;
        }
    }

    pub fn any_failed(&self) -> Option<Part> {
        self.0.iter().find(|entry| entry.1 == PartState::Failed).map(|entry| entry.0)
    }
}
