//! The rules, the engines, and the record of a game. The first two are `no_std`, and allocate nothing.

#![cfg_attr(not(any(feature = "std", test)), no_std)]

pub mod engine;
#[cfg(feature = "std")]
pub mod link;
#[cfg(feature = "std")]
pub mod record;
pub mod rules;
