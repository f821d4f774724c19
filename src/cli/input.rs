//! The rules and the positions that a command is given.

use super::lines::Lines;
use super::output::Failure;
use crate::rules::{Position, Ruleset, Side};
use std::io;

#[derive(clap::Args, Clone, Copy)]
pub struct Rules {
    /// House rule: a last seed in an own empty pit is stored even if the opposite pit is empty
    #[arg(long)]
    empty_capture: bool,
    /// Seeds in each pit at the start, 3 to 6
    #[arg(long, value_name = "N", default_value = "4", value_parser = with_seeds)]
    seeds: Ruleset,
}

fn with_seeds(text: &str) -> Result<Ruleset, &'static str> {
    let rules = text.parse().ok().and_then(|seeds| Ruleset::STANDARD.with_seeds(seeds));
    rules.ok_or("a game starts with 3 to 6 seeds a pit")
}

impl Rules {
    pub fn ruleset(self) -> Ruleset {
        self.seeds.with_empty_capture(self.empty_capture)
    }
}

#[derive(clap::Args)]
pub struct Positions {
    /// A position, or - to read one a line from standard input [default: the start]
    #[arg(value_name = "POSITION")]
    pub words: Vec<String>,
    #[command(flatten)]
    pub rules: Rules,
}

impl Positions {
    /// Calls `answer` on each position.
    pub fn each(
        &self,
        mut answer: impl FnMut(Position) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut read = |text: &str| answer(text.parse().map_err(Failure::refused)?);
        match &self.words[..] {
            [] => answer(self.rules.ruleset().start(Side::South)),
            [dash] if dash == "-" => each_line(read),
            [name] if std::path::Path::new(name).is_file() => {
                Err(Failure::Refused(format!("{name} is a file: to read it, write - < {name}")))
            }
            words => read(&words.join(" ")),
        }
    }
}

/// Blank lines, a spreadsheet's empty rows and its `sep=;` line, and the fences of pasted Markdown.
fn says_nothing(line: &str) -> bool {
    let is_blank = line.chars().all(|c| c.is_whitespace() || ",;\"".contains(c));
    is_blank || line.starts_with("sep=") || line.starts_with("```")
}

/// Calls `answer` on each line of standard input that says something. One that is refused gets a
/// message, and the rest are still answered.
pub fn each_line(mut answer: impl FnMut(&str) -> Result<(), Failure>) -> Result<(), Failure> {
    let mut result = Ok(());
    for (number, line) in (1u64..).zip(Lines::new(io::stdin().lock())) {
        let line =
            line.map_err(|error| Failure::Broken(format!("cannot read the input: {error}")))?;
        let answered = match line {
            Ok(text) if says_nothing(&text) => Ok(()),
            Ok(text) => answer(&text),
            Err(cause) => Err(Failure::Refused(cause)),
        };
        match answered {
            Ok(()) => {}
            Err(Failure::Refused(cause)) => {
                Failure::Refused(format!("line {number}: {cause}")).tell();
                result = Err(Failure::BadLines);
            }
            Err(Failure::Closed) => break,
            Err(failure) => return Err(failure),
        }
    }
    result
}
