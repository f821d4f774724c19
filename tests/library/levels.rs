use crate::*;
use mancala::engine::Level;
use std::cmp::Ordering;
use std::collections::BTreeSet;

/// The move of a level that is given no time at all.
fn hurried(
    engine: &mut Engine<Vec<u64>>,
    rules: Ruleset,
    at: Position,
    level: Level,
    seed: u64,
) -> Report {
    engine.start(rules, at, Task::Choose { level, seed, from_start: true });
    engine.hurry();
    finish(engine, 5000)
}

#[test]
fn hard_looks_ten_plies_ahead_with_no_time_and_further_with_some() {
    let (mut engine, start) = (engine(0), STANDARD.start(Side::South));
    assert_eq!(hurried(&mut engine, STANDARD, start, Level::Hard, 0).depth, 10);
    engine.start(STANDARD, start, Task::Choose { level: Level::Hard, seed: 0, from_start: true });
    assert_eq!(engine.step(1_000_000), None);
    engine.hurry();
    assert!(engine.step(0).unwrap().depth > 12);
}

#[test]
fn every_level_varies_its_moves_by_the_seed() {
    // Both moves are worth the same, and look it at any depth.
    let (mut engine, at) = (engine(64), position("0,0,0,1,1,0,16,0,0,3,0,0,3,24 S"));
    for &level in Level::ALL {
        let mut choose = |seed| {
            run(&mut engine, STANDARD, at, Task::Choose { level, seed, from_start: true }).pit
        };
        assert_eq!(choose(3), choose(3));
        assert!((0..40).map(choose).collect::<BTreeSet<_>>().len() > 1, "{level:?}");
    }
}

#[test]
fn hard_opens_with_either_winning_move() {
    let (mut engine, start) = (engine(0), STANDARD.start(Side::South));
    let pits =
        (0..20).flat_map(|seed| hurried(&mut engine, STANDARD, start, Level::Hard, seed).pit);
    assert_eq!(BTreeSet::from_iter(pits), [pit(3), pit(6)].into());
}

#[test]
fn perfect_opens_at_once_with_either_winning_move() {
    let (mut engine, start) = (engine(0), STANDARD.start(Side::North));
    let reports: Vec<_> =
        (0..20).map(|seed| hurried(&mut engine, STANDARD, start, Level::Perfect, seed)).collect();
    assert!(reports.iter().all(|report| report.nodes == 0));
    assert_eq!(
        BTreeSet::from_iter(reports.iter().flat_map(|report| report.pit)),
        [pit(3), pit(6)].into()
    );
}

#[test]
fn perfect_keeps_every_known_result_with_no_time() {
    let mut engine = engine(1024);
    for row in rows(include_str!("../vectors/solved.tsv")) {
        let report = hurried(&mut engine, STANDARD, position(row[0]), Level::Perfect, 0);
        let worth: i8 =
            row[2].split(',').nth(report.pit.unwrap().index()).unwrap().parse().unwrap();
        let result = row[1].parse::<i8>().unwrap().cmp(&0);
        assert_eq!((report.result(), worth.cmp(&0)), (Some(result), result), "{}", row[0]);
    }
}

#[test]
fn perfect_stops_on_time_and_claims_nothing_when_it_is_not_bound_to_prove() {
    let five = STANDARD.with_seeds(5).unwrap();
    let set_up = position("3,5,4,4,4,4,0,4,4,4,4,5,3,0 S");
    for (rules, at, from_start) in
        [(five, five.start(Side::South), true), (STANDARD, set_up, false)]
    {
        let mut engine = engine(64);
        engine.start(rules, at, Task::Choose { level: Level::Perfect, seed: 0, from_start });
        assert_eq!(engine.step(400_000), None);
        engine.hurry();
        let report = engine.step(0).unwrap();
        assert!(report.pit.is_some() && report.depth >= 10);
        assert_eq!(report.result(), None);
    }
}

/// How many sixtieths of the replies to a move keep the opponent's win, if it passes the turn.
fn ease(minimax: &mut Minimax, at: Position, pit: Pit) -> Option<usize> {
    let next = at.play(minimax.0, pit).unwrap();
    let winning = next.legal_moves().filter(|&reply| minimax.worth(next, reply) > 0).count();
    (next.to_move() == at.to_move().map(Side::other))
        .then(|| 60 * winning / next.legal_moves().count())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn perfect_takes_the_margin_and_when_lost_sets_the_hardest_problem(
        rules in any_rules(),
        at in any_position(10),
        seed: u64,
    ) {
        prop_assume!(at.legal_moves().count() > 1);
        let task = Task::Choose { level: Level::Perfect, seed, from_start: false };
        let (report, mut minimax) = (run(&mut engine(16), rules, at, task), Minimax::new(rules));
        let (chosen, value) = (report.pit.unwrap(), minimax.value(at));
        prop_assert_eq!((report.value(), minimax.worth(at, chosen)), (Some(value), value));
        if let (Some(Ordering::Less), Some(least)) = (report.result(), ease(&mut minimax, at, chosen)) {
            for pit in at.legal_moves() {
                let is_equal = minimax.worth(at, pit) == value;
                prop_assert!(!is_equal || ease(&mut minimax, at, pit).is_none_or(|ease| ease >= least));
            }
        }
    }
}

#[test]
fn levels_are_read_by_name_in_any_case() {
    let names: Vec<&str> = Level::ALL.iter().map(|level| level.name()).collect();
    assert_eq!(names, ["easy", "medium", "hard", "perfect"]);
    assert_eq!(["Medium", "random"].map(|name| name.parse().ok()), [Some(Level::Medium), None]);
}
