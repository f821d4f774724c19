use super::super::testing::{Oracle, assessed, beginners_game, ending_of};
use super::*;
use fastrand::Rng;
use mancala_core::rules::Variant;

#[test]
fn slow_what_is_claimed_of_a_drill_holds_in_a_plain_search() {
    let mut claims = [0; 3];
    for (variant, seeds) in [(Variant::Kalah, 13), (Variant::Avalanche, 10)] {
        let rules = variant.standard_rules();
        let mut oracle = Oracle::new(rules);
        for seed in 0..200 {
            let game = ending_of(&beginners_game(rules, &mut Rng::with_seed(seed)), seeds);
            for Drill { ply, mover, answers, claim } in assessed(&game).drills {
                let position = game.positions()[ply];
                let best = oracle.value(position, mover);
                let is_right = |&pit: &Pit| match (claim, oracle.value_of(position, pit)) {
                    (Claim::Wins, value) => value > 0,
                    (Claim::Draws, value) => value == 0 && best == 0,
                    (Claim::LooksBetter, value) => best - value <= NEARLY_AS_GOOD,
                };
                let right = Vec::from_iter(position.legal_moves().filter(is_right));
                assert!(
                    right.len() == answers.len() && right.iter().all(|it| answers.contains(it)),
                    "{game} {ply} {claim:?} {answers:?} {right:?}"
                );
                assert_eq!(oracle.value_of(position, answers[0]), best, "{game} {ply}");
                assert!(!answers.contains(&game.moves()[ply]), "{game} {ply}");
                claims[claim as usize] += 1;
            }
        }
    }
    assert!(claims.iter().all(|&count| count >= 5), "{claims:?}");
}

fn weighed(estimates: &[[i8; 2]]) -> Vec<Weighed> {
    let report = |value| MoveReport { lower: -48, upper: 48, value };
    let reports = |[shallow, deep]: [i8; 2]| [None, Some(shallow), Some(deep)].map(report).into();
    Pit::ALL.into_iter().zip(estimates).map(|(pit, &both)| Weighed(pit, reports(both))).collect()
}

#[test]
fn a_gap_that_is_not_proven_must_be_clear_and_stable() {
    // The first pit is the one played.
    let game: Record = "oware4.S.1".parse().unwrap();
    let answers = |estimates: &[[i8; 2]]| {
        let drill = drill(&game, 0, weighed(estimates))?;
        assert_eq!(drill.claim, Claim::LooksBetter);
        Some(Vec::from_iter(drill.answers.iter().map(|pit| pit.number())))
    };
    assert_eq!(answers(&[[0, 0], [6, 6], [4, 8], [0, 2]]), Some(vec![3, 2]));
    assert_eq!(answers(&[[4, 0], [6, 6]]), None, "only the deep search sees a gap");
    assert_eq!(answers(&[[0, 4], [6, 6]]), None, "only the shallow one does");
    assert_eq!(answers(&[[0, 0], [8, 4], [2, 8]]), None, "they disagree on the best move");
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn nine_in_ten_of_a_beginners_losses_give_a_drill() {
    for &variant in Variant::ALL {
        let games =
            (500..).map(|seed| beginners_game(variant.standard_rules(), &mut Rng::with_seed(seed)));
        let losses = games.filter(|game| game.position().margin(Side::South) < 0).take(20);
        let drilled =
            losses.filter(|game| assessed(game).drills.iter().any(|it| it.mover == Side::South));
        let count = drilled.count();
        assert!(count >= 18, "{variant:?}: {count} of 20");
    }
}
