use super::super::testing::{Oracle, any_position, any_rules, engine, events};
use super::*;
use crate::rules::Event;
use fastrand::Rng;
use std::collections::HashSet;
use std::mem::discriminant;

/// The hint when time is up after so many steps of 20 nodes.
fn hint(rules: Ruleset, position: Position, steps: u32) -> Hint {
    let (mut search, mut engine) = (HintSearch::new(rules, position).unwrap(), engine());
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
            Prospect::LooksBest => steps < 12,
        };
        assert!(is_true, "{rules} {position}: {pit} {prospect:?}");
        kinds.insert(discriminant(&prospect));
    }
    assert_eq!(kinds.len(), 5);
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
fn a_finished_game_has_no_hint() {
    let position = "0,0,0,0,0,0,24,0,0,0,0,0,0,24 -".parse().unwrap();
    assert!(HintSearch::new(Ruleset::STANDARD, position).is_none());
}
