use super::super::evaluation::sign;
use super::super::testing::engine;
use super::super::{Attempt, Slip, Verdict};
use super::*;
use mancala_core::engine::{Engine, Task};
use mancala_core::rules::{IllegalMove, Position, Ruleset};
use std::collections::HashSet;

fn all() -> impl Iterator<Item = Puzzle> {
    Puzzle::ids(Variant::Kalah).map(|id| Puzzle::get(id).unwrap())
}

/// How many moves the player must find.
fn steps(Puzzle { line, .. }: &Puzzle) -> usize {
    let positions = &line.positions()[..line.moves().len()];
    positions.iter().filter(|position| position.to_move() == Some(Side::South)).count()
}

/// Each legal move's final margin for its mover.
fn values(engine: &mut Engine<Vec<u64>>, position: Position) -> Vec<(Pit, i8)> {
    let value = |pit| {
        let child = position.play(Ruleset::STANDARD, pit).unwrap();
        engine.start(Ruleset::STANDARD, child, Task::Solve { guess: 0 });
        let value = engine.step(u32::MAX).unwrap().value().unwrap();
        (pit, value * sign(child, position.to_move().unwrap()))
    };
    position.legal_moves().map(value).collect()
}

#[test]
fn every_puzzle_has_one_winning_move_at_each_step_and_the_toughest_replies() {
    let (mut engine, mut seen) = (engine(), HashSet::new());
    for Puzzle { id, line, .. } in all() {
        assert_eq!(line.start().total(), 48, "{id}");
        assert!(line.position().store(Side::South) > 24, "{id}");
        for (&position, &pit) in line.positions().iter().zip(line.moves()) {
            assert!(position.store(Side::South) <= 24, "{id} goes on after it is won");
            let values = values(&mut engine, position);
            if position.to_move() == Some(Side::South) {
                let wins = values.iter().filter(|it| it.1 > 0).map(|it| it.0);
                assert!(wins.eq([pit]) && values.len() > 1, "{id} at {position}: {values:?}");
                assert!(seen.insert(position), "{id} repeats {position}");
            } else {
                let best = values.iter().map(|it| it.1).max().unwrap();
                assert!(values.contains(&(pit, best)), "{id} at {position}: {values:?}");
            }
        }
    }
    assert_eq!(Puzzle::get(1008), None);
}

#[test]
fn greed_does_not_solve_the_upper_grades() {
    for puzzle in all() {
        let mut attempt = Attempt::puzzle(&puzzle);
        let verdict = loop {
            let position = attempt.record().position();
            let greediest = position.legal_moves().max_by_key(|&pit| {
                let after = position.play(Ruleset::STANDARD, pit).unwrap();
                (after.store(Side::South), after.to_move() == Some(Side::South))
            });
            match attempt.play(greediest.unwrap()).unwrap() {
                Verdict::Right(_) => {}
                verdict => break verdict,
            }
        };
        let (steps, is_wrong) = (steps(&puzzle), matches!(verdict, Verdict::Wrong(_)));
        let fits = match Puzzle::grade_of(puzzle.id) {
            Grade::Easy => (2..=3).contains(&steps),
            Grade::Medium => (3..=4).contains(&steps) && is_wrong,
            Grade::Hard => steps >= 5 && is_wrong && attempt.record().moves().is_empty(),
        };
        assert!(fits, "{}", puzzle.id);
    }
}

#[test]
fn an_attempt_follows_the_line_and_refuses_all_else() {
    for puzzle in all() {
        let (mut attempt, mut verdicts) = (Attempt::puzzle(&puzzle), Vec::new());
        let mut shown = Vec::new();
        while let Some(answer) = attempt.answer() {
            let before = attempt.record().clone();
            for pit in Pit::ALL.into_iter().filter(|&pit| pit != answer) {
                let is_legal = before.position().legal_moves().any(|legal| legal == pit);
                let wrong = is_legal.then_some(Verdict::Wrong(Slip::DoesNotWin));
                assert_eq!(attempt.play(pit), wrong.ok_or(IllegalMove::EmptyPit(pit)));
                assert_eq!(attempt.record(), &before);
            }
            let verdict = attempt.play(answer).unwrap();
            let (Verdict::Right(replies) | Verdict::Solved(replies)) = &verdict else { panic!() };
            shown.extend([answer].iter().chain(replies));
            verdicts.push(verdict);
        }
        assert_eq!((attempt.record(), &shown[..]), (&puzzle.line, puzzle.line.moves()));
        assert!(
            verdicts.len() == steps(&puzzle) && matches!(verdicts.pop(), Some(Verdict::Solved(_)))
        );
    }
}

#[test]
fn ids_and_days_keep_their_puzzles() {
    let checksum = |list: &str, count: usize| {
        crc32fast::hash(Vec::from_iter(list.lines().take(1 + count)).join("\n").as_bytes())
    };
    let starts = Vec::from_iter(file().unwrap().match_indices(Puzzle::HEADING).map(|it| it.0));
    let [kalah, oware] = [0, 1].map(|list| &file().unwrap()[starts[list]..]);
    assert_eq!(checksum(kalah, 240), 3_138_871_207);
    assert_eq!([checksum(kalah, 1008), checksum(oware, 150)], [2_694_253_786, 857_773_651]);
    let days = [0, 1, 20_812, u32::MAX];
    assert_eq!(days.map(|day| Puzzle::daily(Variant::Kalah, day)), [240, 241, 316, 495].map(Some));
    for game in [Variant::Kalah, Variant::Oware] {
        let two_years: HashSet<u16> =
            (20_000..20_731).filter_map(|day| Puzzle::daily(game, day)).collect();
        assert_eq!(two_years.len(), 731);
        assert!(Puzzle::practice_ids(game).all(|id| !two_years.contains(&id)));
    }
    assert_eq!(Puzzle::daily(Variant::Avalanche, 1), None);
}

/// The composer searches every line by itself, so the engine's proofs are a second opinion.
#[test]
fn slow_oware_has_its_puzzles_in_three_grades_and_the_engine_proves_each_step_a_win() {
    let mut engine = engine();
    for id in Puzzle::ids(Variant::Oware) {
        let puzzle = Puzzle::get(id).unwrap();
        let (line, mut attempt) = (&puzzle.line, Attempt::puzzle(&puzzle));
        assert_eq!(puzzle.horizon(), Some((Aim::Win, 4 + 2 * Puzzle::grade_of(id) as usize)));
        while let Some(answer) = attempt.answer() {
            let game = attempt.record();
            let task = Task::AtLeast { value: 1 };
            engine.start_after(game.rules(), game.earlier_positions(), game.position(), task);
            assert!(engine.step(1_000_000).is_some_and(|report| report.lower > 0), "{game}");
            let wrong = game.position().legal_moves().find(|&pit| pit != answer).unwrap();
            assert_eq!(attempt.play(wrong), Ok(Verdict::Wrong(Slip::TooSlow)));
            attempt.play(answer).unwrap();
        }
        assert!(attempt.record() == line && line.position().store(Side::South) > 24, "{id}");
    }
    assert_eq!(Puzzle::ids(Variant::Oware).map(Puzzle::number_of).next_back(), Some(882));
}
