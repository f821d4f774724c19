use super::super::testing::{beginners_game, events};
use super::*;
use fastrand::Rng;
use mancala_core::rules::Event;
use std::collections::HashMap;

fn theme(variant: Variant, position: &str, best: u8) -> Option<Theme> {
    let rules = variant.standard_rules();
    Theme::shown_by(rules, rules.parse_position(position).unwrap(), Pit::new(best).unwrap())
}

#[test]
fn each_theme_is_told_from_a_move_that_just_misses_it() {
    use {Theme::*, Variant::*};
    for (variant, position, [shows, misses], expected) in [
        (Kalah, "3,3,0,0,2,1,8,4,4,4,4,4,3,8 S", [6, 1], Chain),
        (Kalah, "0,2,3,3,0,3,7,0,0,8,1,10,8,3 S", [4, 6], Trap),
        (Kalah, "0,9,1,5,0,0,8,4,4,4,1,0,4,8 S", [2, 4], Dodge),
        (Kalah, "0,2,2,2,2,8,6,2,2,2,2,2,4,12 S", [6, 4], BigPit),
        (Kalah, "2,2,2,6,6,6,9,1,0,0,0,0,1,13 S", [1, 6], Hoard),
        (Oware, "4,4,4,4,4,3,4,1,2,1,4,4,5,4 S", [6, 1], Chain),
        (Oware, "1,1,1,1,1,17,8,0,3,1,3,3,0,8 S", [6, 5], BigPit),
        (Oware, "1,0,4,6,6,6,10,0,0,0,0,0,3,12 S", [1, 6], Starve),
    ] {
        assert_eq!(theme(variant, position, shows), Some(expected), "{position}");
        assert_ne!(theme(variant, position, misses), Some(expected), "{position}");
    }
    assert_eq!(theme(Kalah, "4,4,4,4,4,4,0,4,4,4,4,4,4,0 S", 3), Some(Opening));
    assert_eq!(theme(Oware, "1,2,0,0,1,1,20,0,1,1,0,2,0,19 S", 1), Some(Ending));
    assert_eq!(theme(Avalanche, "4,4,4,4,4,4,0,4,4,4,4,4,4,0 S", 3), None);
}

/// From the events of a move: the pits that it captured from, their seeds, and whether it plays again.
fn deeds(rules: Ruleset, position: Position, pit: Pit) -> (usize, u8, bool) {
    let events = events(rules, position, pit);
    let taken = Vec::from_iter(events.iter().filter_map(|event| match *event {
        Event::Capture { seeds, .. } => Some(seeds - 1),
        Event::Take { seeds, .. } => Some(seeds),
        _ => None,
    }));
    (taken.len(), taken.iter().sum(), events.contains(&Event::ExtraTurn))
}

#[test]
fn what_a_theme_says_is_true_of_every_move_that_shows_it() {
    for variant in [Variant::Kalah, Variant::Oware] {
        let (rules, mut counts) = (variant.standard_rules(), HashMap::new());
        let games =
            Vec::from_iter((0..60).map(|seed| beginners_game(rules, &mut Rng::with_seed(seed))));
        for &position in games.iter().flat_map(|game| game.earlier_positions()) {
            for pit in position.legal_moves() {
                let Some(theme) = Theme::shown_by(rules, position, pit) else { continue };
                let (mover, after) = (position.perspective(), position.play(rules, pit).unwrap());
                let next_by = |side| {
                    let position = after.with_counts(after.counts(), side).unwrap();
                    position.legal_moves().map(move |pit| {
                        (position.seeds(Hole::of(side, pit)), deeds(rules, position, pit))
                    })
                };
                let (pits, seeds, is_again) = deeds(rules, position, pit);
                let is_over = after.to_move().is_none();
                let gives_nothing =
                    row(after, mover.other()) == row(position, mover.other()) || is_over;
                let is_true = match theme {
                    Theme::Chain if variant == Variant::Oware => pits >= 2,
                    Theme::Chain => is_again && next_by(mover).any(|it| it.1.2),
                    Theme::Trap => seeds == 0 && next_by(mover).any(|it| it.1.1 >= 3),
                    Theme::Dodge => is_over || next_by(mover.other()).all(|it| it.1.1 == 0),
                    Theme::BigPit if seeds > 0 => position.seeds(Hole::of(mover, pit)) >= 8,
                    Theme::BigPit => next_by(mover).any(|it| it.0 >= 8 && it.1.1 > 0),
                    Theme::Hoard => {
                        gives_nothing && row(position, mover) > row(position, mover.other())
                    }
                    Theme::Starve => gives_nothing && row(position, mover.other()) <= 4,
                    Theme::Opening => position.in_play() >= 43,
                    Theme::Ending => position.in_play() <= 14,
                };
                assert!(is_true, "{theme:?}: {position} {pit}");
                *counts.entry(theme).or_insert(0) += 1;
            }
        }
        assert!(Theme::of(variant).iter().all(|it| counts[it] >= 10), "{counts:?}");
    }
}

#[test]
fn a_mistake_that_allows_a_capture_is_of_dodging_and_one_that_misses_a_turn_is_of_chains() {
    let (rules, pit) = (Ruleset::STANDARD, |number| Pit::new(number).unwrap());
    let position = rules.parse_position("0,9,1,5,0,0,8,4,4,4,1,0,4,8 S").unwrap();
    assert_eq!(Theme::of_mistake(rules, position, pit(4), pit(2)), Some(Theme::Dodge));
    assert_eq!(
        Theme::of_mistake(rules, rules.start(Side::South), pit(1), pit(3)),
        Some(Theme::Chain)
    );
}
