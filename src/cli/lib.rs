//! The `mancala-cli` program.

pub mod best;
pub mod input;
mod lines;
mod matches;
pub mod memory;
mod moves;
mod ogn_file;
pub mod output;
mod perft;
mod play;
mod progress;
mod puzzles;
mod review;
mod solve;
pub mod solver;
mod starts;
mod threads;
pub mod uci;

use clap::Parser;
use std::process::ExitCode;

/// Plays, solves and measures Kalah, Oware and Avalanche.
///
/// A position is 14 counts in sowing order (South's pits and store, then North's) and the side to
/// move: 4,4,4,4,4,4,0,4,4,4,4,4,4,0 S. A move is 1 to 6 from the mover's left.
#[derive(Parser)]
#[command(name = "mancala-cli", version)]
enum Command {
    /// Play moves, and print the position that they lead to
    Play(play::Args),
    /// Count the sequences of sowings of one length
    Perft(perft::Args),
    /// Choose a move as the game's computer player does
    Best(best::Args),
    /// Find the exact value and a best line
    Solve(solve::Args),
    /// Play one level against another, or against an outside program
    Match(matches::Args),
    /// Price each move of a game in seeds, and find its turning point
    Review(review::Args),
    /// Compose puzzles, and print them as the game's puzzle file
    Puzzles(puzzles::Args),
    /// List the fair starts, one a line
    Starts(starts::Args),
    /// Play Oware for another program, in the UCI dialect of Aualé and Aalina
    Uci,
}

/// Runs the program on the process's arguments.
pub fn main() -> ExitCode {
    output::exit_code(match Command::parse() {
        Command::Play(args) => play::run(args),
        Command::Perft(args) => perft::run(args),
        Command::Best(args) => best::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Match(args) => matches::run(args),
        Command::Review(args) => review::run(args),
        Command::Puzzles(args) => puzzles::run(args),
        Command::Starts(args) => starts::run(args),
        Command::Uci => uci::run(),
    })
}
