//! The achievements, and the boards and seeds that play earns.
//!
//! Each is judged from the saves as they are, so whatever was played before it existed counts too.
//! Once earned it is kept among the awards, whatever becomes of the games that earned it.

use crate::App;
use crate::board::{chain_length, summary_of};
use crate::features::exercise;
use crate::save::{BoardLook, Rival, Score, SeedLook};
use crate::shell::{Context, Note};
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

    fn is_deserved(self, context: &Context) -> bool {
        let saves = &context.saves;
        let in_any_game =
            |test: &dyn Fn(Variant) -> bool| Variant::ALL.iter().any(|&game| test(game));
        let stars = |test: &dyn Fn(Character, [bool; 3]) -> bool| {
            in_any_game(&|game| {
                Character::ALL.iter().any(|&it| test(it, saves.awards.stars(game, it)))
            })
        };
        // A position that was set up or retried could be made for the purpose.
        let mut games = saves.history.games().filter(|game| {
            game.is_own() && (!game.record.is_set_up() || game.record.has_fair_start())
        });
        match self {
            Achievement::FirstWin => in_any_game(&|game| saves.results.wins(game) > 0),
            Achievement::Lessons => {
                in_any_game(&|game| exercise::lessons(game, context).iter().all(|lesson| lesson.1))
            }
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
            Achievement::Mended => saves.training.mistakes.iter().any(|mistake| mistake.solved),
            Achievement::Accurate => {
                saves.training.reviews.iter().any(|it| it.accuracy >= Some(90))
            }
        }
    }
}

fn plies_of(record: &Record, side: Side) -> impl Iterator<Item = usize> {
    (0..record.moves().len()).filter(move |&ply| record.positions()[ply].to_move() == Some(side))
}

/// The stars, over all three ladders, that earn a board.
pub fn stars_for(board: BoardLook) -> usize {
    [0, 0, 4, 12, 24][board as usize]
}

/// The achievements that earn a set of seeds.
pub fn achievements_for(seeds: SeedLook) -> usize {
    [0, 0, 2, 5, 9][seeds as usize]
}

impl Context {
    pub fn star_count(&self) -> usize {
        Variant::ALL.iter().map(|&game| self.saves.awards.star_count(game)).sum()
    }

    pub fn achievement_count(&self) -> usize {
        Achievement::ALL.iter().filter(|it| self.saves.awards.has(it.id())).count()
    }

    /// Saves whatever has newly been earned, and gives a sentence for each.
    pub fn grant_awards(&mut self) -> Vec<String> {
        let say = self.language;
        let mut news = Vec::new();
        for achievement in Achievement::ALL {
            if !self.saves.awards.has(achievement.id()) && achievement.is_deserved(self) {
                self.saves.change(|saves| &mut saves.awards, |it| it.add(achievement.id()));
                let [title, _] = say.achievement(achievement as usize);
                news.push(say.achievement_earned(&title));
            }
        }
        let (stars, achievements) = (self.star_count(), self.achievement_count());
        let boards = BoardLook::ALL
            .map(|it| (it.id(), stars_for(it), stars, say.new_board(&say.board_look(it as usize))));
        let seeds = SeedLook::ALL.map(|it| {
            (
                it.id(),
                achievements_for(it),
                achievements,
                say.new_seeds(&say.seed_look(it as usize)),
            )
        });
        for (id, needed, count, sentence) in boards.into_iter().chain(seeds) {
            if (1..=count).contains(&needed) && !self.saves.awards.has(id) {
                self.saves.change(|saves| &mut saves.awards, |awards| awards.add(id));
                news.push(sentence);
            }
        }
        news
    }
}

impl App {
    /// Grants what was earned away from the board, such as by a game whose end was never shown. The
    /// news waits for a sheet, since over the board it would seem to be about the game there.
    pub fn set_awards_aside(&mut self) {
        let news = self.context.grant_awards();
        self.untold_awards.extend(news);
    }

    /// Grants what has been earned. A sheet says so in its note; the board has it as `Context::news`,
    /// since a note there would hide how the game ended.
    pub fn tell_of_awards(&mut self) {
        let (has_sheet, context) = (self.sheet().is_some(), &mut self.context);
        let mut news = if has_sheet { std::mem::take(&mut self.untold_awards) } else { Vec::new() };
        news.extend(context.grant_awards());
        news.iter().for_each(|sentence| context.announce(sentence.clone()));
        // There is room for two lines, and the progress page has them all.
        let news = match &news[..] {
            [first, rest @ ..] if rest.len() > 1 => {
                format!("{first}\n{}", context.language.more_news(rest.len()))
            }
            few => few.join("\n"),
        };
        if news.is_empty() {
            return;
        }
        if !has_sheet {
            context.news = news;
        } else if context.note.is_none() {
            context.note = Some(Note { text: news, urgent: false });
        }
    }
}
