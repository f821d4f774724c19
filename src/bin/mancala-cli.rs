//! Plays, solves and measures Kalah from the command line.

fn main() -> std::process::ExitCode {
    mancala::cli::main()
}
