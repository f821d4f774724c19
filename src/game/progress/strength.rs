//! The strength of a solver of puzzles.

use crate::save::Saves;
use mancala_coach::Puzzle;

/// The strength of a solver who has solved nothing, which is that of the easiest puzzles.
const FIRST_STRENGTH: u32 = 600;

/// Until a run has measured it, it is guessed from the puzzles that have been solved.
pub fn strength(saves: &Saves) -> u32 {
    let worth = |&id: &u32| [4, 10, 20][Puzzle::grade_of(id as u16) as usize];
    match saves.training.rated {
        0 => FIRST_STRENGTH + saves.puzzles.ids().iter().map(worth).sum::<u32>().min(700),
        _ => saves.training.strength.min(4_000),
    }
}

/// Elo's rule, with the expected score as a straight line. The first puzzles move it furthest.
pub fn strength_after(saves: &Saves, puzzle: &Puzzle, is_solved: bool) -> u32 {
    let (strength, difficulty) = (strength(saves) as i32, puzzle.difficulty() as i32);
    let expected_percent = (50 + (strength - difficulty) / 8).clamp(5, 95);
    let most = if saves.training.rated < 10 { 160 } else { 60 };
    let change = most * (i32::from(is_solved) * 100 - expected_percent) / 100;
    (strength + change).max(300) as u32
}
