//! The achievements, and the boards and seeds that play earns.
//!
//! Each is judged from the saves as they are, so whatever was played before it existed counts too.
//! Once earned it is kept among the awards, whatever becomes of the games that earned it.

use crate::board::{chain_length, summary_of};
use crate::save::{Awards, BoardLook, Rival, Saves, Score, SeedLook};
use mancala_coach::Lesson;
use mancala_coach::ladder::Character;
use mancala_core::record::Record;
use mancala_core::rules::{Side, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    FirstWin,
    Lessons,
    Company,
    BigCapture,
    LongChain,
    Comeback,
    ThreeGames,
    ThreeStars,
    HalfLadder,
    Champion,
    ThreeDays,
    TenDays,
    Puzzles,
    Mended,
    Accurate,
}

impl Achievement {
    pub const ALL: [Achievement; 15] = {
        use Achievement::*;
        [
            FirstWin, Lessons, Company, BigCapture, LongChain, Comeback, ThreeGames, ThreeStars,
            HalfLadder, Champion, ThreeDays, TenDays, Puzzles, Mended, Accurate,
        ]
    };

    /// Its name in the awards and in `data-id`s.
    pub fn id(self) -> &'static str {
        let ids = "first-win lessons company big-capture long-chain comeback three-games three-stars \
            half-ladder champion three-days ten-days puzzles mended accurate";
        ids.split(' ').nth(self as usize).unwrap_or_default()
    }

    pub fn count(awards: &Awards) -> usize {
        Achievement::ALL.iter().filter(|it| awards.has(it.id())).count()
    }

    fn is_deserved(self, saves: &Saves) -> bool {
        let in_any_game =
            |test: &dyn Fn(Variant) -> bool| Variant::ALL.iter().any(|&game| test(game));
        let stars = |test: &dyn Fn(Character, [bool; 3]) -> bool| {
            in_any_game(&|game| {
                Character::ladder(game).iter().any(|&it| test(it, saves.awards.stars(game, it)))
            })
        };
        // A position that was set up or retried could be made for the purpose.
        let mut games = saves.history.games().filter(|game| {
            game.is_own() && (!game.record.is_set_up() || game.record.has_fair_start())
        });
        match self {
            Achievement::FirstWin => in_any_game(&|game| saves.results.wins(game) > 0),
            Achievement::Lessons => in_any_game(&|game| {
                Lesson::of(game.standard_rules()).iter().all(|it| saves.lessons.has(it.id()))
            }),
            Achievement::Company => {
                saves.history.games().any(|it| matches!(it.rival, Rival::Friend | Rival::Online))
            }
            Achievement::BigCapture => games.any(|game| {
                plies_of(&game.record, game.side)
                    .any(|ply| summary_of(&game.record, ply).is_some_and(|it| it.captured() >= 10))
            }),
            // The fourth move of a turn follows three extra turns.
            Achievement::LongChain => games.any(|it| {
                plies_of(&it.record, it.side).any(|ply| chain_length(&it.record, ply) >= 4)
            }),
            Achievement::Comeback => games.any(|game| {
                game.score == Score::Won
                    && game.record.positions().iter().any(|it| it.margin(game.side) <= -8)
            }),
            Achievement::ThreeGames => {
                Variant::ALL.iter().all(|&game| saves.results.wins(game) > 0)
            }
            Achievement::ThreeStars => stars(&|_, stars| stars == [true; 3]),
            Achievement::HalfLadder => {
                stars(&|rival, stars| rival >= Character::Armadillo && stars[0])
            }
            Achievement::Champion => stars(&|rival, stars| rival == Character::TOP && stars[0]),
            Achievement::ThreeDays => saves.daily.best_streak() >= 3,
            Achievement::TenDays => saves.daily.best_streak() >= 10,
            Achievement::Puzzles => saves.puzzles.ids().len() >= 25,
            Achievement::Mended => {
                saves.training.mistakes.iter().any(|it| it.solved || it.mended.is_some())
            }
            Achievement::Accurate => {
                saves.training.reviews.iter().any(|it| it.accuracy.max(it.old_accuracy) >= Some(90))
            }
        }
    }
}

fn plies_of(record: &Record, side: Side) -> impl Iterator<Item = usize> {
    (0..record.moves().len()).filter(move |&ply| record.positions()[ply].to_move() == Some(side))
}

/// The stars, over all three ladders, that earn a board.
pub fn stars_for(board: BoardLook) -> usize {
    [0, 0, 4, 12, 24, 0][board as usize]
}

/// The achievements that earn a set of seeds.
pub fn achievements_for(seeds: SeedLook) -> usize {
    [0, 0, 2, 5, 9][seeds as usize]
}

#[derive(Clone, Copy)]
pub enum Award {
    Achievement(Achievement),
    Board(BoardLook),
    Seeds(SeedLook),
}

impl Award {
    /// Its name in the awards.
    pub fn id(self) -> &'static str {
        match self {
            Award::Achievement(achievement) => achievement.id(),
            Award::Board(board) => board.id(),
            Award::Seeds(seeds) => seeds.id(),
        }
    }

    /// All that is deserved, and not among the awards yet.
    pub fn newly_earned(saves: &Saves) -> Vec<Award> {
        let is_new = |it: &Achievement| !saves.awards.has(it.id()) && it.is_deserved(saves);
        let mut new =
            Vec::from_iter(Achievement::ALL.into_iter().filter(is_new).map(Award::Achievement));
        let (stars, achievements) =
            (saves.awards.all_stars(), Achievement::count(&saves.awards) + new.len());
        let boards = BoardLook::ALL.into_iter().filter(|&it| (1..=stars).contains(&stars_for(it)));
        let seeds = SeedLook::ALL
            .into_iter()
            .filter(|&it| (1..=achievements).contains(&achievements_for(it)));
        let looks = boards.map(Award::Board).chain(seeds.map(Award::Seeds));
        new.extend(looks.filter(|look| !saves.awards.has(look.id())));
        new
    }
}
