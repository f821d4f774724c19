//! The rules and the positions that a command is given.

use super::lines::{Lines, decode};
use super::output::Failure;
use mancala_core::rules::{NotationError, Position, Ruleset, Side};
use std::io;

#[derive(clap::Args, Clone, Copy)]
pub struct RuleArgs {
    /// The game and its house rules, like kalah4, kalah5ept, oware4, avalanche4, mangala4 or ouri4 [default: kalah4]
    #[arg(long, value_name = "RULES", value_parser = named, conflicts_with = "seeds")]
    rules: Option<Ruleset>,
    /// House rule of Kalah: a last seed in an own empty pit is stored even if the opposite pit is empty
    #[arg(long)]
    empty_capture: bool,
    /// Seeds in each pit at the start, 3 to 6
    #[arg(long, value_name = "N", default_value = "4", value_parser = with_seeds)]
    seeds: Ruleset,
}

fn named(text: &str) -> Result<Ruleset, NotationError> {
    text.trim().to_ascii_lowercase().parse()
}

fn with_seeds(text: &str) -> Result<Ruleset, &'static str> {
    let rules = text.parse().ok().and_then(|seeds| Ruleset::STANDARD.with_seeds(seeds));
    rules.ok_or("a game starts with 3 to 6 seeds a pit")
}

impl RuleArgs {
    /// Whether `--rules` names other rules than these.
    pub fn names_other_than(self, rules: Ruleset) -> bool {
        self.rules.is_some() && self.ruleset().ok() != Some(rules)
    }

    pub fn ruleset(self) -> Result<Ruleset, Failure> {
        let named = self.rules.unwrap_or(self.seeds);
        let rules = named.with_empty_capture(self.empty_capture || named.empty_capture());
        if self.empty_capture && (!rules.empty_capture() || !named.has_captures()) {
            return Err(Failure::Refused(format!(
                "--empty-capture is Kalah's, and not for {named}"
            )));
        }
        Ok(rules)
    }
}

#[derive(clap::Args)]
pub struct PositionArgs {
    /// A position, or - to read one a line from standard input [default: the start]
    #[arg(value_name = "POSITION")]
    pub words: Vec<String>,
    #[command(flatten)]
    pub rules: RuleArgs,
}

impl PositionArgs {
    /// Calls `answer` on each position.
    pub fn each(
        &self,
        mut answer: impl FnMut(Position) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let rules = self.rules.ruleset()?;
        let mut read = |text: &str| answer(rules.parse_position(text).map_err(Failure::refused)?);
        match &self.words[..] {
            [] => answer(rules.start(Side::South)),
            [dash] if dash == "-" => each_line(read),
            [name] if std::path::Path::new(name).is_file() => {
                Err(Failure::Refused(format!("{name} is a file: to read it, write - < {name}")))
            }
            words => read(&words.join(" ")),
        }
    }
}

/// Blank lines, a spreadsheet's empty rows and its `sep=;` line, and the fences of pasted Markdown.
fn is_filler(line: &str) -> bool {
    let is_blank = line.chars().all(|c| c.is_whitespace() || ",;\"".contains(c));
    is_blank || line.starts_with("sep=") || line.starts_with("```")
}

/// Calls `answer` on each line of standard input that is not filler. One that is refused gets a
/// message, and the rest are still answered.
pub fn each_line(mut answer: impl FnMut(&str) -> Result<(), Failure>) -> Result<(), Failure> {
    let mut result = Ok(());
    let broken = |error| Failure::Broken(format!("cannot read the input: {error}"));
    let mut lines = Lines::new(decode(io::stdin().lock()).map_err(broken)?);
    for number in 1u64.. {
        let Some(line) = lines.read().map_err(broken)? else { break };
        let answered = match line {
            Ok(text) if is_filler(&text) => Ok(()),
            Ok(text) => answer(&text),
            Err(cause) => Err(Failure::Refused(cause)),
        };
        match answered {
            Ok(()) => {}
            Err(Failure::Refused(cause)) => {
                Failure::Refused(format!("line {number}: {cause}")).report();
                result = Err(Failure::BadLines);
            }
            Err(Failure::Closed) => break,
            Err(failure) => return Err(failure),
        }
    }
    result
}
