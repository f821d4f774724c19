use crate::*;
use mancala::rules::{IllegalMove, Outcome};

#[test]
fn plays_the_moves_that_programs_get_wrong() {
    for row in rows(include_str!("../vectors/moves.tsv")) {
        let (from, played) = (position(row[0]), pit(row[1].parse().unwrap()));
        assert_eq!(from.play(STANDARD, played).unwrap().to_string(), row[2], "{}", row[3]);
        assert_eq!(from.play_by_seed(STANDARD, played, |_| {}), Ok(position(row[2])), "{}", row[3]);
    }
}

#[test]
fn empty_capture_stores_a_lone_seed() {
    let from = position("1,0,0,0,0,2,20,3,0,0,0,0,2,20 S");
    let after = from.play(STANDARD.with_empty_capture(true), pit(1));
    assert_eq!(after, Ok(position("0,0,0,0,0,2,21,3,0,0,0,0,2,20 N")));
}

#[test]
fn refuses_an_empty_pit_and_a_finished_game() {
    let last = position("0,0,0,0,0,1,24,1,0,0,0,0,0,22 S");
    assert_eq!(last.outcome(), None);
    assert_eq!(last.play(STANDARD, pit(1)), Err(IllegalMove::EmptyPit(pit(1))));
    let end = last.play(STANDARD, pit(6)).unwrap();
    assert_eq!(end.outcome(), Some(Outcome::Won(Side::South)));
    assert_eq!(end.play(STANDARD, pit(6)), Err(IllegalMove::GameOver));
    assert_eq!(position("0,0,0,0,0,0,24,4,0,0,0,0,0,20").outcome(), Some(Outcome::Draw));
}

#[test]
fn rules_and_positions_print_for_debugging_as_they_were_released() {
    assert_eq!(format!("{STANDARD:?}"), "Ruleset { seeds: 4, empty_capture: false }");
    assert_eq!(
        format!("{:?}", position("1,0,0,0,0,0,0,2,0,0,0,0,0,0 N")),
        "Position { board: Board { mine: 2, theirs: 1 }, viewer: North }"
    );
}
