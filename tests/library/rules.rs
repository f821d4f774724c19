use crate::*;
use mancala::rules::{Event, Hole, IllegalMove, MAX_SEEDS, Outcome};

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

/// The counts that a screen would show after acting out a move's events.
fn acted_out(from: Position, events: &[Event]) -> [u8; HOLES] {
    let (mut counts, mut in_hand) = (from.counts(), 0);
    let take = |counts: &mut [u8; HOLES], hole: Hole| std::mem::take(&mut counts[hole.index()]);
    for &event in events {
        match event {
            Event::Lift { from, seeds } => {
                assert_eq!(take(&mut counts, from), seeds);
                in_hand = seeds;
            }
            Event::Drop(hole) => {
                in_hand -= 1;
                counts[hole.index()] += 1;
            }
            Event::Capture { landing, opposite, seeds } => {
                assert_eq!(take(&mut counts, landing) + take(&mut counts, opposite), seeds);
                counts[Hole::store(landing.side()).index()] += seeds;
            }
            Event::Sweep { from, seeds } => {
                assert_eq!(take(&mut counts, from), seeds);
                counts[Hole::store(from.side()).index()] += seeds;
            }
            _ => assert_eq!((event, in_hand), (Event::ExtraTurn, 0)),
        }
    }
    counts
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn packed_sowing_equals_seed_by_seed(rules in any_rules(), from in any_position(MAX_SEEDS)) {
        for pit in Pit::ALL {
            prop_assert_eq!(from.play(rules, pit), from.play_by_seed(rules, pit, |_| {}));
        }
    }

    #[test]
    fn events_tell_the_move_and_conserve_seeds(rules in any_rules(), from in any_position(MAX_SEEDS)) {
        for pit in from.legal_moves() {
            let mut events = Vec::new();
            let after = from.play_by_seed(rules, pit, |event| events.push(event)).unwrap();
            prop_assert_eq!(after.total(), from.total());
            prop_assert_eq!(acted_out(from, &events), after.counts());
            prop_assert_eq!(events.contains(&Event::ExtraTurn), after.to_move() == from.to_move());
        }
    }
}
