//! Keeps circles of imports out of each crate. Between crates, cargo does.

mod circles;

use std::{fs, path::Path};

/// Files and folders that hold only tests, which may import anything.
const TESTS: [&str; 2] = ["tests", "simulation"];

/// The code of a file, without its comments and tests.
fn code(path: &Path) -> String {
    let name = path.file_stem().unwrap().to_str().unwrap();
    if TESTS.contains(&name) {
        return String::new();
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
        } else if name == "mod" || name == "lib" {
            files.insert(prefix.trim_end_matches(':').to_owned(), code(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.insert(format!("{prefix}{name}"), code(&path));
        }
    }
}

#[test]
fn no_files_of_a_crate_import_each_other_in_a_circle() {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").read_dir().unwrap();
    let mut crates: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    crates.retain(|folder| folder.join("lib.rs").exists());
    assert!(crates.len() > 5);
    let circle_in = |folder: &std::path::PathBuf| {
        let mut files = circles::Files::new();
        read_files(folder, "", &mut files);
        Some(format!("{}: {}", folder.display(), circles::find(&files)?.join(" -> ")))
    };
    let found: Vec<String> = crates.iter().filter_map(circle_in).collect();
    assert!(found.is_empty(), "circles of imports: {found:#?}");
}
