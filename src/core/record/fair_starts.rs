//! Starting positions that favour neither player. docs/rules.md says how they are chosen.
//!
//! A list has a heading and then one start a line: the first player's six pits and the second
//! player's, as base-36 digits. The seeds that are not in a pit are shared equally by the stores.
//!
//! A saved game is known to be fair by its start alone, so a start that was ever dealt stays in some list.

use crate::rules::{HOLES, Hole, Position, Ruleset, Side, Variant};

const KALAH: &str = include_str!("../../../assets/starts-kalah4.txt");
const AVALANCHE: &str = include_str!("../../../assets/starts-avalanche4.txt");
/// Most of these are wins for one side, so they are dealt no more. Games that began from them still count as fair.
const AVALANCHE_RETIRED: &str = include_str!("../../../assets/starts-avalanche4-retired.txt");

/// The first line of a list.
pub const HEADING: &str = "mancala-starts 1";

/// The lines of the starts that these rules deal.
fn lines(rules: Ruleset) -> impl Iterator<Item = &'static str> {
    let list = match rules.variant() {
        variant if rules != variant.standard_rules() => "",
        Variant::Kalah => KALAH,
        Variant::Oware => "",
        Variant::Avalanche => AVALANCHE,
    };
    list.lines().skip(1)
}

pub fn exist_for(rules: Ruleset) -> bool {
    lines(rules).next().is_some()
}

/// Whether a game is dealt one unless the player says otherwise: Avalanche's opening position can be
/// won on the first turn.
pub fn are_default_for(rules: Ruleset) -> bool {
    rules == Variant::Avalanche.standard_rules()
}

/// Whether they are a harder way to play these rules, whose usual start is a win for the first player.
pub fn are_optional_for(rules: Ruleset) -> bool {
    exist_for(rules) && !are_default_for(rules)
}

/// Every start that these rules deal, with South to move.
pub fn all(rules: Ruleset) -> impl Iterator<Item = Position> {
    lines(rules).filter_map(move |line| from_line(rules, line))
}

/// Whether this is or was a fair start, with either side to move.
pub fn contains(rules: Ruleset, position: Position) -> bool {
    let has_equal_stores = position.margin(Side::South) == 0;
    if !has_equal_stores || position.total() != rules.start(Side::South).total() {
        return false;
    }
    let retired = if are_default_for(rules) { AVALANCHE_RETIRED } else { "" };
    to_line(position)
        .is_some_and(|wanted| lines(rules).chain(retired.lines()).any(|line| line == wanted))
}

/// A random fair start with `first` to move, but never the `last` one again.
pub fn deal(
    rules: Ruleset,
    first: Side,
    last: Position,
    rng: &mut fastrand::Rng,
) -> Option<Position> {
    let last = to_line(last);
    let others = || lines(rules).filter(|&line| Some(line) != last.as_deref());
    let index = rng.choice(0..others().count())?;
    let start = from_line(rules, others().nth(index)?)?;
    Some(if first == Side::South { start } else { start.turned_round() })
}

/// Whether South's first turn, with all its extra turns, can store no more than 12 seeds.
pub fn has_short_first_turn(rules: Ruleset, position: Position) -> bool {
    fn stays_within(rules: Ruleset, position: Position, limit: u8) -> bool {
        let mut children = position.legal_moves().flat_map(|pit| position.play(rules, pit));
        position.store(Side::South) <= limit
            && (position.to_move() != Some(Side::South)
                || children.all(|child| stays_within(rules, child, limit)))
    }
    stays_within(rules, position, position.store(Side::South) + 12)
}

/// The pits as a list spells them, unless the game is over or a pit holds more than one digit.
pub fn to_line(position: Position) -> Option<String> {
    position.to_move()?;
    let from_first_seat = position.with_south_to_move();
    pits().map(|hole| char::from_digit(from_first_seat.seeds(hole).into(), 36)).collect()
}

/// The start that a line spells, with South to move.
pub fn from_line(rules: Ruleset, line: &str) -> Option<Position> {
    let (mut counts, mut digits) = ([0; HOLES], line.chars());
    let mut stored = rules.start(Side::South).total();
    for hole in pits() {
        counts[hole.index()] = digits.next()?.to_digit(36)? as u8;
        stored = stored.checked_sub(counts[hole.index()])?;
    }
    if digits.next().is_some() || !stored.is_multiple_of(2) {
        return None;
    }
    for side in Side::ALL {
        counts[Hole::store(side).index()] = stored / 2;
    }
    rules.position(counts, Side::South).ok()
}

fn pits() -> impl Iterator<Item = Hole> {
    Hole::all().filter(|hole| hole.pit().is_some())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    const RULES: Ruleset = Ruleset::STANDARD;

    #[test]
    fn the_list_holds_200_different_boards_with_equal_stores_and_40_seeds_in_play() {
        let starts: HashSet<Position> = all(RULES).collect();
        assert!(starts.len() >= 200);
        assert_eq!(starts.len(), lines(RULES).count());
        for start in starts {
            assert_eq!((start.total(), start.margin(Side::South)), (48, 0), "{start}");
            assert!(start.in_play() >= 40, "{start}");
            assert!(contains(RULES, start) && contains(RULES, start.turned_round()), "{start}");
        }
    }

    #[test]
    fn every_released_start_is_still_known_as_fair() {
        let avalanche = Variant::Avalanche.standard_rules();
        for (rules, list, hash) in
            [(RULES, KALAH, 1_709_834_771), (avalanche, AVALANCHE_RETIRED, 3_279_281_966)]
        {
            let released = || list.lines().skip(1).take(200);
            let bytes = released().flat_map(str::bytes);
            assert_eq!(
                bytes.fold(0u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into())),
                hash
            );
            for start in released().map(|line| from_line(rules, line).unwrap()) {
                assert!(contains(rules, start) && contains(rules, start.turned_round()), "{start}");
            }
        }
    }

    #[test]
    fn avalanche_has_200_different_mirrored_boards_with_a_short_first_turn() {
        let rules = Variant::Avalanche.standard_rules();
        let starts: HashSet<Position> = all(rules).collect();
        assert_eq!((starts.len() >= 200, starts.len()), (true, lines(rules).count()));
        for start in starts {
            let counts = start.counts();
            assert!(counts[..7] == counts[7..] && start.in_play() >= 40, "{start}");
            assert!(!AVALANCHE_RETIRED.contains(&to_line(start).unwrap()), "{start}");
            assert!(has_short_first_turn(rules, start) && contains(rules, start), "{start}");
        }
        assert!(!has_short_first_turn(rules, rules.start(Side::South)));
    }

    #[test]
    fn other_rules_and_other_stores_are_not_fair() {
        let start = all(RULES).next().unwrap();
        assert!(!contains(RULES, RULES.start(Side::South)));
        assert!(!contains(RULES.with_empty_capture(true), start));
        for (south, north) in [(1, -1), (1, 1)] {
            let mut counts = start.counts();
            counts[6] = counts[6].wrapping_add_signed(south);
            counts[13] = counts[13].wrapping_add_signed(north);
            assert!(!contains(RULES, Position::new(counts, Side::South).unwrap()));
        }
    }

    #[test]
    fn every_start_is_dealt_and_none_twice_running() {
        let mut rng = fastrand::Rng::with_seed(1);
        let (mut last, mut seen) = (RULES.start(Side::South), HashSet::new());
        for first in Side::ALL.into_iter().cycle().take(4000) {
            let start = deal(RULES, first, last, &mut rng).unwrap();
            assert!(start.to_move() == Some(first) && start != last.turned_round());
            seen.insert(to_line(start));
            last = start;
        }
        assert_eq!(seen.len(), all(RULES).count());
        assert_eq!(deal(RULES.with_seeds(5).unwrap(), Side::South, last, &mut rng), None);
    }

    #[test]
    fn a_line_that_is_not_a_start_is_refused() {
        for line in
            ["", "44444444444", "4444444444440", "44444444444?", "444444444443", "zzzzzzzzzzzz"]
        {
            assert_eq!(from_line(RULES, line), None, "{line}");
        }
    }
}
