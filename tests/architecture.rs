//! Holds the source to the table of modules in docs/architecture.md, and keeps circles out of it.

#[path = "architecture/circles.rs"]
mod circles;

use std::{collections::BTreeMap, fs, path::Path};

/// Crates that belong to one layer. A module may name one only if its row does.
const FENCED: [&str; 4] = ["macroquad", "tokio", "sqlx", "tungstenite"];

/// Files and folders that hold only tests, which may import anything.
const TESTS: [&str; 2] = ["tests", "simulation"];

/// Each module, and the names in the last column of its row.
fn allowed() -> BTreeMap<&'static str, Vec<&'static str>> {
    let quoted = |cell: &'static str| cell.split('`').skip(1).step_by(2).collect::<Vec<_>>();
    let (_, section) = include_str!("../docs/architecture.md").split_once("## Modules").unwrap();
    let rows =
        section.split("\n## ").next().unwrap().lines().filter(|line| line.starts_with("| `"));
    let cells = rows.map(|row| row.split('|').collect::<Vec<_>>());
    cells.map(|cells| (quoted(cells[1])[0], quoted(cells[3]))).collect()
}

/// The code of a file or folder, without its comments and tests.
fn code(path: &Path) -> String {
    let name = path.file_stem().unwrap().to_str().unwrap();
    if TESTS.contains(&name) {
        return String::new();
    } else if path.is_dir() {
        return path.read_dir().unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// Adds the code of each Rust file below `folder`, whose own path in the crate is `prefix`.
fn read_files(folder: &Path, prefix: &str, files: &mut circles::Files) {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if path.is_dir() && !TESTS.contains(&name) {
            read_files(&path, &format!("{prefix}{name}::"), files);
        } else if name == "mod" {
            files.insert(prefix.trim_end_matches(':').to_owned(), code(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.insert(format!("{prefix}{name}"), code(&path));
        }
    }
}

/// The modules and fenced crates that the code names. A grouped `crate::{..}` counts as `""`.
fn imports(code: &str) -> Vec<&str> {
    let paths = code.split("crate::").skip(1);
    let modules = paths.map(|path| path.split(|c: char| !c.is_ascii_lowercase()).next().unwrap());
    modules.chain(FENCED.into_iter().filter(|name| code.contains(&format!("{name}::")))).collect()
}

#[test]
fn each_module_imports_only_what_its_row_allows() {
    let mut allowed = allowed();
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("src").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "bin"].contains(&module) {
            continue;
        }
        let row = allowed.remove(module).unwrap_or_else(|| panic!("{module} has no row"));
        for import in imports(&code(&path)) {
            assert!(import == module || row.contains(&import), "{module} imports {import:?}");
        }
    }
    assert!(allowed.is_empty(), "rows with no module: {allowed:?}");
}

#[test]
fn no_files_of_a_module_import_each_other_in_a_circle() {
    let mut files = circles::Files::new();
    read_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut files);
    let mut found = Vec::new();
    for module in allowed().into_keys() {
        assert!(files.contains_key(module), "{module} was not read");
        found.extend(circles::find(&files, module).map(|circle| circle.join(" -> ")));
    }
    assert!(found.is_empty(), "circles of imports: {found:#?}");
}

#[test]
fn the_check_sees_imports() {
    let code = "use crate::app::App; use crate::{view, paint}; fn f() { tokio::spawn(()) }";
    assert_eq!(imports(code), ["app", "", "tokio"]);
}
