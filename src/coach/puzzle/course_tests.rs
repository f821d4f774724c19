//! The course, proven again: Kalah's by the solver, and Oware's by a search with no pruning.

use super::super::evaluation::sign;
use super::super::testing::engine;
use super::*;
use mancala_core::engine::{Engine, MEMORY_WORDS, Task};
use std::collections::HashSet;

fn course(variant: Variant) -> impl Iterator<Item = Puzzle> {
    Puzzle::course_ids(variant).map(|id| Puzzle::get(id).unwrap())
}

#[test]
fn each_theme_has_twenty_puzzles_that_show_it_and_half_are_not_late() {
    for variant in [Variant::Kalah, Variant::Oware] {
        let starts = HashSet::<_>::from_iter(course(variant).map(|puzzle| puzzle.line.start()));
        assert_eq!(starts.len(), 7 * 21);
        for &theme in Theme::of(variant) {
            let (shown, ids) = Puzzle::of_theme(variant, theme);
            for (place, Puzzle { id, line, gain }) in
                (0..).zip((shown..ids.end).filter_map(Puzzle::get))
            {
                assert_eq!(
                    Theme::shown_by(line.rules(), line.start(), line.moves()[0]),
                    Some(theme),
                    "{id}"
                );
                assert_eq!(
                    (Puzzle::theme_of(id), line.start().total()),
                    (Some((theme, place)), 48)
                );
                assert_eq!(gain.is_none(), theme == Theme::Ending, "{id}");
            }
            let early =
                ids.clone().filter_map(Puzzle::get).filter(|it| it.line.start().in_play() > 24);
            assert!(
                ids.len() == 20 && (early.count() >= 10 || theme == Theme::Ending),
                "{theme:?}"
            );
        }
    }
}

/// Checks a puzzle against what each move of a game comes to for South, where a win is above 0.
fn check(Puzzle { id, line, gain }: &Puzzle, mut score: impl FnMut(&Record, Pit) -> i16) {
    for (ply, &pit) in line.moves().iter().enumerate() {
        let game = line.truncated(ply);
        let others = game.position().legal_moves().filter(|&other| other != pit);
        let (right, others) =
            (score(&game, pit), Vec::from_iter(others.map(|it| score(&game, it))));
        if game.position().to_move() == Some(Side::North) {
            assert!(others.iter().all(|&other| other >= right), "{id}: reply {ply}");
            continue;
        }
        let next_best = others.into_iter().max().unwrap();
        match *gain {
            None => assert!(right > 0 && next_best <= 0, "{id}: move {ply}"),
            Some(gain) if ply == 0 => assert_eq!(right - next_best, gain.into(), "{id}"),
            Some(_) => assert!(right > next_best, "{id}: move {ply}"),
        }
    }
    assert!(gain.is_some() || line.position().store(Side::South) > 24, "{id}");
}

fn check_kalah(mut engine: Engine<Vec<u64>>, seeds: Range<u8>) -> usize {
    let puzzles = course(Variant::Kalah).filter(|it| seeds.contains(&it.line.start().in_play()));
    let solve = |puzzle: &Puzzle| {
        check(puzzle, |game, pit| {
            let child = game.position_after(pit).unwrap();
            engine.start(game.rules(), child, Task::Solve { guess: 0 });
            (engine.step(u32::MAX).unwrap().value().unwrap() * sign(child, Side::South)).into()
        })
    };
    Vec::from_iter(puzzles).iter().map(solve).count()
}

#[test]
fn slow_kalahs_smaller_puzzles_are_proven() {
    assert!(check_kalah(engine(), 0..29) > 40);
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn kalahs_larger_puzzles_are_proven() {
    assert!(check_kalah(Engine::new(vec![0; MEMORY_WORDS]), 29..49) > 40);
}

fn minimax(game: &Record, pit: Pit, end: usize, is_for_win: bool) -> i16 {
    let mut game = game.clone();
    game.play(pit).unwrap();
    let now = game.position();
    let scores = now.legal_moves().map(|pit| minimax(&game, pit, end, is_for_win));
    match now.to_move().filter(|_| game.moves().len() < end) {
        Some(Side::South) => scores.max().unwrap(),
        Some(Side::North) => scores.min().unwrap(),
        None if is_for_win => (now.to_move().is_none() && now.margin(Side::South) > 0).into(),
        None => now.margin(Side::South).into(),
    }
}

#[test]
fn owares_puzzles_are_proven() {
    for puzzle in course(Variant::Oware) {
        let (aim, end) = puzzle.horizon().unwrap();
        check(&puzzle, |game, pit| minimax(game, pit, end, aim == Aim::Win));
    }
}
