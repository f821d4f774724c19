use crate::*;
use mancala::rules::{Hole, IllegalMove, Outcome};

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
fn pits_count_from_one_and_holes_in_sowing_order() {
    assert_eq!([0, 1, 6, 7].map(Pit::new), [None, Some(Pit::ALL[0]), Some(Pit::ALL[5]), None]);
    assert_eq!(['0', '6', 'a'].map(Pit::from_digit), [None, Some(pit(6)), None]);
    assert!(Hole::all().map(Hole::index).eq(0..HOLES));
    let (last, store) = (Hole::of(Side::South, pit(6)), Hole::store(Side::South));
    let facing = Hole::of(Side::North, pit(1));
    assert_eq!([last, store, facing].map(Hole::index), [5, 6, 7]);
    assert_eq!([last, store].map(Hole::opposite), [Some(facing), None]);
    assert_eq!(Side::ALL.map(|sower| last.next(sower)), [store, facing]);
}
