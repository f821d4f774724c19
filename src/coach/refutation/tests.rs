use super::super::Puzzle;
use super::super::testing::{Oracle, engine};
use super::*;
use mancala_core::rules::{Outcome, Ruleset, Variant};

/// The games that each wrong first move of a puzzle leads to, with its refutation.
fn refuted(puzzle: &Puzzle, engine: &mut Engine<Vec<u64>>) -> Vec<Record> {
    let wrong = puzzle.line.start().legal_moves().filter(|&pit| pit != puzzle.line.moves()[0]);
    let refute = |pit| {
        let mut game = puzzle.line.truncated(0);
        game.play(pit).unwrap();
        let mut search = Refutation::new(game.clone(), puzzle.horizon());
        let line = std::iter::repeat_with(|| search.step(engine, 50_000)).flatten().next();
        line.unwrap().into_iter().for_each(|pit| game.play(pit).unwrap());
        game
    };
    wrong.map(refute).collect()
}

#[test]
fn in_oware_the_board_ends_short_of_what_the_puzzle_asks() {
    let mut engine = engine();
    for puzzle in Puzzle::course_ids(Variant::Oware).chain(3000..3030).filter_map(Puzzle::get) {
        for game in refuted(&puzzle, &mut engine) {
            let [right, wrong] = [&puzzle.line, &game].map(|it| it.position().margin(Side::South));
            match puzzle.gain {
                Some(gain) => assert!(right - wrong >= gain as i8, "{game}"),
                None => {
                    assert_ne!(game.position().outcome(), Some(Outcome::Won(Side::South)), "{game}")
                }
            }
        }
    }
}

#[test]
fn slow_in_kalah_an_ending_is_played_out_without_a_slip_and_all_else_gets_a_reply() {
    let (mut engine, mut oracle, mut endings) = (engine(), Oracle::new(Ruleset::STANDARD), 0);
    for puzzle in Puzzle::course_ids(Variant::Kalah).step_by(3).filter_map(Puzzle::get) {
        for game in refuted(&puzzle, &mut engine) {
            let has_reply =
                game.earlier_positions().iter().any(|it| it.to_move() == Some(Side::North));
            assert!(
                has_reply
                    || game.position().to_move().is_none()
                    || game.position().sure_winner().is_some(),
                "{game}"
            );
            if puzzle.gain.is_none() {
                let [first, last] =
                    [game.positions()[1], game.position()].map(|it| oracle.value(it, Side::South));
                assert!(first <= 0 && last.signum() == first.signum(), "{game}");
                endings += 1;
            }
        }
    }
    assert!(endings > 10);
}
