//! The game, in a window or a web page.

fn main() -> std::process::ExitCode {
    mancala::platform::main()
}
