//! `play`: the position that some moves lead to.

use super::input::{PositionArgs, RuleArgs};
use super::moves::{MoveList, looks_numbered};
use super::output::{Failure, JsonObject, Output};
use mancala_core::record::Record;
use mancala_core::rules::{NotationError, Position};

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
        [first, ..] if is_moves(first, &words.join(" ")) => 0,
        // Without quotes, the shell makes a word of the side to move.
        [first, second, ..]
            if is_side(second) && first.ends_with(|c: char| c.is_ascii_digit() || c == '>') =>
        {
            2
        }
        _ => 1,
    };
    let moves = MoveList::read(&words.split_off(position_words).join(" "))?;
    PositionArgs { words, rules }.each(|start| {
        let position = moves.play_on(Record::from_position(rules.ruleset()?, start))?.position();
        output.print(position, JsonObject::default().with("position", position.to_string()))
    })
}

/// Whether all the words are moves, and the first is no position. Fourteen numbers are always one.
fn is_moves(first: &str, all: &str) -> bool {
    match first.parse::<Position>() {
        _ if first == "-" => false,
        _ if first.chars().all(|c| c.is_ascii_digit()) => true,
        Err(NotationError::WrongLength(_)) if !first.contains('0') => {
            MoveList::read(first).is_ok() || looks_numbered(all)
        }
        Err(NotationError::NotACount(1) | NotationError::UnknownSide) => {
            MoveList::read(all).is_ok() || looks_numbered(all)
        }
        _ => false,
    }
}
