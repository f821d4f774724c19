//! The player's progress: the ladders, the puzzles, the accuracy and the achievements.

use super::{PROGRESS, accuracy};
use crate::board::{Mood, Portrait};
use crate::features::{course, history, new_game::chosen_game, strength, transfer};
use crate::progress::{self, Achievement, Standing};
use crate::shell::Context;
use crate::ui::flow::{self, Words};
use crate::ui::{Action, Builder, Icon, Page, Rect, Role, Row, celebration, item, portrait, theme};
use mancala_coach::ladder::Character;
use mancala_core::rules::Variant;

pub fn page(context: &Context) -> Page {
    let say = context.language;
    let mut rows = vec![
        Row::drawn(|builder, column| draw_ladders(builder, column, &builder.app.context)),
        Row::drawn(|builder, column| draw_figures(builder, column, &builder.app.context)),
    ];
    rows.extend(strengths_and_weaknesses(context));
    rows.extend([
        item(
            "history",
            Icon::List,
            say.history(),
            say.about_history(),
            Action::open(history::SHEET),
        ),
        item(
            "statistics",
            Icon::Chart,
            say.statistics(),
            String::new(),
            Action::open(history::STATISTICS),
        ),
        item(
            "transfer",
            Icon::Swap,
            say.transfer(),
            say.about_transfer(),
            Action::open(transfer::SHEET),
        ),
        Row::Heading(say.accuracy_over_time()),
    ]);
    rows.extend(accuracy::rows(context));
    rows.push(Row::Heading(
        say.achievements(Achievement::count(&context.saves.awards), Achievement::ALL.len()),
    ));
    rows.extend(Achievement::ALL.map(|it| {
        Row::drawn(move |builder, column| {
            draw_achievement(builder, column, it, &builder.app.context)
        })
    }));
    Page::new(PROGRESS, say.progress(), rows)
}

/// The rating and the weakest theme of the picked game, and of any other in which there is one.
fn strengths_and_weaknesses(context: &Context) -> Vec<Row> {
    let mut rows = Vec::new();
    for &game in context.games() {
        if game == chosen_game(context) || context.saves.training.games.of(game).next().is_some() {
            rows.push(strength::row(game, context));
        }
        rows.extend(course::weakest_row(game, context));
    }
    rows
}

/// For each game, the next rival and the stars so far.
fn draw_ladders(builder: &mut Builder, column: &mut Rect, context: &Context) {
    let (say, scale) = (context.language, builder.scale);
    let all = |game| 3 * Character::ladder(game).len();
    let label = |&game: &Variant| {
        Words::new(
            &format!(
                "{}\n{}/{}",
                say.variant(game),
                context.saves.awards.star_count(game),
                all(game)
            ),
            builder.bold(14.5, theme::INK),
        )
    };
    let labels = Vec::from_iter(context.games().iter().map(label));
    for ((&game, label), cell) in
        context.games().iter().zip(&labels).zip(flow::tiles(builder, column, &labels, 3, 52.0))
    {
        let (next, stars) =
            (Standing::of(&context.saves, game).next, context.saves.awards.star_count(game));
        let spoken = format!(
            "{}: {}. {}: {}",
            say.variant(game),
            say.stars_of(stars, all(game)),
            say.next_rival(),
            say.character(next)
        );
        builder.fill(cell.rect, theme::PAPER_SUNKEN, 13.0 * scale);
        builder.element(cell.rect, &format!("ladder-{}", game.name()), Role::Text, &spoken);
        let mut face = cell.picture.at_most(50.0 * scale, 50.0 * scale);
        portrait::draw(builder, face, Portrait::Character(next), Mood::Calm);
        celebration::star(builder, face.cut_bottom(18.0 * scale).cut_right(18.0 * scale), true);
        label.draw(builder, cell.words);
    }
}

fn draw_figures(builder: &mut Builder, column: &mut Rect, context: &Context) {
    let (say, daily) = (context.language, &context.saves.daily);
    let streaks = Variant::ALL.iter().map(|&game| daily.streak(game, context.today()));
    let figures = [
        ("streak", say.streak_label(), streaks.max().unwrap_or(0)),
        ("best-streak", say.best_streak_label(), daily.best_streak()),
        ("strength", say.strength_label(), progress::strength(&context.saves) as usize),
        ("best-run", say.best_run_label(), context.saves.training.best_run as usize),
    ];
    let words = figures.each_ref().map(|(_, label, figure)| {
        Words::new(&figure.to_string(), builder.bold(22.0, theme::GREEN))
            .and(label, builder.regular(12.0, theme::FAINT_INK))
    });
    for (((id, label, figure), words), cell) in
        figures.iter().zip(&words).zip(flow::tiles(builder, column, &words, 2, 0.0))
    {
        builder.fill(cell.rect, theme::PAPER_SUNKEN, 13.0 * builder.scale);
        builder.element(cell.rect, id, Role::Text, &format!("{label}: {figure}"));
        words.draw(builder, cell.words);
    }
}

fn draw_achievement(
    builder: &mut Builder,
    column: &mut Rect,
    achievement: Achievement,
    context: &Context,
) {
    let (say, [title, task]) =
        (context.language, context.language.achievement(achievement as usize));
    let (state, ground, icon, ink) = match context.saves.awards.has(achievement.id()) {
        true => (say.earned(), theme::GOLD, Icon::Trophy, theme::INK),
        false => (say.not_earned(), theme::PAPER_SUNKEN, Icon::Lock, theme::FAINT_INK),
    };
    let words = Words::new(&title, builder.bold(15.0, ink).left())
        .and(&task, builder.regular(13.0, theme::FAINT_INK).left());
    let cell = flow::strip(builder, column, &words, (36.0, 36.0), 0.0, 0.0);
    builder.element(
        cell.rect,
        &format!("achievement-{}", achievement.id()),
        Role::Text,
        &format!("{title}. {task}: {state}"),
    );
    builder.pill(cell.picture, ground);
    builder.icon(cell.picture.grown(-9.0 * builder.scale), icon, ink);
    words.draw(builder, cell.words);
    column.cut_top(-8.0 * builder.scale);
}
