//! The line that shows how far a long solve has got. Ctrl-C ends the program with what it says.

use super::output::{signed, warn};
use indicatif::{HumanCount, ProgressBar};
use mancala_core::engine::Report;
use mancala_core::rules::Position;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// Nodes between updates of the line. A quick answer shows none.
pub const SLICE: u32 = 4_000_000;
/// The status with which shells say that Ctrl-C ended a program.
const INTERRUPTED: i32 = 130;

fn line() -> MutexGuard<'static, Option<ProgressBar>> {
    static LINE: Mutex<Option<ProgressBar>> = Mutex::new(None);
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn show(position: Position, Report { lower, upper, nodes, .. }: Report) {
    if nodes < SLICE.into() {
        return;
    }
    let (lower, upper, nodes) = (signed(lower), signed(upper), HumanCount(nodes));
    let message = format!("{position}: between {lower} and {upper} after {nodes} nodes");
    static LISTENING: Once = Once::new();
    // Without a handler, Ctrl-C still ends the program, only with no message.
    LISTENING.call_once(|| drop(ctrlc::set_handler(stop)));
    line().get_or_insert_with(ProgressBar::new_spinner).set_message(message);
}

/// Erases the line.
pub fn hide() {
    line().take();
}

fn stop() {
    if let Some(message) = line().take().map(|line| line.message()) {
        warn(format_args!("stopped at {message}"));
    }
    std::process::exit(INTERRUPTED);
}
