//! Splits the game's wasm in two: what the first move needs, and the *extras*, which load behind it.
//!
//! The game reaches the extras only through `Extras::run` in `src/app/parts.rs`, each copy of which
//! is a *door*. Whatever can be reached without passing a door stays in the first module, by the
//! same relocations that the linker uses to drop dead code. So the first module can never call or
//! read anything that has not arrived.
//!
//! The two share one memory, one table and the stack pointer. The extras import functions from the
//! table, each under its slot's number, and put their own into it as they are instantiated.

mod input;
mod output;
mod reach;

use crate::Outcome;

/// `wasm` must have been linked with `--emit-relocs`. Gives the first module, and the extras.
pub fn split(wasm: &[u8]) -> Outcome<(Vec<u8>, Vec<u8>)> {
    let module = input::Module::read(wasm)?;
    let plan = reach::Plan::new(&module)?;
    output::write(&module, &plan)
}
