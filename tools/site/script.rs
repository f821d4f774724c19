//! Joins the page's scripts into one file, which saves a round trip for each.
//!
//! The modules end up in one scope, so they keep to `import { a, b } from "./c.js";` on one line
//! and to distinct top-level names. A clash is a syntax error, which any browser test shows.

use crate::{Outcome, read_text};

/// gl.js's listeners, frame loop and loader, which our own scripts replace.
const REPLACED: [&str; 4] = ["run_animation_loop", "sapp_schedule_update", "animation", "load"];

/// What `wasm` needs of the crates' plain scripts, then `entry` of `folder` after all it imports.
pub fn bundle(crate_scripts: &[String], wasm: &[u8], folder: &str, entry: &str) -> Outcome<String> {
    let mut ours = String::new();
    push_module(&mut ours, folder, entry, &mut Vec::new())?;
    let mut theirs = crate_scripts.iter().map(read_text).collect::<Outcome<String>>()?;

    let is_imported = |name: &str| wasm.windows(name.len()).any(|bytes| bytes == name.as_bytes());
    theirs = prune(&theirs, "        }", |line| {
        let (name, _) = line.strip_prefix("        ")?.split_once(": function")?;
        Some(!name.starts_with(' ') && (REPLACED.contains(&name) || !is_imported(name)))
    });
    theirs = prune(&theirs, "}", |line| Some(REPLACED.contains(&function_name(line)?)));
    theirs = prune(&theirs, "}", |line| {
        let name = function_name(line)?;
        Some(theirs.matches(name).count() == 1 && !ours.contains(name))
    });

    // gl.js would stop the page with a box for a depth texture, which the game does not use.
    let mut script = String::from("\"use strict\";\n{\nconst alert = console.warn;\n");
    theirs.lines().for_each(|line| push_code(&mut script, line));
    Ok(format!("{script}{{\n{ours}}}\n}}\n"))
}

/// A script that imports nothing, without its comments.
pub fn plain(path: &str) -> Outcome<String> {
    let mut script = String::new();
    read_text(path)?.lines().for_each(|line| push_code(&mut script, line));
    Ok(script)
}

/// A style sheet without its comments, indentation and line breaks.
pub fn style(path: &str) -> Outcome<String> {
    Ok(without_comments(&read_text(path)?, "/*").lines().map(str::trim).collect())
}

/// Leaves out all from each `opening` to the next `*/`.
fn without_comments(mut text: &str, opening: &str) -> String {
    let mut kept = String::new();
    while let Some((code, comment)) = text.split_once(opening) {
        kept += code;
        text = comment.split_once("*/").map_or("", |(_, rest)| rest);
    }
    kept + text
}

fn function_name(line: &str) -> Option<&str> {
    Some(line.strip_prefix("function ")?.split_once('(')?.0)
}

/// Leaves out each function whose first line `is_unused`, down to the line that starts with `end`.
fn prune(script: &str, end: &str, is_unused: impl Fn(&str) -> Option<bool>) -> String {
    let mut kept = String::new();
    let mut lines = script.lines();
    while let Some(line) = lines.next() {
        if line.ends_with('{') && is_unused(line) == Some(true) {
            lines.find(|line| line.starts_with(end));
        } else {
            kept.extend([line, "\n"]);
        }
    }
    kept
}

fn push_module(
    script: &mut String,
    folder: &str,
    name: &str,
    seen: &mut Vec<String>,
) -> Outcome<()> {
    if seen.iter().any(|known| known == name) {
        return Ok(());
    }
    seen.push(name.to_owned());
    for line in read_text(format!("{folder}/{name}"))?.lines() {
        if line.starts_with("import ") {
            let imported = line.split('"').nth(1).and_then(|path| path.strip_prefix("./"));
            push_module(
                script,
                folder,
                imported.ok_or(format!("{name}: cannot join {line}"))?,
                seen,
            )?;
        } else {
            push_code(script, line.strip_prefix("export ").unwrap_or(line));
        }
    }
    Ok(())
}

/// Leaves out indentation, JSDoc, and lines that are only a comment.
fn push_code(script: &mut String, line: &str) {
    let line = without_comments(line, "/**");
    let line = line.trim();
    let in_doc = line.starts_with("* ") || line == "*" || line == "*/";
    if !(line.is_empty() || line.starts_with("//") || in_doc) {
        script.extend([line, "\n"]);
    }
}
