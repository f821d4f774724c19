//! Joins the page's scripts into one small file, which saves a round trip for each.
//!
//! The modules end up in one scope, so they keep to distinct top-level names. A clash is a syntax
//! error, which any browser test shows.

use crate::{Outcome, read_text};
use tree_sitter::{Node, Parser};

/// gl.js's listeners, frame loop and loader, which our own scripts replace.
const REPLACED: [&str; 4] = ["run_animation_loop", "sapp_schedule_update", "animation", "load"];

/// What `wasm` needs of the crates' plain scripts, then `entry` of `folder` after all it imports.
pub fn bundle(crate_scripts: &[String], wasm: &[u8], folder: &str, entry: &str) -> Outcome<String> {
    let ours = join_modules(folder, entry, &mut Vec::new())?;
    let theirs = crate_scripts.iter().map(read_text).collect::<Outcome<String>>()?;

    let is_imported = |name: &str| wasm.windows(name.len()).any(|bytes| bytes == name.as_bytes());
    let theirs = compact(&theirs, &mut |node, source| {
        import_name(node, source).is_some_and(|name| REPLACED.contains(&name) || !is_imported(name))
            || function_name(node, source).is_some_and(|name| REPLACED.contains(&name))
    })?;
    let theirs = compact(&theirs, &mut |node, source| {
        function_name(node, source)
            .is_some_and(|name| source.matches(name).count() == 1 && !ours.contains(name))
    })?;
    // gl.js would stop the page with a box for a depth texture, which the game does not use.
    Ok(format!("\"use strict\";{{const alert=console.warn;\n{theirs}{{{ours}}}}}\n"))
}

/// A script that imports nothing, without its comments.
pub fn plain(path: &str) -> Outcome<String> {
    compact(&read_text(path)?, &mut |_, _| false)
}

/// A style sheet without its comments, indentation and line breaks.
pub fn style(path: &str) -> Outcome<String> {
    let text = read_text(path)?;
    let code = text.split("*/").filter_map(|part| part.split("/*").next());
    Ok(code.flat_map(str::lines).map(str::trim).collect())
}

fn join_modules(folder: &str, name: &str, seen: &mut Vec<String>) -> Outcome<String> {
    seen.push(name.to_owned());
    let mut imported = Vec::new();
    let own = compact(&read_text(format!("{folder}/{name}"))?, &mut |node, source| {
        let is_import = node.kind() == "import_statement";
        imported.extend(field(node, "source", source).filter(|_| is_import).map(str::to_owned));
        is_import || node.kind() == "export"
    })?;
    let mut script = String::new();
    for path in imported {
        let file = path
            .trim_matches('"')
            .strip_prefix("./")
            .ok_or(format!("{name}: cannot join {path}"))?;
        if seen.iter().all(|known| known != file) {
            script += &join_modules(folder, file, seen)?;
        }
    }
    Ok(script + &own)
}

fn field<'a>(node: Node, name: &str, source: &'a str) -> Option<&'a str> {
    Some(&source[node.child_by_field_name(name)?.byte_range()])
}

/// The name of a function at the top level.
fn function_name<'a>(node: Node, source: &'a str) -> Option<&'a str> {
    let is_one = node.kind() == "function_declaration" && node.parent()?.kind() == "program";
    field(node, "name", source).filter(|_| is_one)
}

/// The name of an entry of `env`, the object of functions that the wasm may import.
fn import_name<'a>(node: Node, source: &'a str) -> Option<&'a str> {
    let name = field(node, "key", source).filter(|_| node.kind() == "pair")?;
    (field(node.parent()?.parent()?, "key", source)? == "env").then_some(name)
}

/// The script's tokens, without comments, spare white space, and each node that `is_left_out`.
fn compact(source: &str, is_left_out: &mut dyn FnMut(Node, &str) -> bool) -> Outcome<String> {
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_javascript::LANGUAGE.into())?;
    let tree = parser.parse(source, None).filter(|tree| !tree.root_node().has_error());
    let tree = tree.ok_or_else(|| format!("cannot parse the script that begins {source:.60}"))?;
    let (mut script, mut last_row, mut waiting) = (String::new(), 0, vec![tree.root_node()]);
    while let Some(node) = waiting.pop() {
        if node.kind() == "comment" || is_left_out(node, source) {
            // An object's entry takes its comma with it.
            waiting.pop_if(|next| node.kind() == "pair" && next.kind() == ",");
        } else if node.child_count() > 0
            && !["string", "template_string", "regex"].contains(&node.kind())
        {
            waiting.extend(Vec::from_iter(node.children(&mut node.walk())).into_iter().rev());
        } else {
            let token = &source[node.byte_range()];
            script.extend(separator(&script, token, node.start_position().row > last_row));
            script += token;
            last_row = node.end_position().row;
        }
    }
    Ok(script + "\n")
}

/// What must stand between two tokens. A line's end may be standing in for a semicolon.
fn separator(before: &str, token: &str, is_new_line: bool) -> Option<char> {
    let (last, next) = (before.chars().next_back()?, token.chars().next()?);
    let is_word = |letter: char| letter.is_alphanumeric() || "_$".contains(letter);
    if is_new_line && !";,{([".contains(last) && !"})]".contains(next) {
        return Some('\n');
    }
    ((is_word(last) && is_word(next)) || (last == next && "+-/".contains(last))).then_some(' ')
}
