//! The tools that measure and tune the engines, and make their tables. `./build.sh lab` runs them.

mod accuracy;
mod bench;
mod book;
mod costs;
mod course;
mod descent;
mod files;
mod fit;
mod fit_oware;
mod games;
mod journal;
mod ladder;
mod openings;
mod players;
mod reviews;
mod start_list;
mod starts;
mod tree;
mod verify;

use clap::Parser;
use mancala_cli::output::exit_code;
use std::process::ExitCode;

#[derive(Parser)]
#[command(name = "lab")]
enum Command {
    /// Time the endgame table, then solve each position of a table from a cleared search table
    Bench(games::FamilyArgs),
    /// Count how often each level keeps the result of positions where a move can lose it
    Accuracy(accuracy::Args),
    /// Play each of the ladder's rivals against the one before, and rate them and the levels
    Ladder(ladder::MatchArgs),
    /// Play one rival against another, against a level, or against one that is being tried
    Duel(ladder::DuelArgs),
    /// Review games along the ladder: each player's accuracy, and the losses that give a mistake
    Reviews(reviews::Args),
    /// Compose the puzzles of a game's course
    Course(course::Args),
    /// Make the opening book
    Book(book::Args),
    /// Solve the opening positions that games reach most often
    Openings(openings::Args),
    /// Prove the built-in book, against every reply from both seats
    Verify,
    /// Add to a list of fair starts
    Starts(starts::Args),
    /// Prove the built-in fair starts, and Perfect's first move from each in both seats
    VerifyStarts(starts::VerifyArgs),
    /// Check that Perfect's proofs fit their budget in whole games
    Sample(verify::Args),
    /// Print examples for fit-order
    Costs(costs::Args),
    /// Fit the move ordering to the examples on standard input
    FitOrder(fit::Args),
    /// Fit the evaluation to solved positions
    FitValue {
        #[command(flatten)]
        args: fit::Args,
        /// Positions to learn from
        #[arg(long, default_value_t = 1_000_000)]
        count: usize,
    },
    /// Fit Oware's evaluation to the engine's games against itself
    FitOware(fit_oware::Args),
}

fn main() -> ExitCode {
    exit_code(match Command::parse() {
        Command::Bench(args) => bench::run(args),
        Command::Accuracy(args) => accuracy::run(args),
        Command::Ladder(args) => ladder::run(args),
        Command::Duel(args) => ladder::duel(args),
        Command::Reviews(args) => reviews::run(args),
        Command::Course(args) => course::run(args),
        Command::Book(args) => book::run(args),
        Command::Openings(args) => openings::run(args),
        Command::Verify => verify::verify(),
        Command::Starts(args) => starts::run(args),
        Command::VerifyStarts(args) => starts::verify(args),
        Command::Sample(args) => verify::sample(args),
        Command::Costs(args) => costs::run(args),
        Command::FitOrder(args) => fit::order(args),
        Command::FitValue { args, count } => fit::value(args, count),
        Command::FitOware(args) => fit_oware::run(args),
    })
}
