use super::super::testing::{Oracle, any_position, any_rules, engine, events};
use super::*;
use fastrand::Rng;
use mancala_core::engine::MEMORY_WORDS;
use mancala_core::rules::Event;
use mancala_core::rules::Side;
use std::collections::HashSet;
use std::mem::discriminant;

/// The hint when its proof is cut short after so many steps of 20 nodes.
fn hint(rules: Ruleset, position: Position, steps: u32) -> Hint {
    let (mut search, mut engine) =
        (HintSearch::new(Record::from_position(rules, position)).unwrap(), engine());
    search.stages[1].hurried_nodes = 0;
    let mut proving = 0;
    loop {
        proving += u32::from(search.stage > 0);
        if proving >= steps {
            search.hurry();
        }
        if let Some(hint) = search.step(&mut engine, 20) {
            return hint;
        }
    }
}

/// Every pile that the mover can capture in this turn, and what it then holds.
fn captures(rules: Ruleset, position: Position) -> Vec<(Hole, u8)> {
    let mut found = Vec::new();
    for pit in position.legal_moves() {
        for event in events(rules, position, pit) {
            match event {
                Event::Capture { opposite, seeds: seeds @ 2.., .. } => {
                    found.push((opposite, seeds - 1));
                }
                Event::ExtraTurn => {
                    found.extend(captures(rules, position.play(rules, pit).unwrap()))
                }
                _ => {}
            }
        }
    }
    found
}

#[test]
fn every_reason_is_true_of_its_move() {
    let (mut rng, mut kinds) = (Rng::with_seed(1), HashSet::new());
    for round in 0..20_000 {
        let rules = any_rules(&mut rng);
        let position = any_position(&mut rng, 2 + (round % 48) as u8);
        let mover = position.to_move().unwrap();
        for pit in position.legal_moves() {
            let (events, context) = (events(rules, position, pit), format!("{position} {pit}"));
            let captured = events.iter().find_map(|event| match *event {
                Event::Capture { seeds, .. } => Some(seeds),
                _ => None,
            });
            let reason = reason(rules, position, pit);
            kinds.insert(reason.as_ref().map(discriminant));
            match reason {
                None => assert!(captured.is_none() && !events.contains(&Event::ExtraTurn)),
                Some(Reason::OnlyMove) => assert_eq!(position.legal_moves().count(), 1),
                Some(Reason::Defence(_) | Reason::Stores(_)) => panic!("not of Kalah: {context}"),
                Some(Reason::ExtraTurn) => assert!(events.contains(&Event::ExtraTurn)),
                Some(Reason::Capture(seeds)) => assert_eq!(captured, Some(seeds), "{context}"),
                Some(Reason::Rescue { pile, seeds }) => {
                    assert_eq!((pile.side(), position.seeds(pile)), (mover, seeds), "{context}");
                    let passed = Position::new(position.counts(), mover.other()).unwrap();
                    assert!(captures(rules, passed).iter().any(|it| it.0 == pile), "{context}");
                    let left = captures(rules, position.play(rules, pit).unwrap());
                    assert!(left.iter().all(|it| it.0 != pile && it.1 < seeds), "{context}");
                }
            }
        }
    }
    assert_eq!(kinds.len(), 5);
}

#[test]
fn every_prospect_is_true_whenever_time_is_up() {
    let (mut rng, mut kinds) = (Rng::with_seed(2), HashSet::new());
    let mut oracles = [false, true].map(|on| Oracle::new(Ruleset::STANDARD.with_empty_capture(on)));
    for _ in 0..400 {
        let (rules, position) = (any_rules(&mut rng), any_position(&mut rng, 10));
        let oracle = &mut oracles[usize::from(rules.empty_capture())];
        let steps = if rng.bool() { u32::MAX } else { rng.u32(..12) };
        let Hint { pit, prospect, .. } = hint(rules, position, steps);
        let (best, got) =
            (oracle.value(position, position.perspective()), oracle.value_of(position, pit));
        let is_true = match prospect {
            Prospect::WinsBy(seeds) => seeds > 0 && [best, got] == [seeds as i8; 2],
            Prospect::WinsByAtLeast(seeds) => seeds > 0 && got >= seeds as i8 && steps < 12,
            Prospect::HoldsDraw => [best, got] == [0; 2],
            Prospect::LosesLeast(seeds) => seeds > 0 && [best, got] == [-(seeds as i8); 2],
            Prospect::Loses => best < 0 && steps < 12,
            Prospect::LooksBest => steps < 12,
        };
        assert!(is_true, "{rules} {position}: {pit} {prospect:?}");
        kinds.insert(discriminant(&prospect));
    }
    assert_eq!(kinds.len(), 6);
}

#[test]
fn a_hint_hurried_at_once_still_looks_ahead() {
    let position = "1,0,5,5,5,5,0,5,5,5,5,20,5,0 S".parse().unwrap();
    let Hint { pit, reason, prospect } = hint(Ruleset::STANDARD, position, 0);
    assert_eq!(
        (pit.number(), reason, prospect),
        (1, Some(Reason::Capture(21)), Prospect::LooksBest)
    );
}

#[test]
fn a_small_ending_is_proven_even_if_time_is_up_before_the_search_begins() {
    let mut rng = Rng::with_seed(3);
    for in_play in (2..=12).cycle().take(110) {
        let (rules, position) = (any_rules(&mut rng), any_position(&mut rng, in_play));
        let [hurried, unhurried] = [true, false].map(|hurried| {
            let (mut search, mut engine) =
                (HintSearch::new(Record::from_position(rules, position)).unwrap(), engine());
            if hurried {
                search.hurry();
            }
            std::iter::repeat_with(|| search.step(&mut engine, 2000)).flatten().next().unwrap()
        });
        assert_ne!(hurried.prospect, Prospect::LooksBest, "{rules} {position}");
        assert_eq!(hurried, unhurried, "{rules} {position}");
    }
}

#[test]
fn a_small_ending_is_proven_while_a_large_endgame_table_is_half_built() {
    let (rules, mut engine) = (Ruleset::STANDARD, Engine::new(vec![0; MEMORY_WORDS]));
    // A long proof is dropped in the middle of the layer that it began to build.
    let middle_game = "2,5,5,1,6,0,3,5,0,6,6,1,6,2 S".parse().unwrap();
    engine.start(rules, middle_game, Task::Solve { guess: 0 });
    let mut is_building = || {
        let searched = engine.report().nodes;
        assert_eq!(engine.step(200_000), None);
        engine.report().nodes == searched
    };
    while !is_building() {}

    let position = "0,0,0,1,2,1,5,0,1,0,0,0,0,30 S".parse().unwrap();
    let mut search = HintSearch::new(Record::from_position(rules, position)).unwrap();
    search.hurry();
    let hint = std::iter::repeat_with(|| search.step(&mut engine, 2000)).flatten().next().unwrap();
    let loss = Oracle::new(rules).value(position, position.perspective()).unsigned_abs();
    assert_eq!(hint.prospect, Prospect::LosesLeast(loss));
}

#[test]
fn a_finished_game_has_no_hint() {
    let position = "0,0,0,0,0,0,24,0,0,0,0,0,0,24 -".parse().unwrap();
    assert!(HintSearch::new(Record::from_position(Ruleset::STANDARD, position)).is_none());
}

/// Each reason is judged from the events of the moves, under the set's own rules.
#[test]
fn every_reason_is_true_under_house_rules_mangala_and_ouri() {
    fn takings(rules: Ruleset, position: Position, pit: Pit) -> Vec<(Hole, u8)> {
        let taking = |event| match event {
            Event::Capture { opposite: from, seeds, .. } | Event::Take { from, seeds } => {
                Some((from, seeds))
            }
            _ => None,
        };
        events(rules, position, pit).into_iter().filter_map(taking).collect()
    }
    fn piles_in_reach(rules: Ruleset, position: Position, attacker: Option<Side>) -> Vec<Hole> {
        let of_move = |pit| {
            let later = piles_in_reach(rules, position.play(rules, pit).unwrap(), attacker);
            takings(rules, position, pit)
                .into_iter()
                .filter(|it| it.1 > 1)
                .map(|it| it.0)
                .chain(later)
        };
        position
            .legal_moves()
            .filter(|_| position.to_move() == attacker)
            .flat_map(of_move)
            .collect()
    }
    let (mut rng, mut kinds) = (Rng::with_seed(1), HashSet::new());
    for (round, name) in
        (0..6_000).zip("mangala4 ouri4 kalah4n kalah4pt kalah4ep".split(' ').cycle())
    {
        let rules: Ruleset = name.parse().unwrap();
        let position = any_position(&mut rng, 2 + (round % 47) as u8).counts();
        let [position, passed] = Side::ALL.map(|side| rules.position(position, side).unwrap());
        for pit in position.legal_moves() {
            let (after, context) =
                (position.play(rules, pit).unwrap(), format!("{rules} {position} {pit}"));
            let [before, left] =
                [passed, after].map(|it| piles_in_reach(rules, it, Some(Side::North)));
            let captured: u8 = takings(rules, position, pit).iter().map(|it| it.1).sum();
            let reason = reason(rules, position, pit);
            kinds.insert(reason.as_ref().map(discriminant));
            let is_true = match reason {
                None => captured == 0 && after.to_move() != Some(Side::South),
                Some(Reason::OnlyMove) => position.legal_moves().count() == 1,
                Some(Reason::ExtraTurn) => after.to_move() == Some(Side::South),
                Some(Reason::Capture(seeds)) => seeds == captured,
                Some(Reason::Rescue { pile, seeds }) => {
                    position.seeds(pile) == seeds && before.contains(&pile) && !left.contains(&pile)
                }
                Some(Reason::Defence(_)) => !before.is_empty() && left.is_empty(),
                Some(Reason::Stores(seeds)) => {
                    after.store(Side::South) >= position.store(Side::South) + seeds
                }
            };
            assert!(is_true, "{context}: {reason:?}");
        }
    }
    assert_eq!(kinds.len(), 6);
}
