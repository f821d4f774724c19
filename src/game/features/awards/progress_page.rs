//! The player's progress: the ladders, the puzzles, the accuracy and the achievements.

use super::PROGRESS;
use crate::board::{Mood, Portrait};
use crate::features::{history, transfer};
use crate::progress::{self, Achievement, Standing};
use crate::shell::Context;
use crate::ui::flow::{self, Words};
use crate::ui::{
    Action, Builder, Icon, Page, Rect, Role, Row, celebration, item, point, portrait, rows, theme,
};
use mancala_coach::ladder::Character;
use mancala_core::rules::Variant;

/// The chart shows the latest reviews, up to so many.
const CHARTED: usize = 30;

pub fn page(context: &Context) -> Page {
    let say = context.language;
    let mut rows = vec![
        Row::drawn(|builder, column| draw_ladders(builder, column, &builder.app.context)),
        Row::drawn(|builder, column| draw_figures(builder, column, &builder.app.context)),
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
        Row::drawn(|builder, column| draw_accuracy(builder, column, &builder.app.context)),
        Row::Heading(
            say.achievements(Achievement::count(&context.saves.awards), Achievement::ALL.len()),
        ),
    ];
    rows.extend(Achievement::ALL.map(|it| {
        Row::drawn(move |builder, column| {
            draw_achievement(builder, column, it, &builder.app.context)
        })
    }));
    Page::new(PROGRESS, say.progress(), rows)
}

fn draw_accuracy(builder: &mut Builder, column: &mut Rect, context: &Context) {
    let (say, reviews) = (context.language, &context.saves.training.reviews);
    let all: Vec<u32> = reviews.iter().filter_map(|it| Some(it.accuracy?.min(100))).collect();
    let mut caption = say.no_accuracy_yet();
    if let Some(&last) = all.last() {
        draw_trend(
            builder,
            column.cut_top(76.0 * builder.text_scale),
            &all[all.len().saturating_sub(CHARTED)..],
        );
        column.cut_top(4.0 * builder.scale);
        caption = say.accuracy_trend(all.len(), all.iter().sum::<u32>() / all.len() as u32, last);
    }
    rows::draw_row(builder, &Row::Caption(caption), "accuracy-trend", column);
}

/// For each game, the next rival and the stars so far.
fn draw_ladders(builder: &mut Builder, column: &mut Rect, context: &Context) {
    let (say, scale, all) = (context.language, builder.scale, 3 * Character::ALL.len());
    let label = |&game: &Variant| {
        Words::new(
            &format!("{}\n{}/{all}", say.variant(game), context.saves.awards.star_count(game)),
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
            say.stars_of(stars, all),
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
    let figures = [
        ("streak", say.streak_label(), daily.streak(context.today())),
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

/// From 40% at the bottom to 100% at the top, with a line at each twenty.
fn draw_trend(builder: &mut Builder, rect: Rect, accuracies: &[u32]) {
    let scale = builder.scale;
    builder.fill(rect, theme::WHITE, 13.0 * scale);
    let mut plot = rect.inset(10.0 * scale, 10.0 * builder.text_scale);
    let axis = plot.cut_left(36.0 * builder.text_scale);
    let height = |percent: u32| plot.bottom() - plot.h * percent.saturating_sub(40) as f32 / 60.0;
    for percent in [40, 60, 80, 100] {
        let label = Rect::around(
            point(axis.centre().x, height(percent)),
            axis.w,
            15.0 * builder.text_scale,
        );
        builder.text(label, &format!("{percent}%"), builder.regular(11.5, theme::FAINT_INK).left());
        builder.fill(Rect { y: height(percent), h: 1.0, ..plot }, theme::PAPER_SUNKEN, 0.0);
    }
    let at = |index: usize| {
        point(plot.column(index, accuracies.len(), 0.0).centre().x, height(accuracies[index]))
    };
    for index in 0..accuracies.len() {
        let (from, to) = (at(index.saturating_sub(1)), at(index));
        builder.line(from, to, theme::GREEN, 2.0 * scale);
        builder.pill(Rect::around(to, 7.0 * scale, 7.0 * scale), theme::GREEN);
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
