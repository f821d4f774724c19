//! Finds files of one crate that import each other in a circle.
//!
//! An import counts against the file that defines the name, so going through a `pub use` hides
//! nothing. A folder's `mod.rs` and the files below it are one whole: they may use each other.

use std::collections::{BTreeMap, BTreeSet};

/// The code of each file, by its path from the crate's root, such as `engine::kalah::book`.
pub type Files = BTreeMap<String, String>;

/// A circle of files or folders, if there is one. It ends where it began.
pub fn find(files: &Files) -> Option<Vec<String>> {
    let mut imports = BTreeMap::<String, BTreeSet<String>>::new();
    for (file, code) in files {
        for path in paths(code) {
            if let Some(target) = defining_file(files, file, &path)
                && let Some((from, to)) = siblings(file, &target)
            {
                imports.entry(from).or_default().insert(to);
            }
        }
    }
    imports.keys().find_map(|start| circle_from(&imports, vec![start.clone()]))
}

fn circle_from(
    imports: &BTreeMap<String, BTreeSet<String>>,
    trail: Vec<String>,
) -> Option<Vec<String>> {
    let (last, earlier) = trail.split_last()?;
    if let Some(start) = earlier.iter().position(|file| file == last) {
        return Some(trail[start..].to_vec());
    }
    let mut next = imports.get(last)?.iter();
    next.find_map(|next| circle_from(imports, [&trail[..], std::slice::from_ref(next)].concat()))
}

/// The two entries of one folder that hold these files, unless one file is above the other.
fn siblings(from: &str, to: &str) -> Option<(String, String)> {
    let [from, to] = [from, to].map(|file| file.split_terminator("::").collect::<Vec<_>>());
    let depth = from.iter().zip(&to).position(|(from, to)| from != to)?;
    Some((from[..=depth].join("::"), to[..=depth].join("::")))
}

/// The file that defines what `path` means in `file`, or `None` if it is not one of our paths.
fn defining_file(files: &Files, file: &str, path: &str) -> Option<String> {
    let mut here = file.to_owned();
    for (index, name) in path.split("::").enumerate() {
        let child = if here.is_empty() { name.to_owned() } else { format!("{here}::{name}") };
        here = match name {
            "self" => here,
            "crate" => String::new(),
            "super" => here.rsplit_once("::").map_or("", |(parent, _)| parent).to_owned(),
            _ if files.contains_key(&child) => child,
            _ if index == 0 => return None,
            _ => return Some(imported_from(files, &here, name).unwrap_or(here)),
        };
    }
    Some(here)
}

/// The file that defines `name`, if `file` only passes it on with a `use`.
fn imported_from(files: &Files, file: &str, name: &str) -> Option<String> {
    let is_use = |statement: &&str| statement.split_whitespace().any(|word| word == "use");
    let mut paths = files.get(file)?.split_inclusive(';').filter(is_use).flat_map(paths);
    let path = paths.find(|path| path.rsplit("::").next() == Some(name))?;
    defining_file(files, file, &path)
}

/// Every `a::b` in the code, with groups written out: `a::{b, c}` gives `a::b` and `a::c`.
fn paths(code: &str) -> Vec<String> {
    let (mut found, mut path) = (Vec::new(), String::new());
    // What each open brace puts before the paths inside it. A block puts nothing.
    let mut prefixes = Vec::<String>::new();
    for symbol in code.chars() {
        if symbol.is_alphanumeric() || "_:".contains(symbol) {
            path.push(symbol);
            continue;
        }
        let whole = prefixes.last().cloned().unwrap_or_default() + &std::mem::take(&mut path);
        let is_prefix = whole.ends_with("::");
        if symbol == '{' {
            prefixes.push(if is_prefix { whole.clone() } else { String::new() });
        } else if symbol == '}' {
            prefixes.pop();
        }
        if whole.contains("::") && (!is_prefix || symbol == '*') {
            found.push(whole);
        }
    }
    found
}

#[test]
fn a_circle_is_found_however_its_imports_are_written() {
    let circle = |in_c: &str| {
        let files = [
            ("m", "mod a; mod b; mod c; pub use {a::A, c::C}; struct Shared;"),
            ("m::a", "use super::b::{self, inner::B};"),
            ("m::b", "pub mod inner;"),
            ("m::b::inner", "use crate::m::C;"),
            ("m::c", in_c),
        ];
        find(&files.map(|(file, code)| (file.into(), code.into())).into())
    };
    for closing in [
        "use super::a::A;",
        "use super::a::*;",
        "use super::{Shared, a::{self, A}};",
        "use super::A;",
        "use crate::m::A;",
        "fn f() { super::a::g() }",
    ] {
        assert_eq!(circle(closing).expect(closing), ["m::a", "m::b", "m::c", "m::a"]);
    }
    for harmless in ["", "use super::Shared;", "use std::a::A;", "use crate::other::a;"] {
        assert_eq!(circle(harmless), None, "{harmless}");
    }
}
