use super::super::testing::{Oracle, any_position, assessed, play_out};
use super::*;
use fastrand::Rng;
use mancala_core::rules::{Ruleset, Variant};

#[test]
fn it_is_the_share_of_what_chance_would_have_lost_by_a_plain_searchs_values() {
    let (mut rng, mut oracle) = (Rng::with_seed(1), Oracle::new(Ruleset::STANDARD));
    let (mut judged, mut unjudged) = (0, 0);
    for seeds in (4..12).cycle().take(80) {
        let start = Record::from_position(Ruleset::STANDARD, any_position(&mut rng, seeds));
        let game = play_out(&mut rng, start);
        let report = assessed(&game);
        for side in Side::ALL {
            let (mut lost, mut by_chance) = (0.0, 0.0);
            for (&position, &pit) in game.positions().iter().zip(game.moves()) {
                if position.to_move() == Some(side) && position.sure_winner().is_none() {
                    let best = oracle.value(position, side);
                    let mut price = |pit| f32::from(best - oracle.value_of(position, pit));
                    lost += price(pit);
                    by_chance += position.legal_moves().map(price).sum::<f32>()
                        / position.legal_moves().count() as f32;
                }
            }
            let expected = (by_chance > 0.0).then(|| percent(lost / by_chance));
            assert_eq!(report.accuracy(side).map(|it| it.percent), expected, "{game} {side}");
            *(if expected.is_some() { &mut judged } else { &mut unjudged }) += 1;
        }
    }
    // Those who had only forced moves and equal ones have earned nothing.
    assert!(judged > 60 && unjudged > 10, "{judged} {unjudged}");
    assert_eq!([0.0, 0.25, 1.0].map(percent), [100, 80, 28]);
}

#[test]
fn an_opening_move_is_named_by_its_price_like_any_other() {
    // The second move throws away a win by 8, and nothing on the board shows why.
    let report = assessed(&"kalah4.S.31".parse().unwrap());
    assert_eq!([0, 1].map(|ply| report.quality(ply)), [Quality::Best, Quality::Blunder].map(Some));
    assert_eq!(report.accuracy(Side::North), None);
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn random_play_has_a_median_of_at_most_forty() {
    for &variant in Variant::ALL {
        let mut rng = Rng::with_seed(77);
        let games =
            (0..8).map(|_| play_out(&mut rng, Record::new(variant.standard_rules(), Side::South)));
        let reports = games.map(|game| assessed(&game));
        let both = reports.flat_map(|report| Side::ALL.map(|side| report.accuracy(side)));
        let mut percents = Vec::from_iter(both.flatten().map(|accuracy| accuracy.percent));
        percents.sort_unstable();
        assert!(percents[percents.len() / 2] <= 40, "{variant:?}: {percents:?}");
    }
}
