//! What must hold of every review's names and moments, whatever the game.

use super::super::super::testing::{engine, play_out};
use super::super::*;
use fastrand::Rng;
use mancala_core::rules::Variant;

/// A review of a random game. A whole game's stops at its estimates, to be quick, and an ending's
/// goes on to its proofs.
fn random_review(variant: Variant, seed: u64) -> (Review, Vec<Moment>) {
    let (rules, is_whole) = (variant.standard_rules(), seed.is_multiple_of(2));
    let game = play_out(&mut Rng::with_seed(seed), Record::new(rules, Side::South));
    let first = game.positions().iter().position(|it| is_whole || it.in_play() <= 12).unwrap();
    let mut record = Record::from_position(rules, game.positions()[first]);
    game.moves()[first..].iter().take(70).for_each(|&pit| _ = record.play(pit));
    let moves = record.moves().len();
    let (mut engine, mut review) = (engine(), Review::new(record));
    let mut steps_left = if is_whole || variant.can_repeat() { 20 } else { u32::MAX };
    while steps_left > 0 && !review.step(&mut engine, 5_000) {
        steps_left -= u32::from((0..moves).all(|ply| review.price(ply).is_some()));
    }
    let mut search = MomentSearch::new(&review);
    let moments = std::iter::repeat_with(|| search.step(&mut engine, 50_000)).flatten().next();
    (review, moments.unwrap())
}

fn check(review: &Review, moments: &[Moment]) {
    let record = review.record();
    let price = |ply: usize| review.price(ply).unwrap();
    let cost = |ply: usize| price(ply).lost.seeds();
    let is = |quality| move |ply: &usize| review.quality(*ply) == Some(quality);
    let has_moment = |ply: usize| moments.iter().any(|moment| moment.ply == ply);
    let open =
        (0..record.moves().len()).filter(|&it| record.positions()[it].sure_winner().is_none());

    // No move that had a choice goes without a name, which would be milder than any.
    let had_choice = |ply: &usize| record.positions()[*ply].legal_moves().count() > 1;
    assert!(open.clone().filter(had_choice).all(|ply| review.quality(ply).is_some()), "{record}");
    assert!(open.clone().filter(is(Quality::Best)).all(|ply| cost(ply) == 0), "{record}");
    let costliest_slip = open.clone().filter(is(Quality::Slip)).map(cost).max().unwrap_or(0);
    for ply in open.clone().filter(is(Quality::Blunder)) {
        let changed_result = !matches!(review.stake(ply), Some(Stake::Seeds(_)));
        assert!(cost(ply) > costliest_slip || changed_result, "{record}: move {}", ply + 1);
    }
    let turning_point = review.turning_point().and_then(|point| point.ply);
    assert!(turning_point.is_none_or(has_moment), "{record}: the turning point");
    for side in Side::ALL {
        let own = || open.clone().filter(|&ply| price(ply).mover == side);
        let shown = || own().filter(|&ply| has_moment(ply));
        let most = own().map(cost).max().filter(|&most| most > 0);
        assert_eq!(shown().map(cost).max(), most, "{record}: {side}'s costliest move");
        assert!(shown().count() <= MOST_MOMENTS);
        let shows_lesser_slip = shown()
            .filter(is(Quality::Slip))
            .any(|ply| Some(cost(ply)) < most && Some(ply) != turning_point);
        let hides_blunder = own().filter(is(Quality::Blunder)).any(|ply| !has_moment(ply));
        assert!(!(shows_lesser_slip && hides_blunder), "{record}: {side}'s moments");
    }
}

#[test]
fn names_follow_the_price_and_the_costliest_move_and_the_turning_point_are_moments() {
    for &variant in Variant::ALL {
        let mut blunders = 0;
        for seed in 0..60 {
            let (review, moments) = random_review(variant, seed);
            check(&review, &moments);
            let plies = 0..review.record().moves().len();
            blunders += plies.filter(|&ply| review.quality(ply) == Some(Quality::Blunder)).count();
        }
        assert!(blunders > 30, "{variant:?}: {blunders}");
    }
}
