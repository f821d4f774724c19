use super::super::testing::{Oracle, any_position, any_rules, engine};
use super::*;
use fastrand::Rng;
use mancala_core::rules::Position;
use mancala_core::rules::Ruleset;

/// Where a line leads, if it has a whole turn, and is as long as it should be.
fn follow(rules: Ruleset, start: Position, line: &[Pit]) -> Position {
    let mut game = Record::from_position(rules, start);
    line.iter().for_each(|&pit| game.play(pit).unwrap());
    assert!(game.positions().iter().any(|it| it.to_move() != start.to_move()), "{game}");
    assert!(line.len() >= LINE_PLIES || game.position().to_move().is_none(), "{game}");
    game.position()
}

#[test]
fn each_pit_gets_an_estimate_and_then_its_value_and_best_line() {
    let mut rng = Rng::with_seed(1);
    let mut oracles = [false, true].map(|on| Oracle::new(Ruleset::STANDARD.with_empty_capture(on)));
    let (mut estimates, mut longest) = (0, 0);
    for _ in 0..150 {
        let (rules, position) = (any_rules(&mut rng), any_position(&mut rng, 10));
        let oracle = &mut oracles[usize::from(rules.empty_capture())];
        let (mut analysis, mut engine) =
            (Analysis::new(Record::from_position(rules, position)), engine());
        while !analysis.is_finished() {
            let progress = analysis.progress();
            analysis.step(&mut engine, 1_000);
            assert!(analysis.progress() >= progress);
            for pit in Pit::ALL {
                let Some(Choice { value, line }) = analysis.choice(pit) else { continue };
                let end = follow(rules, position, line);
                assert_eq!(line[0], pit);
                if let Value::Exact(value) = *value {
                    assert_eq!(value, oracle.value_of(position, pit), "{position} {pit}");
                    assert_eq!(
                        value,
                        oracle.value(end, position.perspective()),
                        "{position} {pit}"
                    );
                }
                estimates += u32::from(!value.is_exact());
                longest = longest.max(line.len());
            }
        }
        let is_exact = |&pit: &Pit| analysis.choice(pit).is_some_and(|it| it.value.is_exact());
        assert!(Pit::ALL.into_iter().filter(is_exact).eq(position.legal_moves()), "{position}");
        assert_eq!(analysis.progress(), 100);
    }
    assert!(estimates > 0 && longest >= 4, "{estimates} {longest}");
}

#[test]
fn a_position_too_large_to_solve_keeps_its_estimates() {
    let position: Position = "0,0,0,0,0,1,0,12,12,12,12,12,11,0 N".parse().unwrap();
    let rules = Ruleset::STANDARD;
    let mut analysis = Analysis {
        rounds: [ROUNDS[0], 1, 2],
        ..Analysis::new(Record::from_position(rules, position))
    };
    let mut engine = engine();
    while !analysis.step(&mut engine, 5_000) {}
    for pit in Pit::ALL {
        let Choice { value, line } = analysis.choice(pit).unwrap();
        follow(rules, position, line);
        assert!(!value.is_exact());
    }
}

#[test]
fn a_finished_game_has_no_choices() {
    let position = "0,0,0,0,0,0,24,0,0,0,0,0,0,24 -".parse().unwrap();
    let mut analysis = Analysis::new(Record::from_position(Ruleset::STANDARD, position));
    assert!(analysis.step(&mut engine(), 1));
    assert!(Pit::ALL.iter().all(|&pit| analysis.choice(pit).is_none()));
}

#[test]
fn progress_follows_the_budget_of_the_game_analysed() {
    for (rules, percent) in [("avalanche4", 0), ("avalanche5", 9), ("oware4", 28)] {
        let game = Record::new(rules.parse().unwrap(), Side::South);
        let after_two_rounds = Analysis { done: 2 * PITS, ..Analysis::new(game) };
        assert_eq!(after_two_rounds.progress(), percent, "{rules}");
    }
}
