use super::super::testing::{Oracle, any_position, any_rules, engine, play_out};
use super::*;
use fastrand::Rng;
use mancala_core::engine::{Level, MEMORY_WORDS};
use mancala_core::rules::Ruleset;

fn small_game(rng: &mut Rng) -> Record {
    let start = Record::from_position(any_rules(rng), any_position(rng, 11));
    play_out(rng, start)
}

/// A review so short of nodes that a small game has both proofs and estimates.
fn hasty(record: Record, nodes: u32) -> Review {
    let plan = PLAN.map(|(pass, all)| (pass, if pass == Pass::Sketch { all } else { nodes }));
    Review { plan, ..Review::new(record) }
}

fn finished(mut review: Review, slice: u32) -> Review {
    let mut engine = engine();
    while !review.step(&mut engine, slice) {}
    review
}

fn results(review: &Review) -> impl PartialEq + std::fmt::Debug {
    let plies = 0..review.record.positions().len();
    let rows: Vec<_> = plies.map(|ply| (review.value(ply), review.price(ply))).collect();
    (rows, review.turning_point())
}

/// Checks that each price is the step that its move makes in the chart, and that no move gains.
fn check_prices(review: &Review) {
    for (ply, &position) in review.record.positions().iter().enumerate() {
        let Some(Price { mover, pit, lost, better }) = review.price(ply) else { continue };
        let context = format!("{} at {ply}", review.record);
        let [before, after] = [ply, ply + 1].map(|ply| review.value(ply).unwrap());
        let step = (before.seeds() - after.seeds()) * sign(position, Side::South);
        assert!(lost.seeds() == step && step >= 0, "{context}: {lost:?} for a step of {step}");
        assert!(lost.is_exact() || !before.is_exact() || !after.is_exact(), "{context}");
        assert!(step == 0 || position.legal_moves().count() > 1, "{context}");
        assert_eq!((Some(mover), pit), (position.to_move(), review.record.moves()[ply]));
        if let Some(better) = better {
            assert!(step > 0 && better != pit, "{context}");
            assert!(position.legal_moves().any(|legal| legal == better), "{context}");
        }
    }
}

/// Checks the prices, and that all which is called proven is true.
fn check(review: &Review, oracle: &mut Oracle) {
    check_prices(review);
    let positions = review.record.positions();
    let truth: Vec<i8> = positions.iter().map(|&it| oracle.value(it, Side::South)).collect();
    for (ply, &position) in positions.iter().enumerate() {
        let context = format!("{} at {ply}", review.record);
        if let Some(Value::Exact(value)) = review.value(ply) {
            assert_eq!(value, truth[ply], "{context}");
        }
        let Some(Price { mover, pit, lost, better }) = review.price(ply) else { continue };
        if lost.is_exact() {
            let best = oracle.value(position, mover);
            assert_eq!(lost.seeds(), best - oracle.value_of(position, pit), "{context}");
            assert!(better.is_none_or(|pit| oracle.value_of(position, pit) == best), "{context}");
        }
    }
    if let Some(TurningPoint { ply, proven: true }) = review.turning_point() {
        let changed = truth.windows(2).rposition(|pair| pair[0].signum() != pair[1].signum());
        assert_eq!(ply, changed, "{}", review.record);
    }
}

#[test]
fn a_small_game_is_reviewed_exactly() {
    let mut rng = Rng::with_seed(1);
    let mut turned = 0;
    for _ in 0..60 {
        let mut record = small_game(&mut rng);
        if rng.bool() {
            record.truncate(rng.usize(..record.moves().len()));
        }
        let review = finished(Review::new(record.clone()), 5_000);
        check(&review, &mut Oracle::new(record.rules()));
        assert!(review.value(0).unwrap().is_exact());
        for ply in 0..record.moves().len() {
            let Price { lost, better, .. } = review.price(ply).unwrap();
            assert!(lost.is_exact() && better.is_some() == (lost.seeds() > 0), "{record} at {ply}");
        }
        let point = review.turning_point().unwrap();
        assert!(point.proven);
        turned += u32::from(point.ply.is_some());
    }
    assert!((10..50).contains(&turned), "{turned} games with a turning point");
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn an_estimate_never_passes_for_a_proof() {
    let mut rng = Rng::with_seed(2);
    let (mut estimated, mut proven_among_estimates) = (0, 0);
    for _ in 0..200 {
        let record = small_game(&mut rng);
        let mut oracle = Oracle::new(record.rules());
        let (mut review, mut engine) = (hasty(record, rng.u32(..5_000)), engine());
        let mut progress = 0;
        while !review.step(&mut engine, 500) {
            check(&review, &mut oracle);
            assert!((progress..=100).contains(&review.progress()));
            progress = review.progress();
        }
        check(&review, &mut oracle);
        assert_eq!(review.progress(), 100);
        let TurningPoint { ply, proven } = review.turning_point().unwrap();
        estimated += u32::from(!proven);
        let is_estimate = !review.value(ply.unwrap_or(0)).unwrap().is_exact();
        proven_among_estimates += u32::from(proven && is_estimate);
    }
    assert!(estimated > 0 && proven_among_estimates > 0, "{estimated} {proven_among_estimates}");
}

/// The book proves the first positions and the solver the last, with estimates between them.
#[test]
fn prices_are_the_steps_of_the_chart_in_whole_games() {
    let (mut rng, mut estimates_after_a_proof) = (Rng::with_seed(4), 0);
    for game in 0..60 {
        let opening = ["kalah4.S.", "kalah4.S.36", "kalah4.N.362", "kalah5e.S."][game % 4];
        let record = play_out(&mut rng, opening.parse().unwrap());
        let plan = PLAN.map(|(pass, _)| (pass, 30_000));
        let (mut review, mut engine) = (Review { plan, ..Review::new(record) }, engine());
        while !review.step(&mut engine, 30_000) {
            check_prices(&review);
        }
        check_prices(&review);
        let exact: Vec<_> = (0..).map_while(|ply| review.value(ply)).map(Value::is_exact).collect();
        estimates_after_a_proof += exact.windows(2).filter(|pair| pair[0] && !pair[1]).count();
    }
    assert!(estimates_after_a_proof >= 30, "{estimates_after_a_proof}");
}

#[test]
fn the_size_of_the_slices_changes_nothing() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..4 {
        let start = Record::new(any_rules(&mut rng), Side::North);
        let review = hasty(play_out(&mut rng, start), 100_000);
        let [fine, coarse] = [777, u32::MAX].map(|slice| finished(review.clone(), slice));
        assert_eq!(results(&fine), results(&coarse));
        assert!(!fine.value(0).unwrap().is_exact());
    }
}

#[test]
fn a_finished_position_with_no_moves_is_reviewed() {
    let position = "0,0,0,0,0,0,0,0,0,0,0,0,0,72 -".parse().unwrap();
    let review = finished(Review::new(Record::from_position(Ruleset::STANDARD, position)), 1);
    assert_eq!((review.value(0), review.value(1)), (Some(Value::Exact(-72)), None));
    assert_eq!(review.price(0), None);
    assert_eq!(review.turning_point(), Some(TurningPoint { ply: None, proven: true }));
}

fn game_between(levels: [Level; 2], rules: Ruleset, rng: &mut Rng) -> Record {
    let mut record = Record::new(rules, Side::ALL[rng.usize(..2)]);
    let mut engine = Engine::new(vec![0; MEMORY_WORDS]);
    while let Some(mover) = record.position().to_move() {
        let (level, seed) = (levels[mover.index()], rng.u64(..));
        engine.start(rules, record.position(), Task::Choose { level, seed, from_start: true });
        engine.hurry();
        let report = std::iter::repeat_with(|| engine.step(u32::MAX)).flatten().next().unwrap();
        record.play(report.pit.unwrap()).unwrap();
    }
    record
}

/// With `--nocapture` this prints how much of each kind of game is exact.
#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn most_moves_of_a_typical_game_are_exact() {
    use Level::{Easy, Hard, Medium};
    const GAMES: usize = 6;
    const SLICE: u32 = 5_000;
    let (mut rng, mut shares) = (Rng::with_seed(5), Vec::new());
    println!("| players | moves exact | in the worst game | turning points proven | mean nodes |");
    for levels in [[Easy, Easy], [Medium, Easy], [Medium, Medium], [Medium, Hard], [Hard, Hard]] {
        let (mut exact, mut moves, mut worst, mut proven, mut nodes) = (0, 0, 100, 0, 0);
        for _ in 0..GAMES {
            let mut review = Review::new(game_between(levels, Ruleset::STANDARD, &mut rng));
            let mut engine = Engine::new(vec![0; MEMORY_WORDS]);
            while !review.step(&mut engine, SLICE) {
                nodes += u64::from(SLICE);
            }
            let prices: Vec<Price> = (0..).map_while(|ply| review.price(ply)).collect();
            let sure = prices.iter().filter(|price| price.lost.is_exact()).count();
            (exact, moves) = (exact + sure, moves + prices.len());
            worst = worst.min(100 * sure / prices.len());
            proven += usize::from(review.turning_point().unwrap().proven);
        }
        let (share, nodes) = (100 * exact / moves, nodes / GAMES as u64 / 1_000_000);
        println!("| {levels:?} | {share}% | {worst}% | {proven} of {GAMES} | {nodes} M |");
        shares.push(share);
    }
    assert!(shares.iter().all(|&share| share >= 80), "{shares:?}");
}
