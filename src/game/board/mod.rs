//! What the board shows: a situation, its animation, and the words for it.

mod animator;
mod mood;
mod narration;
mod situation;
mod state;
pub mod timeline;

pub use animator::{Animator, Seed, SeedState};
pub use mood::{Mood, Portrait};
pub use situation::{Participant, Situation};
pub use state::BoardState;
pub use timeline::{Cue, Flight, Manner, SeedPlace, chain_length, summary_of};
