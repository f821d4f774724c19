//! Splits the game's wasm in three *layers*: what the first move needs, the *extras*, which load
//! behind it, and the tools of a tournament's organiser, which load only for one.
//!
//! The game reaches a later layer only through its `run` in `src/game/app/parts.rs`, each copy of which
//! is a *door*. Whatever can be reached without passing a later layer's door stays in the earlier
//! one, by the same relocations that the linker uses to drop dead code. So a layer can never call or
//! read anything that has not arrived.
//!
//! All share one memory, one table and the stack pointer. A later layer imports functions from the
//! table, each under its slot's number, and puts its own into it as it is instantiated.

mod input;
mod output;
mod reach;

use crate::Outcome;

/// `wasm` must have been linked with `--emit-relocs`. Gives a module for each layer.
pub fn split(wasm: &[u8]) -> Outcome<[Vec<u8>; 3]> {
    let module = input::Module::read(wasm)?;
    let plan = reach::Plan::new(&module)?;
    output::write(&module, &plan)
}
