//! The game, in a window or a web page.

// Otherwise Windows opens a console beside the window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    mancala::platform::main()
}
