mod other_games;

use super::super::Attempt;
use super::super::testing::{Oracle, events};
use super::*;
use mancala_core::rules::{Event, Hole};
use std::collections::HashSet;
use std::mem::discriminant;

const STORE: Hole = Hole::store(Side::South);

fn boards_of(variant: Variant) -> impl Iterator<Item = (Lesson, usize)> {
    Lesson::of(variant.standard_rules())
        .into_iter()
        .flat_map(|lesson| (0..Lesson::BOARDS).map(move |board| (lesson, board)))
}

fn drops(events: &[Event]) -> Vec<Hole> {
    Hole::all().filter(|&hole| events.contains(&Event::Drop(hole))).collect()
}

/// The pile that a move captures, and its seeds.
fn taken(events: &[Event]) -> Option<(Hole, u8)> {
    events.iter().find_map(|event| match *event {
        Event::Capture { opposite, seeds: seeds @ 2.., .. } => Some((opposite, seeds - 1)),
        _ => None,
    })
}

fn longest_chain(rules: Ruleset, position: Position) -> usize {
    let again = position.legal_moves().filter(|&pit| earns_turn(rules, position, pit));
    again.map(|pit| 1 + longest_chain(rules, position.play(rules, pit).unwrap())).max().unwrap_or(0)
}

fn earns_turn(rules: Ruleset, position: Position, pit: Pit) -> bool {
    events(rules, position, pit).contains(&Event::ExtraTurn)
}

fn is_true(slip: Slip, record: &Record, pit: Pit) -> bool {
    let (rules, before) = (record.rules(), record.position());
    let (moved, after) = (events(rules, before, pit), before.play(rules, pit).unwrap());
    // No lesson has a lap, so the last hole in the notation's order is the last sown.
    let drops = drops(&moved);
    let last = *drops.last().unwrap();
    let from = Hole::of(Side::South, pit);
    let told = (last, before.seeds(from), (STORE.index() - from.index()) as u8);
    match slip {
        Slip::FellShort { landing, seeds, needed } => {
            (landing, seeds, needed) == told && !drops.contains(&STORE)
        }
        Slip::WentPast { landing, seeds, needed } => {
            (landing, seeds, needed) == told && drops.contains(&STORE) && last != STORE
        }
        Slip::Spoiled(other) => {
            last == STORE
                && drops.contains(&Hole::of(Side::South, other))
                && earns_turn(rules, before, other)
                && !earns_turn(rules, after, other)
                && record.moves().len() + 1 + longest_chain(rules, after) < Lesson::CHAIN
        }
        Slip::NotEmpty(hole) => hole == last && hole.index() < PITS && before.seeds(hole) > 0,
        Slip::NothingOpposite(hole) => {
            let held = before.seeds(hole) + before.seeds(hole.opposite().unwrap());
            hole == last && hole.index() < PITS && held == 0
        }
        Slip::OutsideRow(hole) => hole == last && hole.index() >= PITS,
        Slip::Exposed(Threat { from, pile, seeds }) => {
            let reply = events(rules, after, from.pit().unwrap());
            Some(from.side()) == after.to_move() && taken(&reply) == Some((pile, seeds))
        }
        Slip::GaveAway(seeds) => {
            let given = drops.iter().filter(|hole| hole.side() == Side::North).count();
            let value = Oracle::new(rules).value_of(before, pit);
            seeds > 0 && usize::from(seeds) == given && value <= 0
        }
        _ => false,
    }
}

fn reaches_goal(lesson: Lesson, record: &Record) -> bool {
    let (rules, end) = (record.rules(), record.position());
    let first = events(rules, record.start(), record.moves()[0]);
    match lesson {
        Lesson::Sowing => first.contains(&Event::Drop(STORE)),
        Lesson::ExtraTurn => first.contains(&Event::ExtraTurn),
        Lesson::Chain => {
            record.moves().len() == Lesson::CHAIN
                && record.positions().iter().all(|it| it.to_move() == Some(Side::South))
        }
        Lesson::Capture => taken(&first).is_some(),
        Lesson::Defence => {
            let is_harmless = |pit| taken(&events(rules, end, pit)).is_none();
            longest_chain(rules, end) == 0 && end.legal_moves().all(is_harmless)
        }
        Lesson::Ending => end.outcome() == Some(Outcome::Won(Side::South)),
        _ => false,
    }
}

/// Tries every move at every step, and gives the slips met.
fn explore(lesson: Lesson, attempt: &Attempt) -> Vec<Slip> {
    let (record, mut slips) = (attempt.record(), Vec::new());
    let answer = attempt.answer().expect("every step has a right move");
    for pit in Pit::ALL {
        let mut next = attempt.clone();
        match next.play(pit) {
            Err(cause) => assert_eq!(record.position().play(record.rules(), pit), Err(cause)),
            Ok(Verdict::Wrong(slip)) => {
                assert!(is_true(slip, record, pit), "{lesson:?} {record} {pit}: {slip:?}");
                assert!(next.record() == record && pit != answer);
                slips.push(slip);
            }
            Ok(Verdict::Right(_)) => slips.extend(explore(lesson, &next)),
            Ok(Verdict::Solved(_)) => {
                assert!(reaches_goal(lesson, next.record()), "{lesson:?} {record} {pit}");
                assert_eq!((next.answer(), next.play(pit)), (None, Err(IllegalMove::GameOver)));
            }
        }
    }
    slips
}

#[test]
fn slow_every_lesson_can_be_solved_and_every_explanation_is_true() {
    let mut kinds = HashSet::new();
    for (lesson, board) in boards_of(Variant::Kalah) {
        let slips = explore(lesson, &Attempt::lesson(lesson, board));
        assert!(slips.len() >= 2, "{lesson:?} has too few ways to go wrong");
        kinds.extend(slips.iter().map(discriminant));
    }
    assert_eq!(kinds.len(), 8);
}

#[test]
fn the_defence_names_its_threat() {
    let threat_in = |lesson: Lesson| lesson.threat(Attempt::lesson(lesson, 2).record());
    let threat = threat_in(Lesson::Defence).unwrap();
    assert_eq!((threat.from.index(), threat.pile.index(), threat.seeds), (7, 4, 7));
    assert_eq!(threat_in(Lesson::Capture), None);
}

#[test]
fn lessons_keep_the_ids_that_saves_hold() {
    for (variant, topics) in [
        (Variant::Kalah, "sowing extra chain capture defence ending"),
        (Variant::Oware, "cross take run guard slam feed lap"),
        (Variant::Avalanche, "pick-up extra far twice round"),
    ] {
        let ids = topics.split(' ').map(|topic| format!("{}-{topic}", variant.name()));
        assert_eq!(
            Vec::from_iter(ids),
            Vec::from_iter(Lesson::of(variant.standard_rules()).iter().map(|it| it.id()))
        );
    }
    for lesson in Lesson::ALL {
        assert_eq!(Lesson::from_id(lesson.id()), Some(lesson));
    }
    assert_eq!(Lesson::from_id("a-lesson-of-a-later-version"), None);
}

#[test]
fn no_try_is_passed_by_tapping_where_the_last_answer_was() {
    for lesson in Lesson::ALL {
        let attempt = |board| Attempt::lesson(lesson, board);
        for board in 1..Lesson::BOARDS {
            let verdict = attempt(board).play(attempt(board - 1).answer().unwrap());
            assert!(matches!(verdict, Err(_) | Ok(Verdict::Wrong(_))), "{lesson:?} {board}");
        }
    }
}
