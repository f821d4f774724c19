//! What must hold under every set of rules. Known answers are in `tests/library`.

use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Each name is as likely as the next, however many house rules it offers.
fn any_rules() -> impl Strategy<Value = Ruleset> {
    prop::sample::select(Vec::from_iter(Ruleset::named())).prop_flat_map(|named| {
        prop::sample::select(Vec::from_iter(Ruleset::all().filter(|it| it.plain() == named)))
    })
}

/// Rules and a position of their game. Seeds come in a few heaps, so that laps, empty pits and
/// last moves are all common.
fn any_game() -> impl Strategy<Value = (Ruleset, Position)> {
    let heap = (0..HOLES, prop_oneof![6 => 1..4u8, 1 => 1..=MAX_SEEDS]);
    let side = prop::sample::select(&Side::ALL[..]);
    (any_rules(), prop::collection::vec(heap, 4..24), side).prop_map(|(rules, heaps, side)| {
        let (mut counts, mut left) = ([0; HOLES], MAX_SEEDS);
        for (hole, size) in heaps {
            counts[hole] += size.min(left);
            left -= size.min(left);
        }
        (rules, rules.position(counts, side).unwrap())
    })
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
            Event::Take { from, seeds } | Event::Forfeit { from, seeds } => {
                assert_eq!(take(&mut counts, from), seeds);
                counts[Hole::store(from.side().other()).index()] += seeds;
            }
            Event::ExtraTurn | Event::GrandSlam => assert_eq!(in_hand, 0),
        }
    }
    counts
}

/// The counts that follow from a move's summary alone.
fn summed_up(from: Position, summary: MoveSummary) -> [u8; HOLES] {
    let mut counts = from.counts();
    counts[summary.from.index()] -= summary.seeds;
    for (count, dropped) in counts.iter_mut().zip(summary.drops) {
        *count += dropped;
    }
    if let Some(Capture { landing, opposite, seeds }) = summary.capture {
        assert_eq!(landing, summary.landing);
        (counts[landing.index()], counts[opposite.index()]) = (0, 0);
        counts[Hole::store(summary.from.side()).index()] += seeds;
    }
    for (hole, taken) in summary.taken.into_iter().enumerate() {
        counts[hole] -= taken;
        counts[Hole::store(summary.from.side()).index()] += taken;
    }
    for (side, seeds) in Side::ALL.into_iter().zip(summary.swept).filter(|&(_, seeds)| seeds > 0) {
        Hole::all().filter(|hole| hole.pit().is_some()).for_each(|hole| counts[hole.index()] = 0);
        counts[Hole::store(side).index()] += seeds;
    }
    counts
}

#[test]
fn a_summary_tells_a_lap_that_captures_and_a_move_that_ends_the_game() {
    let from: Position = "13,0,0,0,2,0,10,0,0,0,0,0,3,20 S".parse().unwrap();
    let summary = from.summarize(Ruleset::STANDARD, Pit::ALL[0]).unwrap();
    let first = Hole::of(Side::South, Pit::ALL[0]);
    assert_eq!((summary.from, summary.seeds, summary.landing), (first, 13, first));
    assert_eq!(summary.drops, [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0]);
    assert_eq!((summary.captured(), summary.given_away(), summary.swept), (5, 6, [0, 0]));

    let from: Position = "0,0,0,0,0,1,20,2,0,0,0,0,3,22 S".parse().unwrap();
    let summary = from.summarize(Ruleset::STANDARD, Pit::ALL[5]).unwrap();
    assert_eq!((summary.extra_turn, summary.swept), (false, [0, 5]));
}

/// Saves, links, the wire and the database hold these.
#[test]
fn every_set_has_one_name_that_never_changes() {
    let mut expected = Vec::from(["oware4", "mangala4", "ouri4"].map(String::from));
    for seeds in 3..=6 {
        expected.push(format!("avalanche{seeds}"));
        for capture in ["", "e", "n"] {
            expected.extend(["", "p", "t", "pt"].map(|end| format!("kalah{seeds}{capture}{end}")));
        }
    }
    let mut names = Vec::from_iter(Ruleset::all().map(|rules| rules.to_string()));
    names.sort();
    expected.sort();
    assert_eq!(names, expected);
    for name in
        "kalah4en kalah4ne kalah4tp kalah4pp mangala5 mangala4t ouri4e oware4p avalanche4n kalah"
            .split(' ')
    {
        assert_eq!(name.parse::<Ruleset>(), Err(NotationError::UnknownRules), "{name}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 10_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn packed_sowing_equals_seed_by_seed((rules, from) in any_game()) {
        for pit in Pit::ALL {
            prop_assert_eq!(from.play(rules, pit), from.play_by_seed(rules, pit, |_| {}));
        }
    }

    #[test]
    fn events_tell_the_move_and_conserve_seeds((rules, from) in any_game()) {
        for pit in from.legal_moves() {
            let mut events = Vec::new();
            let after = from.play_by_seed(rules, pit, |event| events.push(event)).unwrap();
            prop_assert_eq!((after.total(), after.variant()), (from.total(), from.variant()));
            prop_assert_eq!(acted_out(from, &events), after.counts());
            prop_assert_eq!(events.contains(&Event::ExtraTurn), after.to_move() == from.to_move());
        }
    }

    #[test]
    fn a_summary_accounts_for_every_seed((rules, from) in any_game()) {
        for pit in Pit::ALL {
            let summary = from.summarize(rules, pit);
            prop_assert_eq!(summary.map(|summary| summary.after), from.play(rules, pit));
            if let Ok(summary) = summary {
                // A summary does not tell which pits a move of Avalanche lifts on its way.
                if rules.variant() != Variant::Avalanche {
                    prop_assert_eq!(summed_up(from, summary), summary.after.counts());
                }
                prop_assert_eq!(summary.extra_turn, summary.after.to_move() == from.to_move());
            }
        }
    }

    #[test]
    fn a_game_goes_on_exactly_while_there_is_a_legal_move((_, position) in any_game()) {
        prop_assert_eq!(position.legal_moves().next().is_some(), position.to_move().is_some());
        prop_assert_eq!(position.outcome().is_none(), position.to_move().is_some());
    }

    #[test]
    fn a_board_turned_round_plays_the_same_game((rules, from) in any_game()) {
        let (turned, mut counts) = (from.turned_round(), from.counts());
        counts.rotate_left(PITS + 1);
        prop_assert_eq!(from.with_counts(counts, from.perspective().other()), Ok(turned));
        for pit in Pit::ALL {
            let after = from.play(rules, pit).map(Position::turned_round);
            prop_assert_eq!(turned.play(rules, pit), after);
        }
    }

    #[test]
    fn the_notation_reads_what_it_writes((rules, position) in any_game()) {
        prop_assert_eq!(rules.parse_position(&position.to_string()), Ok(position));
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
    }

    #[cfg(feature = "std")]
    #[test]
    fn a_record_reads_back_as_the_same_game((rules, start) in any_game()) {
        let mut record = crate::record::Record::from_position(rules, start);
        if let Some(pit) = start.legal_moves().next() {
            record.play(pit).unwrap();
        }
        prop_assert_eq!(record.to_string().parse(), Ok(record));
    }
}
