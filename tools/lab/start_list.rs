//! A file of fair starts that a command adds to.

use super::files::{file_error, write};
use mancala_cli::output::Failure;
use mancala_core::record::fair_starts::{HEADING, from_line};
use mancala_core::rules::Ruleset;
use std::io::ErrorKind;
use std::path::PathBuf;

pub struct StartList {
    path: PathBuf,
    /// The starts, without the heading.
    lines: Vec<String>,
}

impl StartList {
    /// A missing file is an empty list. A file of anything else is refused, and so left as it is.
    pub fn open(path: PathBuf, rules: Ruleset) -> Result<StartList, Failure> {
        let text = match std::fs::read_to_string(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => HEADING.into(),
            text => text.map_err(file_error(&path))?,
        };
        let refusal = |cause: String| Failure::Refused(format!("{}: {cause}", path.display()));
        let mut lines = text.trim_start_matches('\u{feff}').trim_end().lines();
        if lines.next() != Some(HEADING) {
            return Err(refusal(format!("a list of starts begins with \"{HEADING}\"")));
        }
        let lines: Vec<String> = lines.map(String::from).collect();
        match lines.iter().position(|line| from_line(rules, line).is_none()) {
            Some(index) => Err(refusal(format!("line {} is not a start", index + 2))),
            None => Ok(StartList { path, lines }),
        }
    }

    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// Writes the file at once, so that a later run goes on from here.
    pub fn add(&mut self, line: String) -> Result<(), Failure> {
        self.lines.push(line);
        write(&self.path, format!("{HEADING}\n{}\n", self.lines.join("\n")).as_bytes())
    }
}
