//! The run of puzzles, each picked for the solver's strength.

use crate::features::new_game::chosen_game;
use crate::progress;
use crate::shell::Context;
use mancala_coach::Puzzle;
use mancala_core::rules::Variant;

/// A run picks among so many puzzles that are nearest to the solver's strength.
const CHOICES: usize = 6;

pub fn rate_puzzle(puzzle: &Puzzle, is_solved: bool, context: &mut Context) {
    let strength = progress::strength_after(&context.saves, puzzle, is_solved);
    context.saves.change(
        |saves| &mut saves.training,
        |it| (it.strength, it.rated) = (strength, it.rated.saturating_add(1)),
    );
}

/// A puzzle a little below the solver's strength, so that about two in three are solved. One that
/// has been solved before comes only when none other is near. A run keeps to its first game.
pub fn pick_puzzle(last: Option<u16>, context: &mut Context) -> Option<u16> {
    let game = last.and_then(Puzzle::variant_of).unwrap_or(chosen_game(context));
    let game = Some(game).filter(|&it| !Puzzle::practice_ids(it).is_empty());
    let aim = progress::strength(&context.saves).saturating_sub(120);
    let distance = |puzzle: Puzzle| {
        let is_known = context.saves.puzzles.has(puzzle.id);
        (puzzle.difficulty().abs_diff(aim) + u32::from(is_known) * 300) << 16 | u32::from(puzzle.id)
    };
    let ids = Puzzle::practice_ids(game.unwrap_or(Variant::Kalah)).filter(|&id| Some(id) != last);
    let mut nearest: Vec<u32> = ids.filter_map(Puzzle::get).map(distance).collect();
    nearest.sort_unstable();
    nearest.get(context.rng.u32(..CHOICES as u32) as usize).map(|&key| key as u16)
}
