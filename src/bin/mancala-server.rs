//! The server of the site and of online games.

fn main() -> std::process::ExitCode {
    mancala::server::main()
}
