//! How long a move takes to play out on a player's screen, which no clock charges for.
//!
//! The figures are upper bounds on those of the game's `Timeline` at the normal speed, and a test
//! holds the two together.

use mancala_core::record::Record;

/// In milliseconds, for one of the record's moves.
pub fn length(record: &Record, ply: usize) -> u64 {
    let before = record.positions()[ply];
    let Ok(summary) = before.summarize(record.rules(), record.moves()[ply]) else { return 0 };
    let drops: u64 = summary.drops.iter().map(|&seeds| u64::from(seeds)).sum();
    let pick_ups: u64 = summary.pick_ups.iter().map(|&pits| u64::from(pits)).sum();
    let pits_taken = summary.taken.iter().filter(|&&seeds| seeds > 0).count() as u64;
    let passes_half = before.sure_winner().is_none() && summary.after.sure_winner().is_some();
    let if_so = |is_so: bool, millis: u64| if is_so { millis } else { 0 };

    let sowing = 140 + 235 * drops + 400 * pick_ups + if_so(summary.seeds > 11, 450);
    let capture = if_so(summary.capture.is_some(), 1_640) + if_so(pits_taken > 0, 280);
    let motion = sowing + capture + 780 * pits_taken + if_so(summary.is_grand_slam, 1_700);
    motion.min(6_300) + if_so(summary.extra_turn, 720) + if_so(passes_half, 1_000) + 50
}
