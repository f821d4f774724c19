//! A file of Oware games, as a command reads it.

use super::lines::decode;
use super::output::{Failure, warn};
use mancala_core::record::Record;
use mancala_core::record::ogn::{self, OgnError, OgnGame};
use std::{fs::File, io::Read, path::Path};

/// Whether a word on the command line is meant as a file, and not as moves.
pub fn is_named(word: &str) -> bool {
    let could_be_moves = word.chars().all(|symbol| symbol.is_ascii_digit());
    word.to_ascii_lowercase().ends_with(".ogn") || (!could_be_moves && Path::new(word).is_file())
}

/// Calls `answer` on each game. One that is refused gets a message, and the rest are still answered.
pub fn each_game(
    name: &str,
    mut answer: impl FnMut(Record) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut bytes = Vec::new();
    (File::open(name).and_then(decode))
        .and_then(|file| file.take(ogn::MAX_LENGTH as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::Broken(format!("cannot read {name}: {error}")))?;
    let games = ogn::read(&String::from_utf8_lossy(&bytes))
        .map_err(|error| Failure::Refused(format!("{name}: {}", describe(error))))?;
    let mut result = Ok(());
    for (number, game) in (1..).zip(games) {
        let say = |message: String| warn(format_args!("{name}, game {number}: {message}"));
        let game = game.map_err(|error| Failure::Refused(describe(error)));
        let answered = game.and_then(|OgnGame { record, moves_after_end, .. }| {
            if moves_after_end > 0 {
                let last = record.moves().len();
                say(format!(
                    "the game ends with move {last}, \
                     and what follows ({moves_after_end} more) is left out"
                ));
            }
            answer(record)
        });
        match answered {
            Ok(()) => {}
            Err(Failure::Refused(cause)) => {
                say(cause);
                result = Err(Failure::BadLines);
            }
            Err(Failure::Closed) => break,
            Err(failure) => return Err(failure),
        }
    }
    result
}

fn describe(error: OgnError) -> String {
    match error {
        OgnError::TooLong => format!("longer than {} KB", ogn::MAX_LENGTH / 1000),
        OgnError::NotText => "it is not text".into(),
        OgnError::TooDeep => format!("variations lie more than {} deep", ogn::MAX_NESTING),
        OgnError::NoGame => "it holds no game".into(),
        OgnError::Unclosed(bracket) => format!("a {bracket} is never closed"),
        OgnError::Variant(name) => format!("the variant is {name}, and only Oware Abapa is played"),
        OgnError::BadFen => "the FEN is not twelve pits, two stores and S or N, joined by -".into(),
        OgnError::NotAMove(number, symbol) => {
            format!("move {number} is {symbol:?}, and not a pit from A to F or a to f")
        }
        OgnError::OutOfTurn(number, letter) => {
            format!("move {number} ({letter}) is illegal: it is the other side's turn")
        }
        OgnError::Illegal(number, letter, cause) => {
            format!("move {number} ({letter}) is illegal: {cause}")
        }
    }
}
