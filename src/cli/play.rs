//! `play`: the position that some moves lead to.

use super::input::{PositionArgs, RuleArgs};
use super::output::{Failure, JsonObject, Output};
use crate::game::{Record, RecordError};
use crate::rules::{NotationError, Pit, Position};

#[derive(clap::Args)]
pub struct Args {
    /// A position, or - to read one a line from standard input [default: the start]; then the
    /// moves, each 1 to 6
    #[arg(value_name = "POSITION MOVE")]
    words: Vec<String>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    output: Output,
}

pub fn run(Args { mut words, rules, output }: Args) -> Result<(), Failure> {
    let is_side = |word: &String| word == "-" || word.chars().all(char::is_alphabetic);
    let position_words = match &words[..] {
        [] => 0,
        [first, ..] if is_moves(first) => 0,
        // Without quotes, the shell makes a word of the side to move.
        [first, second, ..]
            if is_side(second) && first.ends_with(|c: char| c.is_ascii_digit() || c == '>') =>
        {
            2
        }
        _ => 1,
    };
    let moves = read_moves(&words.split_off(position_words).concat()).map_err(Failure::refused)?;
    PositionArgs { words, rules }.each(|start| {
        let mut record = Record::from_position(rules.ruleset()?, start);
        for (number, &pit) in (1..).zip(&moves) {
            let played = record.play(pit);
            played.map_err(|cause| Failure::refused(RecordError::Illegal(number, cause)))?;
        }
        let position = record.position();
        output.print(position, JsonObject::default().with("position", position.to_string()))
    })
}

/// Whether the first word is moves, and not a position. Fourteen numbers are always a position.
fn is_moves(word: &str) -> bool {
    let is_no_position = matches!(word.parse::<Position>(), Err(NotationError::WrongLength(_)));
    word.chars().all(|c| c.is_ascii_digit()) || (is_no_position && read_moves(word).is_ok())
}

fn read_moves(text: &str) -> Result<Vec<Pit>, RecordError> {
    let digits = text.chars().filter(|&c| !c.is_whitespace() && c != ',');
    let read = |(number, digit)| Pit::from_digit(digit).ok_or(RecordError::NotAMove(number));
    (1..).zip(digits).map(read).collect()
}
