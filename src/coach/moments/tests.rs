mod verdict;

use super::super::testing::{Oracle, beginners_game, ending_of, engine, events};
use super::*;
use crate::Value;
use fastrand::Rng;
use mancala_core::rules::{Event, Hole, Ruleset, Variant};
use std::collections::HashSet;

fn reviewed(record: Record) -> (Review, Vec<Moment>) {
    let (mut engine, mut review) = (engine(), Review::new(record));
    while !review.step(&mut engine, u32::MAX) {}
    let mut search = MomentSearch::new(&review);
    let moments = std::iter::repeat_with(|| search.step(&mut engine, 5_000)).flatten().next();
    (review, moments.unwrap())
}

/// What some moves do, counted from their events: seeds taken from the other row, seeds that
/// captures store, seeds sown in the store, and extra turns.
fn totals(game: &mut Record, moves: &[Pit]) -> [u8; 4] {
    let mut totals = [0; 4];
    for &pit in moves {
        let store = Hole::store(game.position().to_move().unwrap());
        for event in events(game.rules(), game.position(), pit) {
            let more = match event {
                Event::Capture { seeds, .. } => [seeds - 1, seeds, 0, 0],
                Event::Take { seeds, .. } => [seeds, seeds, 0, 0],
                Event::Drop(hole) if hole == store => [0, 0, 1, 0],
                Event::ExtraTurn => [0, 0, 0, 1],
                _ => [0; 4],
            };
            totals = std::array::from_fn(|kind| totals[kind] + more[kind]);
        }
        game.play(pit).unwrap();
    }
    totals
}

fn check_flaw(record: &Record, moment: &Moment) {
    let label = format!("{record}: {moment:?}");
    let mut game = record.clone();
    game.truncate(moment.ply);
    let position = game.position();
    assert_eq!(
        (position.to_move(), moment.line[0]),
        (Some(moment.mover), record.moves()[moment.ply])
    );
    let better = totals(&mut game.clone(), moment.better.as_slice());
    let played = totals(&mut game, &moment.line[..1]);
    let reply = totals(&mut game, &moment.line[1..]);
    let replier = |ply: usize| game.positions()[ply].to_move();
    let is_one_turn =
        (moment.ply + 1..game.moves().len()).all(|ply| replier(ply) == Some(moment.mover.other()));
    let is_true = match moment.flaw {
        Flaw::Exposed(seeds) => is_one_turn && reply[0] == seeds,
        Flaw::OpenedTurn(seeds) => is_one_turn && reply[1] + reply[2] == seeds,
        Flaw::MissedCapture(seeds) => better[1] == seeds && played[1] < seeds,
        Flaw::MissedStores(seeds) => better[2] == seeds && played[2] < seeds,
        Flaw::MissedExtraTurn => (better[3], played[3]) == (1, 0),
        Flaw::Hidden => moment.line.len() == 1,
        Flaw::Ending => {
            let margin = game.position().margin(moment.mover);
            game.position().outcome().is_some() && margin < i8::from(moment.stake == Stake::Win)
        }
    };
    assert!(is_true, "{label}");
}

fn check_proofs(record: &Record, moment: &Moment) {
    let (label, position) = (format!("{record}: {moment:?}"), record.positions()[moment.ply]);
    let Some(better) = moment.better else { return assert_eq!(moment.flaw, Flaw::Hidden) };

    // Where plain minimax can reach, it is a second opinion on every claim of proof.
    if record.rules() == Ruleset::STANDARD && position.in_play() <= 14 {
        let mut oracle = Oracle::new(record.rules());
        let [better, played] = [better, moment.line[0]].map(|pit| oracle.value_of(position, pit));
        match moment.stake {
            Stake::Win => assert!(better > 0 && played <= 0, "{label}"),
            Stake::Draw => assert!(better == 0 && played < 0, "{label}"),
            Stake::Seeds(lost) => assert_eq!(lost, Value::Exact(better - played), "{label}"),
        }
    }
}

/// Reviews games from where so many seeds are left, and counts the kinds of flaw that came up.
fn check_games(variant: Variant, games: u64, most_in_play: u8) -> usize {
    let mut kinds = HashSet::new();
    for seed in 0..games {
        let whole = beginners_game(variant.standard_rules(), &mut Rng::with_seed(seed));
        let record = ending_of(&whole, most_in_play);
        let (review, moments) = reviewed(record.clone());
        for moment in &moments {
            check_flaw(&record, moment);
            check_proofs(&record, moment);
            let is_proven = review.price(moment.ply).unwrap().lost.is_exact();
            assert_eq!(is_proven, !matches!(moment.stake, Stake::Seeds(Value::Estimate(_))));
            kinds.extend(
                (moment.flaw != Flaw::Hidden).then_some(std::mem::discriminant(&moment.flaw)),
            );
        }
        for side in Side::ALL {
            assert!(moments.iter().filter(|moment| moment.mover == side).count() <= 3);
        }
    }
    kinds.len()
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn every_reason_is_true_of_its_position_in_many_endings() {
    assert!(check_games(Variant::Kalah, 100, 20) >= 4);
    assert!(check_games(Variant::Avalanche, 40, 14) >= 3);
}

/// Any move could be the better one, so no engine is needed to try the reasons on whole games.
#[test]
fn every_visible_flaw_of_any_move_beside_any_other_is_true() {
    for &variant in Variant::ALL {
        let mut checked = 0;
        for seed in 0..60 {
            let record = beginners_game(variant.standard_rules(), &mut Rng::with_seed(seed));
            for (ply, &played) in record.moves().iter().enumerate() {
                let position = record.positions()[ply];
                for better in position.legal_moves() {
                    let Some((flaw, replies)) =
                        flaw::find(record.rules(), position, played, better)
                    else {
                        continue;
                    };
                    let (mover, stake) = (position.perspective(), Stake::Seeds(Value::Estimate(0)));
                    let line = [vec![played], replies].concat();
                    assert_ne!(better, played);

                    let moment = Moment { ply, mover, flaw, better: Some(better), stake, line };
                    if shows_its_flaw(&record, &moment) {
                        check_flaw(&record, &moment);
                        checked += 1;
                    }
                }
            }
        }
        assert!(checked > 500, "{variant:?}: {checked}");
    }
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn every_reason_is_true_of_its_position_in_many_whole_games() {
    assert!(check_games(Variant::Kalah, 40, 48) >= 4);
    assert!(check_games(Variant::Avalanche, 20, 48) >= 3);
    assert!(check_games(Variant::Oware, 20, 48) >= 2);
}
