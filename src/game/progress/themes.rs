//! How the player is doing in the themes of the course.

use crate::save::{Mistake, Saves};
use mancala_coach::{Puzzle, Theme};
use mancala_core::rules::Variant;

pub fn solved_in(saves: &Saves, variant: Variant, theme: Theme) -> usize {
    Puzzle::of_theme(variant, theme).1.filter(|&id| saves.puzzles.has(id)).count()
}

/// The theme in which the player most often goes wrong, in their own games and in its puzzles.
pub fn weakest_theme(saves: &Saves, variant: Variant) -> Option<Theme> {
    let weakness = |theme: Theme| {
        let (ids, training) = (Puzzle::of_theme(variant, theme).1, &saves.training);
        let is_missed = |id: &u16| training.missed.contains(&u32::from(*id));
        let is_open = |it: &&Mistake| {
            !it.solved
                && it.game.starts_with(variant.name())
                && it.theme.as_deref() == Some(theme.id())
        };
        let wrong = ids.clone().filter(is_missed).count()
            + training.mistakes.iter().filter(is_open).count();
        let right = ids.filter(|id| saves.puzzles.has(*id) && !is_missed(id)).count();
        // The three keep one slip in a theme from outweighing five among ten tries in another.
        1000 * wrong / (wrong + right + 3)
    };
    let themes = Theme::of(variant).iter().rev().copied();
    themes.max_by_key(|&theme| weakness(theme)).filter(|&theme| weakness(theme) > 0)
}
