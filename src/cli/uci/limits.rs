//! Reads the words after `go`.

use mancala_core::engine::Level;
use mancala_core::rules::Side;
use std::time::Duration;

/// Of the clock, this many milliseconds are kept for the pipes and the other program.
const SPARE_MILLIS: u64 = 50;
/// With no `movestogo`, the clock is always shared among this many moves.
const USUAL_MOVES_TO_GO: u64 = 40;

/// A search ends at the first of these that it reaches.
pub struct Limits {
    pub depth: Option<u64>,
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
}

impl Limits {
    /// South has White's clock, `wtime`.
    pub fn read(words: &[&str], mover: Side) -> Limits {
        let number = |name: &str| {
            let word = words.iter().skip_while(|&&word| word != name).nth(1)?;
            // A clock that has run out may be sent as less than nothing.
            word.parse::<i64>().ok().map(|number| number.max(0).unsigned_abs())
        };
        let [clock, increment] = [["wtime", "winc"], ["btime", "binc"]][mover.index()].map(number);
        let from_clock = clock.map(|clock| {
            let moves = number("movestogo").filter(|&it| it > 0).unwrap_or(USUAL_MOVES_TO_GO);
            let left = clock.saturating_sub(SPARE_MILLIS);
            // The increment comes only once the move is made.
            (left / moves + increment.unwrap_or(0)).min(left - left / 4)
        });
        let (depth, nodes) = (number("depth"), number("nodes"));
        let usual = depth.or(nodes).is_none().then_some(Level::Perfect.thinking_millis().into());
        let millis = number("movetime").into_iter().chain(from_clock).min().or(usual);
        Limits { depth, nodes, time: millis.map(Duration::from_millis) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_takes_its_share_of_the_movers_clock() {
        for (words, south, north) in [
            ("", Some(1_000), Some(1_000)),
            ("depth 5", None, None),
            ("wtime 40050 btime 4050", Some(1_000), Some(100)),
            ("wtime 40050 btime 450 winc 2000 binc 2000", Some(3_000), Some(300)),
            ("wtime 10050 btime -3 movestogo 5", Some(2_000), Some(0)),
            ("wtime 1050 btime 1050 movestogo 1 depth 30", Some(750), Some(750)),
            ("movetime 500 wtime 40050 btime 4050", Some(500), Some(100)),
        ] {
            let words: Vec<&str> = words.split(' ').collect();
            let millis = |side| Limits::read(&words, side).time.map(|it| it.as_millis());
            assert_eq!(Side::ALL.map(millis), [south, north], "{words:?}");
        }
    }
}
