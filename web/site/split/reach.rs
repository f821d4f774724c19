//! Which functions and which data the first module needs.

use super::input::Module;
use crate::Outcome;
use std::collections::BTreeSet;
use std::ops::Range;
use wasmparser::{ExternalKind, RelocationType, SymbolInfo};

/// The static that every door refers to, and nothing else does.
const DOOR_MARK: &str = "MANCALA_EXTRAS_DOOR";
/// A shorter run of data would cost more as a segment of its own than it saves.
const SHORTEST_RUN: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Item {
    Function(u32),
    /// By its index in the symbol table.
    Data(u32),
}

pub struct Plan {
    /// The defined functions of each module, by their old indices.
    pub first: Vec<u32>,
    pub extras: Vec<u32>,
    pub doors: Vec<u32>,
    /// The functions of the first module, and its imports, that the extras call.
    pub shared: Vec<u32>,
    /// For each segment, the runs of bytes that only the extras use.
    pub extra_data: Vec<Vec<Range<usize>>>,
}

impl Plan {
    pub fn new(module: &Module) -> Outcome<Plan> {
        let is_mark = |item| {
            matches!(item, Item::Data(index) if
                matches!(module.symbols[index as usize], SymbolInfo::Data { name: DOOR_MARK, .. }))
        };
        let defined = module.imports.len() as u32..module.function_types.len() as u32;
        let is_door = |&index: &u32| references(module, Item::Function(index)).any(is_mark);
        let doors: Vec<u32> = defined.clone().filter(is_door).collect();
        if doors.is_empty() {
            return Err(format!("no function refers to {DOOR_MARK}").into());
        }

        let exported = module.exports.iter().filter(|export| export.kind == ExternalKind::Func);
        let first = reach(module, exported.map(|export| export.index), &doors);
        let extras = &reach(module, doors.iter().copied(), &[]) - &first;
        let functions = |items: &BTreeSet<Item>| -> Vec<u32> {
            defined.clone().filter(|&index| items.contains(&Item::Function(index))).collect()
        };
        let mut shared = BTreeSet::new();
        for index in functions(&extras) {
            shared.extend(references(module, Item::Function(index)).filter_map(
                |item| match item {
                    Item::Function(callee) if callee < defined.start || first.contains(&item) => {
                        Some(callee)
                    }
                    _ => None,
                },
            ));
        }
        Ok(Plan {
            first: functions(&first),
            extras: functions(&extras),
            doors,
            shared: shared.into_iter().collect(),
            extra_data: extra_data(module, &first, &extras),
        })
    }
}

/// All that the functions `roots` lead to, without entering any of `doors`.
fn reach(module: &Module, roots: impl Iterator<Item = u32>, doors: &[u32]) -> BTreeSet<Item> {
    let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(roots.map(Item::Function)));
    while let Some(item) = waiting.pop() {
        let is_door = matches!(item, Item::Function(index) if doors.contains(&index));
        if !is_door && reached.insert(item) {
            waiting.extend(references(module, item));
        }
    }
    reached
}

/// A data item's segment and its bytes there. Data that starts as zeros is in no segment.
fn place_of_data(module: &Module, item: Item) -> Option<(usize, Range<usize>)> {
    let Item::Data(index) = item else { return None };
    let SymbolInfo::Data { symbol, .. } = module.symbols[index as usize] else { return None };
    let symbol = symbol.filter(|symbol| (symbol.index as usize) < module.segments.len())?;
    Some((symbol.index as usize, symbol.offset as usize..(symbol.offset + symbol.size) as usize))
}

/// What an item calls, or holds the address of.
fn references<'a>(module: &'a Module, item: Item) -> impl Iterator<Item = Item> + 'a {
    let in_file = match (item, place_of_data(module, item)) {
        (Item::Function(index), _) if index as usize >= module.imports.len() => {
            let body = module.bodies[index as usize - module.imports.len()].range();
            body.start as usize..body.end as usize
        }
        (_, Some((segment, bytes))) => {
            let start = module.segments[segment].start;
            start + bytes.start..start + bytes.end
        }
        _ => 0..0,
    };
    let [from, to] = [in_file.start, in_file.end]
        .map(|place| module.relocations.partition_point(|&(other, _)| other < place));
    // A type's relocation holds the type's own index, and no symbol's.
    let entries = module.relocations[from..to].iter().map(|(_, entry)| entry);
    entries.filter(|entry| entry.ty != RelocationType::TypeIndexLeb).filter_map(
        |entry| match module.symbols[entry.index as usize] {
            SymbolInfo::Func { index, .. } => Some(Item::Function(index)),
            SymbolInfo::Data { .. } => Some(Item::Data(entry.index)),
            _ => None,
        },
    )
}

fn extra_data(
    module: &Module,
    first: &BTreeSet<Item>,
    extras: &BTreeSet<Item>,
) -> Vec<Vec<Range<usize>>> {
    let mut is_extra: Vec<_> =
        module.segments.iter().map(|it| vec![false; it.bytes.len()]).collect();
    // The linker lets strings share bytes, so the first module has the last word.
    for (items, flag) in [(extras, true), (first, false)] {
        for (segment, bytes) in items.iter().filter_map(|&item| place_of_data(module, item)) {
            is_extra[segment][bytes].fill(flag);
        }
    }
    let runs = |flags: &Vec<bool>| {
        let mut end = 0;
        let runs = flags.chunk_by(|a, b| a == b).filter_map(|run| {
            end += run.len();
            (run[0] && run.len() >= SHORTEST_RUN).then_some(end - run.len()..end)
        });
        runs.collect()
    };
    is_extra.iter().map(runs).collect()
}
