use crate::*;
use mancala::game::{Record, RecordError};
use mancala::rules::{IllegalMove, MAX_SEEDS, NotationError};

#[test]
fn writes_the_opening_by_its_side_and_any_other_start_in_full() {
    let mut record = Record::new(STANDARD.with_empty_capture(true), Side::North);
    record.play(pit(3)).unwrap();
    assert_eq!(record.play(pit(3)), Err(IllegalMove::EmptyPit(pit(3))));
    assert_eq!((record.to_string().as_str(), record.is_set_up()), ("kalah4e.N.3", false));

    let record = Record::from_position(STANDARD, position("1,0,0,0,0,0,2,3,0,0,0,0,0,4 N"));
    assert_eq!(record.to_string(), "kalah4.1_0_0_0_0_0_2_3_0_0_0_0_0_4_N.");
    assert!(record.is_set_up());
    assert_eq!("kalah4.S".parse(), Ok(Record::new(STANDARD, Side::South)));
}

#[test]
fn names_the_cause_of_a_bad_record() {
    for (text, cause) in [
        ("kalah4", RecordError::Shape),
        ("oware.S.1", RecordError::Notation(NotationError::UnknownRules)),
        ("kalah4.1_2.1", RecordError::Notation(NotationError::WrongLength(2))),
        ("kalah4.S.30", RecordError::NotAMove(2)),
        ("kalah4.S.33", RecordError::Illegal(2, IllegalMove::EmptyPit(pit(3)))),
    ] {
        assert_eq!(text.parse::<Record>(), Err(cause), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_move_can_be_written_and_taken_back(
        rules in any_rules(),
        start in prop::option::of(any_position(MAX_SEEDS)),
        tries in prop::collection::vec(1..=6u8, 0..150),
    ) {
        let mut record = Record::from_position(rules, start.unwrap_or(rules.start(Side::North)));
        let mut history = Vec::new();
        for number in tries {
            let before = record.clone();
            match record.play(pit(number)) {
                Ok(()) => history.push(before),
                Err(_) => prop_assert_eq!(&record, &before),
            }
        }
        prop_assert_eq!(record.to_string().parse(), Ok(record.clone()));
        while let Some(before) = history.pop() {
            record.truncate(history.len());
            prop_assert_eq!(&record, &before);
        }
    }
}
