//! Splits the game's wasm in *layers*: what the first move needs, an online game, the *extras*, and the
//! tools of a tournament's organiser. A last one, the painter for a browser with no WebGL, needs only the first.
//!
//! The game reaches a later layer only through its `run` in `src/game/parts.rs`, each copy of which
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
use wasmparser::SymbolInfo;

pub struct Split {
    pub modules: [Vec<u8>; 5],
    /// The symbols of the first two layers' functions.
    pub functions: [Vec<String>; 2],
}

/// `wasm` must have been linked with `--emit-relocs`.
pub fn split(wasm: &[u8]) -> Outcome<Split> {
    let module = input::Module::read(wasm)?;
    let plan = reach::Plan::new(&module)?;
    let functions = std::array::from_fn(|layer| {
        let name = |symbol: &SymbolInfo| match *symbol {
            SymbolInfo::Func { index, name, .. }
                if plan.layers[layer].functions.contains(&index) =>
            {
                name.map(Into::into)
            }
            _ => None,
        };
        module.symbols.iter().filter_map(name).collect()
    });
    Ok(Split { modules: output::write(&module, &plan)?, functions })
}
