//! Joins the page's scripts into one file, which saves a round trip for each.
//!
//! The modules end up in one scope, so they keep to `import { a, b } from "./c.js";` on one line
//! and to distinct top-level names. A clash is a syntax error, which any browser test shows.

use crate::{Outcome, read_text};

/// The crates' plain scripts, then `entry` of `folder` after all that it imports.
pub fn bundle(crate_scripts: &[String], folder: &str, entry: &str) -> Outcome<String> {
    let mut script = String::from("\"use strict\";\n{\n");
    for path in crate_scripts {
        read_text(path)?.lines().for_each(|line| push_code(&mut script, line));
    }
    script += "{\n";
    push_module(&mut script, folder, entry, &mut Vec::new())?;
    Ok(script + "}\n}\n")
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

/// Leaves out indentation, and lines that are only a comment.
fn push_code(script: &mut String, line: &str) {
    let line = line.trim();
    let opens_doc =
        line.starts_with("/**") && line.find("*/").is_none_or(|at| at + 2 == line.len());
    let in_doc = line.starts_with("* ") || line == "*" || line == "*/";
    if !(line.is_empty() || line.starts_with("//") || opens_doc || in_doc) {
        script.extend([line, "\n"]);
    }
}
