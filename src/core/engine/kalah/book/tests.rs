use super::*;
use crate::engine::{Engine, MEMORY_WORDS, Task};

const RULES: Ruleset = Ruleset::STANDARD;

/// Each position of the openings, with its value and its best move.
fn openings() -> Vec<(Position, i8, Pit)> {
    let (mut bytes, mut positions) = (OPENINGS[2..].iter(), Vec::new());
    walk(&mut bytes, Ruleset::STANDARD.start(Side::South), Tree::Openings, &mut |position| {
        positions.push(position);
        false
    });
    assert_eq!(bytes.len(), 0);
    let with_entry = |position| {
        let entry = find_in(OPENINGS, &[Tree::Openings], position).unwrap();
        (position, entry.value, entry.best)
    };
    positions.into_iter().map(with_entry).collect()
}

/// The position after a move, and the factor that makes its value the mover's.
fn after(position: Position, pit: Pit) -> (Position, i8) {
    let next = position.play(RULES, pit).unwrap();
    (next, if next.perspective() == position.perspective() { 1 } else { -1 })
}

fn prove_again(entries: impl Iterator<Item = (Position, i8, Pit)>) {
    let mut engine = Engine::new(vec![0; MEMORY_WORDS]);
    engine.use_book(false);
    let mut solve = |position: Position, guess| {
        engine.start(RULES, position, Task::Solve { guess });
        std::iter::repeat_with(|| engine.step(u32::MAX)).flatten().next().unwrap().lower
    };
    for (position, value, best) in entries {
        let (next, sign) = after(position, best);
        assert_eq!(solve(next, value * sign) * sign, value, "{position}");
        assert_eq!(solve(position, value), value, "{position}");
    }
}

#[test]
fn the_openings_agree_with_each_other_and_with_the_book() {
    let (mut best_moves, mut in_book) = (0, 0);
    for (position, value, best) in openings() {
        if let Some(entry) = find(position) {
            assert_eq!(entry.value, value, "{position}");
            in_book += 1;
        }
        assert!(position.legal_moves().any(|pit| pit == best), "{position}");
        for pit in position.legal_moves() {
            let (next, sign) = after(position, pit);
            let Some((worth, _)) = find_value(next) else { continue };
            assert!(worth * sign <= value && (pit != best || worth * sign == value), "{position}");
            best_moves += u32::from(pit == best);
        }
        assert_eq!(find_value(position.under(RULES.with_empty_capture(true))), None);
    }
    assert!(best_moves > 500 && in_book > 50, "{best_moves} {in_book}");
}

#[test]
fn the_smallest_openings_are_proven_again() {
    let mut entries = openings();
    entries.sort_by_key(|(position, ..)| position.in_play());
    prove_again(entries.into_iter().take(5));
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn one_opening_in_forty_is_proven_again() {
    prove_again(openings().into_iter().skip(20).step_by(40));
}
