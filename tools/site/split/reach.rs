//! Which functions and which data each layer needs.

use super::input::Module;
use crate::Outcome;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use wasmparser::{ExternalKind, RelocationType, SymbolInfo};

/// For each later layer, the static that all its doors refer to, and nothing else does.
const DOOR_MARKS: [&str; 4] =
    ["MANCALA_ONLINE_DOOR", "MANCALA_EXTRAS_DOOR", "MANCALA_ORGANISER_DOOR", "MANCALA_FLAT_DOOR"];
/// About as many as have a number of one byte, after the imports.
const OFTEN_CALLED: usize = 48;
/// A shorter run of data would cost more as a segment of its own than it saves.
const SHORTEST_RUN: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Item {
    Function(u32),
    /// By its index in the symbol table.
    Data(u32),
}

pub struct Plan {
    pub layers: Vec<Layer>,
    pub doors: Vec<u32>,
}

pub struct Layer {
    /// The functions that it defines, by their old indices.
    pub functions: Vec<u32>,
    /// The imports, and the functions of earlier layers, that it calls.
    pub shared: Vec<u32>,
    /// For each segment, the runs of bytes that it uses and no earlier layer does.
    pub data: Vec<Vec<Range<usize>>>,
}

impl Plan {
    pub fn new(module: &Module) -> Outcome<Plan> {
        let defined = module.imports.len() as u32..module.function_types.len() as u32;
        let exported = module.exports.iter().filter(|export| export.kind == ExternalKind::Func);
        let mut entrances = vec![exported.map(|export| export.index).collect::<Vec<_>>()];
        for mark in DOOR_MARKS {
            let is_mark = |item| {
                matches!(item, Item::Data(index) if
                    matches!(module.symbols[index as usize], SymbolInfo::Data { name, .. } if name == mark))
            };
            let is_door = |&index: &u32| references(module, Item::Function(index)).any(is_mark);
            let doors: Vec<u32> = defined.clone().filter(is_door).collect();
            if doors.is_empty() {
                return Err(format!("no function refers to {mark}").into());
            }
            entrances.push(doors);
        }

        // The last layer may come without those between, so what it shares with them goes in the first.
        let (last, others) = entrances.split_last().ok_or("no layers")?;
        let of_others = reach(module, others.concat().into_iter(), last);
        let mut for_first =
            &reach(module, last.iter().copied(), &others[1..].concat()) & &of_others;

        let (mut earlier, mut layers) = (BTreeSet::new(), Vec::new());
        for (depth, roots) in entrances.iter().enumerate() {
            let barred = if depth == others.len() { &others[1..] } else { &entrances[depth + 1..] };
            let later_doors = barred.concat();
            let mut own = &reach(module, roots.iter().copied(), &later_doors) - &earlier;
            own.append(&mut for_first);
            let mut functions: Vec<u32> =
                defined.clone().filter(|&index| own.contains(&Item::Function(index))).collect();
            order_for_compression(module, &mut functions);
            let called =
                functions.iter().flat_map(|&index| references(module, Item::Function(index)));
            let shared = called.filter_map(|item| match item {
                Item::Function(callee) if callee < defined.start || earlier.contains(&item) => {
                    Some(callee)
                }
                _ => None,
            });
            let shared = shared.collect::<BTreeSet<_>>().into_iter().collect();
            layers.push(Layer { functions, shared, data: own_data(module, &earlier, &own) });
            earlier.append(&mut own);
        }
        Ok(Plan { layers, doors: entrances[1..].concat() })
    }
}

/// The functions that are called most get the shortest numbers, and the rest stand beside their like.
fn order_for_compression(module: &Module, functions: &mut [u32]) {
    let mut calls = BTreeMap::<Item, usize>::new();
    for item in functions.iter().flat_map(|&index| references(module, Item::Function(index))) {
        *calls.entry(item).or_default() += 1;
    }
    functions.sort_by_key(|&index| Reverse(calls.get(&Item::Function(index))));
    let often_called = OFTEN_CALLED.min(functions.len());
    functions[often_called..]
        .sort_by_key(|&index| module.bodies[index as usize - module.imports.len()].as_bytes());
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

fn own_data(
    module: &Module,
    earlier: &BTreeSet<Item>,
    own: &BTreeSet<Item>,
) -> Vec<Vec<Range<usize>>> {
    let mut is_own: Vec<_> = module.segments.iter().map(|it| vec![false; it.bytes.len()]).collect();
    // The linker lets strings share bytes, so an earlier layer has the last word.
    for (items, flag) in [(own, true), (earlier, false)] {
        for (segment, bytes) in items.iter().filter_map(|&item| place_of_data(module, item)) {
            is_own[segment][bytes].fill(flag);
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
    is_own.iter().map(runs).collect()
}
