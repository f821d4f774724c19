//! How long a tournament will take. The figures are our own guesses, and were not measured in a class.

use crate::matchplay::TimeControl;
use crate::protocol::{Format, TournamentSettings};

/// Each player's turns in a game.
const TURNS: u64 = 20;
/// A round lasts as long as its slowest game, which uses about this share of both clocks.
const PERCENT_USED: u64 = 70;
/// For the seeds' animation, and for a class to settle before the next round.
const SECONDS_BETWEEN: u64 = 150;
const UNTIMED_ROUND_MINUTES: u64 = 10;

/// An odd number needs one more than it has opponents, since someone rests in each.
pub fn rounds_for_all_to_meet(entrants: usize) -> usize {
    entrants.max(2).next_multiple_of(2) - 1
}

pub fn estimated_minutes(settings: &TournamentSettings, rounds: usize) -> u64 {
    let round = match settings.clock {
        Some(TimeControl::Live { seconds, increment }) if !settings.is_wooden => {
            let both_clocks = 2 * (u64::from(seconds) + TURNS * u64::from(increment));
            (both_clocks * PERCENT_USED / 100 + SECONDS_BETWEEN).div_ceil(60)
        }
        _ => UNTIMED_ROUND_MINUTES,
    };
    match settings.format {
        // The games that are running when the time is up are played out.
        Format::Arena => u64::from(settings.length) + round / 2,
        Format::Swiss | Format::AllPlayAll => round * rounds as u64,
    }
}
