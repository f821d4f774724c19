use crate::*;
use mancala::engine::{Level, MEMORY_WORDS};

const SOLVE: Task = Task::Solve { guess: 0 };
const MIDDLE_GAME: &str = "2,0,8,0,2,0,11,0,1,2,0,10,9,3 N";

fn bookless(words: usize) -> Engine<Vec<u64>> {
    let mut engine = Engine::new(vec![0; words]);
    engine.use_book(false);
    engine
}

fn check_start(engine: &mut Engine<Vec<u64>>, seeds: u8, standard: i8, empty_capture: i8) {
    let start = position(&format!("{0}0,{0}0", format!("{seeds},").repeat(6)));
    for (rules, value) in [(STANDARD, standard), (STANDARD.with_empty_capture(true), empty_capture)]
    {
        assert_eq!(run(engine, rules, start, SOLVE).value(), Some(value), "{start} {rules}");
    }
}

#[test]
fn finds_the_published_values_up_to_three_seeds() {
    let mut engine = bookless(1 << 18);
    for (seeds, standard, empty_capture) in [(1, 2, 2), (2, 6, 10), (3, 2, 2)] {
        check_start(&mut engine, seeds, standard, empty_capture);
    }
}

#[test]
fn solves_avalanches_benchmark_as_cmancala_does() {
    let (mut engine, rules) = (bookless(MEMORY_WORDS), "avalanche4".parse::<Ruleset>().unwrap());
    for row in rows(include_str!("../vectors/bench-avalanche.tsv")) {
        assert_eq!(
            run(&mut engine, rules, rules.parse_position(row[0]).unwrap(), SOLVE).value(),
            row[1].parse().ok(),
            "{}",
            row[0]
        );
    }
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn solves_four_seeds_and_the_benchmark() {
    let mut engine = bookless(MEMORY_WORDS);
    for row in rows(include_str!("../vectors/bench.tsv")) {
        let value = run(&mut engine, STANDARD, position(row[0]), SOLVE).value();
        assert_eq!(value, row[1].parse().ok(), "{}", row[0]);
    }
    check_start(&mut engine, 4, 8, 10);
}

/// Any change to the search, its tables or its weights changes these. If it was meant, make the
/// book again, since which proofs are easy has changed too.
#[test]
fn the_node_counts_are_as_pinned() {
    let perfect = Task::Choose { level: Level::Perfect, seed: 1, from_start: true };
    let tasks = [SOLVE, Task::AtLeast { value: 1 }, Task::Estimate { plies: 10 }, perfect];
    let nodes =
        tasks.map(|task| run(&mut engine(1024), STANDARD, position(MIDDLE_GAME), task).nodes);
    assert_eq!(nodes, [267_332, 112_909, 20_526, 145_715]);
}

#[test]
fn the_size_of_a_slice_changes_nothing() {
    let choose = |level, from_start| Task::Choose { level, seed: 7, from_start };
    for task in [
        Task::Line { guess: 6, plies: 255 },
        Task::Estimate { plies: 9 },
        choose(Level::Medium, true),
        choose(Level::Perfect, true),
        choose(Level::Perfect, false),
    ] {
        let [whole, sliced @ ..] = [u32::MAX, 1, 4099].map(|slice| {
            let mut engine = engine(256);
            engine.start(STANDARD, position(MIDDLE_GAME), task);
            (finish(&mut engine, slice), engine.line().to_vec())
        });
        assert_eq!(sliced, [whole.clone(), whole], "{task:?}");
    }
}

#[test]
fn a_step_keeps_to_its_budget_and_its_bounds_hold() {
    let mut engine = engine(256);
    engine.start(STANDARD, position(MIDDLE_GAME), Task::Solve { guess: -8 });
    let mut before = engine.report();
    while engine.step(100).is_none() {
        let now = engine.report();
        assert!(now.nodes - before.nodes <= 100);
        assert!((before.lower..=2).contains(&now.lower) && (2..=before.upper).contains(&now.upper));
        before = now;
    }
    assert_eq!(engine.report().value(), Some(2));
}

#[test]
fn abandoned_tasks_and_other_rules_leave_the_tables_sound() {
    let (mut engine, at) = (engine(256), position("1,3,0,9,3,0,13,6,1,7,0,1,1,3 N"));
    let house = STANDARD.with_empty_capture(true);
    let house_value = run(&mut bookless(1 << 15), house, at, SOLVE).value();
    assert_eq!(house_value, Some(10));
    for (rules, nodes) in [(house, 50_000), (STANDARD, 777), (house, 3), (STANDARD, 90_000)] {
        engine.start(rules, at, SOLVE);
        engine.step(nodes);
        engine.prepare(rules, nodes);
    }
    assert_eq!(run(&mut engine, house, at, SOLVE).value(), house_value);
    assert_eq!(run(&mut engine, STANDARD, at, SOLVE).value(), Some(2));
}

#[test]
fn the_book_answers_for_the_standard_rules_only() {
    let mut engine = engine(64);
    for first in Side::ALL {
        let report = run(&mut engine, STANDARD, STANDARD.start(first), SOLVE);
        assert_eq!((report.value(), report.pit, report.nodes), (Some(8), Some(pit(3)), 0));
    }
    engine.start(STANDARD.with_empty_capture(true), STANDARD.start(Side::South), SOLVE);
    assert_eq!(engine.step(1000), None);
    engine.use_book(false);
    engine.start(STANDARD, STANDARD.start(Side::South), SOLVE);
    assert_eq!(engine.step(1000), None);
}

#[test]
fn heaps_too_large_for_the_table_are_not_mistaken_for_small_ones() {
    let mut engine = engine(1024);
    for heap in [1, 17, 33] {
        let at = position(&format!("0,0,1,0,0,{heap},0,0,0,0,1,0,0,0 S"));
        let [with, without] =
            [&mut engine, &mut bookless(0)].map(|engine| run(engine, STANDARD, at, SOLVE));
        assert_eq!(with.value(), without.value(), "{at}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn agrees_with_minimax(
        rules in any_rules(),
        at in any_position(10),
        guess: i8,
        words in prop_oneof![0..80usize, 80..3000usize],
        prepared: bool,
    ) {
        let (mut engine, mut minimax) = (bookless(words), Minimax::new(rules));
        engine.prepare(rules, if prepared { u32::MAX } else { 0 });
        let value = minimax.value(at);

        for asked in [value, value + 1, guess] {
            let report = run(&mut engine, rules, at, Task::AtLeast { value: asked });
            prop_assert!((report.lower..=report.upper).contains(&value));
            prop_assert!(report.lower >= asked || report.upper < asked);
            prop_assert!(report.pit.is_none_or(|pit| minimax.worth(at, pit) >= report.lower));
            prop_assert!(report.pit.is_some() || value < asked || at.to_move().is_none());
        }

        let report = run(&mut engine, rules, at, Task::Line { guess, plies: u8::MAX });
        prop_assert_eq!(report.value(), Some(value));
        let mut now = at;
        for &pit in engine.line() {
            prop_assert_eq!(minimax.worth(now, pit), minimax.value(now));
            now = now.play(rules, pit).unwrap();
        }
        prop_assert_eq!(now.to_move(), None);
    }

    #[test]
    fn an_estimate_that_sees_the_end_is_exact(rules in any_rules(), at in any_position(6)) {
        let report = run(&mut engine(0), rules, at, Task::Estimate { plies: u8::MAX });
        prop_assert_eq!(report.estimate.or(report.value()), Some(Minimax::new(rules).value(at)));
    }
}
