use crate::*;
use mancala::rules::{MAX_SEEDS, NotationError};

#[test]
fn reads_a_position_however_it_is_typed() {
    let plain = "1,2,3,4,5,6,7,0,1,2,3,4,0,10";
    for (text, side) in [
        (plain, "S"),
        ("1.0,2.0,3,4,5,6,7,0.0,1,2,3,4,0,10.0", "S"),
        ("1 2 3 4 5 6 7  0 1 2 3 4 0 10 n", "N"),
        ("\u{feff}1;2;3;4;5;6;7;0;1;2;3;4;0;10;South\r\n", "S"),
        ("1\t2\t3\t4\t5\t6\t7\t0\t1\t2\t3\t4\t0\t10N", "N"),
        ("\"1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 0, 10 N\",", "N"),
        ("<6,7,10,1,2,3,4,5,6,0,1,2,3,4,0>", "S"),
        ("<6, 7, 10, 1,2,3,4,5,6, 0,1,2,3,4,0> north", "N"),
    ] {
        assert_eq!(position(text).to_string(), format!("{plain} {side}"), "{text:?}");
    }
}

#[test]
fn sweeps_a_position_with_an_empty_row() {
    assert_eq!(
        position("0,0,0,0,0,0,5,1,2,0,0,0,0,3 N").to_string(),
        "0,0,0,0,0,0,5,0,0,0,0,0,0,6 -"
    );
}

#[test]
fn names_the_cause_of_a_bad_position() {
    for (text, cause) in [
        ("", NotationError::WrongLength(0)),
        ("4,4,4,4,4,4,0,4,4,4,4,4,4,0,0 S", NotationError::WrongLength(15)),
        ("4,4,-4,4,4,4,0,4,4,4,4,4,4,0 S", NotationError::NotACount(3)),
        ("4,4.5,4,4,4,4,0,4,4,4,4,4,4,0 S", NotationError::NotACount(2)),
        ("4,4,4,4,4,4,0,4,4,4,4,4,4,0 W", NotationError::UnknownSide),
        ("4,4,4,4,4,4,0,4,4,4,4,4,4,0 -", NotationError::NotOver),
        ("4,4,4,4,4,4,25,4,4,4,4,4,4,0 S", NotationError::TooManySeeds(73)),
        ("260,0,0,0,0,0,0,1,0,0,0,0,0,0", NotationError::TooManySeeds(261)),
        ("<3,0,0,3,3,3,3,3,3>", NotationError::BadLiteral),
    ] {
        assert_eq!(text.parse::<Position>(), Err(cause), "{text:?}");
    }
    for name in ["kalah2", "kalah7", "kalah4x", "kalah", "oware5", "oware4e", "avalanche4e"] {
        assert_eq!(name.parse::<Ruleset>(), Err(NotationError::UnknownRules), "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn accepts_only_positions_that_can_be(text in "<?([0-9]{1,2}[,; ]|[0-3],|[0-3],|é){13,15}>? ?[SNx-]?") {
        prop_assert!(text.parse::<Position>().ok().is_none_or(|at| at.total() <= MAX_SEEDS));
    }
}
